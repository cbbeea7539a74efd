import { init, readTarget, sparseSample } from "statefold";
import { beforeAll, expect, test } from "vitest";
import {
  accessibilityViolations,
  button,
  draws,
  opened,
  sampleBox,
  says,
  settled,
  stateNames,
  useSite,
} from "./harness.js";

const open = useSite();
beforeAll(() => init());

const status = (page, name) => page.getByRole("status", { name, exact: true });
const shows = (locator, text) =>
  expect.poll(async () => (await locator.innerText()).replace(/\s+/g, " ")).toContain(text);
const cell = (page, word) => page.getByRole("button", { name: new RegExp(`^${word}: `) });
const state = (page, name) => page.locator(`[data-state="${name}"]`);

async function centre(locator) {
  const { x, y, width, height } = await locator.locator(".body").boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("counterexamples lead to the target, one by one or all the way", async () => {
  const page = await opened(open);
  await button(page, "Target").click();
  await page.getByRole("textbox", { name: "Target" }).fill("(ab");
  await shows(status(page, "Against the target"), "(");
  await page.getByRole("textbox", { name: "Target" }).fill("(ab)*");
  await shows(status(page, "Against the target"), "the example on line 1 is negative");
  await button(page, "Start with no examples").click();
  await shows(status(page, "Against the target"), "The shortest counterexample is + λ");
  await page.getByRole("checkbox", { name: "Hide the target" }).check();
  expect(await page.getByRole("textbox", { name: "Target" }).count()).toBe(0);
  await button(page, "Add it").press("Enter");
  await shows(status(page, "Against the target"), "The shortest counterexample is + ab");
  expect(await sampleBox(page).inputValue()).toBe("+ λ\n");
  await button(page, "Keep going").click();
  await shows(status(page, "Against the target"), "Equal.");
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("the word map follows the run, and a cell becomes an example by touch or keyboard", async () => {
  const page = await opened(open, { hasTouch: true });
  await button(page, "Word map").tap();
  await page.getByRole("button", { name: "ab: rejected", exact: true }).waitFor();
  await button(page, "Back to the start").tap();
  await page.getByRole("button", { name: "ab: unknown", exact: true }).waitFor();
  await cell(page, "ab").tap();
  await page.getByRole("button", { name: "ab: accepted, the example on line 6" }).waitFor();
  await page.getByRole("combobox", { name: "add it as" }).selectOption("rejected");
  await cell(page, "λ").focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect.poll(() => sampleBox(page).inputValue()).toMatch(/\+ ab\n- b\n$/);
});

test("three biases stand side by side, with the words that they disagree on", async () => {
  const page = await opened(open, { hasTouch: true });
  await sampleBox(page).fill("+ baa\n- a\n- bb");
  await button(page, "Compare").tap();
  await expect
    .poll(() => page.locator("sf-rival h2").allInnerTexts())
    .toEqual(["A 2 states", "B 3 states", "C 4 states"]);
  const firstColumn = () => page.locator(".disputed tr > :nth-child(2)").allInnerTexts();
  await expect.poll(firstColumn).toEqual(["b", "accepted", "rejected", "unknown"]);
  expect(await accessibilityViolations(page)).toEqual([]);
  await button(page, "Compare two").press("Enter");
  await page.getByRole("combobox", { name: "Bias" }).last().selectOption("Both");
  await page.getByText("They agree on every word.").waitFor();
});

test("states merge by mouse, touch and keyboard, with a hint, taking back and finishing", async () => {
  const page = await opened(open, { hasTouch: true });
  const skip = async (text) => {
    await says(page, text);
    await button(page, "Skip to the result").click();
    await says(page, "Your turn");
    await settled(page);
  };
  await button(page, "Merge by hand").click();
  await settled(page);
  await says(page, "Your turn");
  await state(page, "a").dragTo(state(page, "λ").locator(".body"), { steps: 4 });
  await skip("Merge a into λ?");
  await shows(status(page, "Note"), "No. + aa and − a would end in the same state");

  await button(page, "Hint").click();
  await shows(status(page, "Note"), "merge b into λ next");
  await state(page, "b").press("Enter");
  await expect.poll(() => page.locator(".state.selected").count()).toBe(1);
  await state(page, "λ").press("Enter");
  await skip("Merge b into λ?");
  await draws(page, ["a", "aa", "aab", "bab", "λ"]);

  const touch = await page.context().newCDPSession(page);
  const [from, to] = [await centre(state(page, "aab")), await centre(state(page, "aa"))];
  for (const [type, touchPoints] of [
    ["touchStart", [from]],
    ["touchMove", [to]],
    ["touchEnd", []],
  ]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await skip("Merge aab into aa?");
  expect(await stateNames(page)).not.toContain("aab");
  await button(page, "Take back").click();
  await draws(page, ["a", "aa", "aab", "bab", "λ"]);
  await button(page, "Finish").click();
  await button(page, "Pause").waitFor();
  await button(page, "Skip to the result").click();
  await says(page, "Learned: 2 states");
});

test("two states of a result say why they are apart", async () => {
  const page = await opened(open, { hasTouch: true });
  await state(page, "a").tap();
  await shows(page.locator(".card"), "State a");
  await state(page, "λ").tap();
  await shows(
    page.locator(".card"),
    "Why are a and λ apart? + aa and − a would end in the same state",
  );
});

test("samples of a target are generated", async () => {
  const page = await opened(open);
  const lines = async () => (await sampleBox(page).inputValue()).trim().split("\n");
  await button(page, "Target").click();
  await page.getByRole("combobox", { name: "A test language" }).selectOption("L4");
  await page.getByText("Generate a sample").click();
  await button(page, "Complete").click();
  await expect.poll(async () => (await lines()).length).toBe(31);
  await button(page, "Sparse").click();
  await expect.poll(lines).toEqual(sparseSample(readTarget("L4"), 1).write().trim().split("\n"));
  await button(page, "Characteristic").click();
  await shows(status(page, "Against the target"), "Equal.");
});

test("the search space offers a tiny sample", async () => {
  const page = await opened(open);
  await sampleBox(page).fill("+ aaaaaaaaaaaa\n- bbbbbbbbb");
  await button(page, "Search space").click();
  await page.locator("sf-search-space .primary").click();
  await page.locator("sf-search-space [data-state]").first().waitFor();
  await button(page, "Undo").click();
  expect(await sampleBox(page).inputValue()).toContain("bbbbbbbbb");
});
