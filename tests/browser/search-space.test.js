import { init, learnAutomaton, readSample } from "statefold";
import { beforeAll, expect, test } from "vitest";
import { button, faults, shows, stateNames, textOf, useSite } from "./harness.js";
import { inputBox } from "./theory-page.js";

const open = useSite();
beforeAll(() => init());

const AT_CAP = "+ aa\n+ aab\n+ baa\n+ bb\n- a\n- bab";
const says = (page, text) => shows(page, "sf-search-space", text);

async function explored(text, options) {
  const page = await open("theory.html", options);
  await inputBox(page).fill(text);
  await button(page, "Search space").click();
  return page;
}

test("past the cap it offers a sample, whose nodes are chosen by pointer and by keyboard", async () => {
  const page = await explored("+ aaaaaaaaaaaa");
  await says(page, "limit of 9 states, and here there are 13");
  await button(page, "Use a tiny sample").click();
  await says(page, "52 machines");
  expect(await page.getByRole("option").count()).toBe(52);
  await page.getByRole("option", { name: /^4 states, \{λ, a\},/ }).click();
  await expect.poll(() => stateNames(page)).toEqual(["b", "ba", "baa", "λ"]);
  await page.keyboard.press("End");
  await says(page, "The word λ is accepted and rejected at once.");
  await page.keyboard.press("Home");
  await says(page, "5 states: the prefix tree");
  await page.keyboard.press("ArrowDown");
  await says(page, "4 states: merged");
});

test("at the cap it stays small, and each bias ends where the learner does", async () => {
  const page = await explored(AT_CAP);
  await says(page, "21,147 machines");
  expect(await page.getByRole("option").count()).toBeLessThan(9 * 25);
  for (const bias of ["negative", "positive", "both"]) {
    const { stateCount } = learnAutomaton(readSample(AT_CAP), { bias });
    await button(page, `${bias}: ${stateCount} states`).click();
    await expect.poll(textOf(page, ".about")).toContain(`“${bias}”`);
    await expect.poll(() => stateNames(page)).toHaveLength(stateCount);
  }
  expect(await faults(page)).toEqual([]);
});

test("it works by touch on a phone", async () => {
  const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, colorScheme: "dark" };
  const page = await explored("+ ab\n- a", phone);
  await page.getByRole("option", { name: /the prefix tree/ }).tap();
  await says(page, "3 states: the prefix tree");
  expect(await faults(page)).toEqual([]);
});
