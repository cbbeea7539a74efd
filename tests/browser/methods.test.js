import { AutomatonRun, init, learnAutomaton, readSample } from "statefold";
import { beforeAll, expect, test } from "vitest";
import { button, narration, opened, sampleBox, says, settled, useSite } from "./harness.js";

const open = useSite();
beforeAll(() => init());

async function withMore(text) {
  const page = await opened(open);
  await sampleBox(page).fill(text);
  await settled(page);
  await page.getByText("More", { exact: true }).click();
  return page;
}

const chooseMethod = async (page, name) => {
  const select = page.getByRole("combobox", { name: "Method" });
  await select.selectOption(await select.getByRole("option", { name }).innerText());
  await settled(page);
};

/** What the page says at the end of each scene. */
async function allScenes(page) {
  const timeline = page.getByRole("slider", { name: "Timeline" });
  const told = [];
  for (let scene = 0; scene <= Number(await timeline.getAttribute("max")); scene++) {
    await timeline.evaluate((input, scene) => {
      input.value = scene;
      input.dispatchEvent(new Event("input"));
    }, scene);
    await expect
      .poll(() => timeline.getAttribute("aria-valuetext"))
      .toContain(`Stage ${scene + 1} of`);
    expect(await page.locator("[aria-current=step]").count()).toBe(1);
    told.push(await narration(page));
  }
  return told.join("\n");
}

test("RPNI ends on the textbook's automaton, without states for negative examples alone", async () => {
  const page = await withMore("+ aaa\n+ aaba\n+ bba\n+ bbaba\n- a\n- bb\n- aab\n- aba");
  await chooseMethod(page, "RPNI");
  await says(page, "Learned: 3 states");
  await chooseMethod(page, "All at once");
  expect(await page.getByRole("checkbox", { name: "Prune" }).isChecked()).toBe(false);
});

test("RPNI's states are red and blue, but not those that only negative examples reach", async () => {
  const page = await withMore("+ aaa\n+ aaba\n+ bba\n+ bbaba\n- a\n- bb\n- aab\n- aba");
  const colours = () =>
    page
      .locator("[data-state]:has(.badge)")
      .evaluateAll((all) =>
        all
          .map((one) => `${one.dataset.state} ${one.querySelector(".badge text").textContent}`)
          .sort(),
      );
  await chooseMethod(page, "RPNI");
  await says(page, "Learned: 3 states");
  expect(await colours()).toEqual([]);
  await button(page, "Back to the start").click();
  await expect.poll(colours).toEqual(["a B", "b B", "λ R"]);
  await page.getByRole("slider", { name: "Timeline" }).fill("3");
  await expect.poll(colours).toEqual(["a R", "aa B", "b B", "λ R"]);
});

test("a machine is not said to fit a sample that contradicts itself", async () => {
  const page = await withMore("+ a\n- a");
  await says(page, "This input is not learned");
  await sampleBox(page).fill("+ a\n- b");
  await says(page, "It fits your examples");
});

test("examples arrive one by one, and contradictions split or restart", async () => {
  const page = await withMore("+ aa\n+ aaa\n- a");
  await chooseMethod(page, "SM 2");
  expect(await allScenes(page)).toMatch(
    /aa is ignored[^]*tail of 2 new states[^]*aaa fits[^]*a contradicts[^]*is split off/,
  );
  await expect
    .poll(() => page.locator(".backdrop small").allTextContents())
    .toEqual(["ignored", "fitting", "contradicting"]);
  await chooseMethod(page, "SM 1");
  expect(await allScenes(page)).toMatch(/a contradicts[^]*Starting over/);
});

test("the order of the examples changes the result", async () => {
  const text = "+ bab\n- aaa\n+ aab\n+ λ\n- baaa\n+ aa\n+ b";
  const size = (order) => learnAutomaton(readSample(text), { method: "sm2", order }).stateCount;
  expect(size("typed")).not.toBe(size("shortlex"));
  const page = await withMore(text);
  await chooseMethod(page, "SM 2");
  for (const [label, order] of [
    ["Shortest first (shortlex)", "shortlex"],
    ["As typed", "typed"],
    ["Shuffled", { shuffle: 1 }],
  ]) {
    await page.getByRole("combobox", { name: "Order" }).selectOption(label);
    await says(page, `Learned: ${size(order)} states`);
  }
});

test("a refusal names the constraint, and an example that breaks it is an error", async () => {
  const page = await withMore("+ ab");
  await page.getByRole("textbox", { name: "This symbol" }).fill("b");
  await page.getByRole("textbox", { name: "Is never followed by" }).fill("a");
  await button(page, "Add").click();
  await settled(page);
  await says(page, "Learned: 2 states");
  const run = new AutomatonRun(readSample("+ ab"), {
    constraints: [{ notFollowedBy: ["b", "a"] }],
  });
  await page
    .getByRole("slider", { name: "Timeline" })
    .fill(String(run.marks(99).find(({ mark }) => mark === "refused").scene));
  await says(page, "undone");
  await button(page, "Step back").click();
  await says(page, "would break the constraint that b is never followed by a");
  await sampleBox(page).fill("+ ab\n+ aba");
  await expect.poll(() => page.getByRole("alert").innerText()).toContain("aba on line 2 breaks");
});

test.each([
  ["RPNI", /Merge a into λ\? No[^]*Learned/],
  ["EDSM", /Weighing the evidence Merging .* scores best/],
  ["Smallest", /Smallest: 2 states[^]*is proved smallest/],
  ["MDL", /The shortest description[^]*Learned/],
])("%s is animated and explained", async (name, story) => {
  const page = await withMore("+ aa\n+ aab\n+ baa\n- a\n- bab");
  await chooseMethod(page, name);
  expect(await allScenes(page)).toMatch(story);
});
