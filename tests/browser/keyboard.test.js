// Whole jobs with nothing but key presses. Every control is reached with Tab.
import { expect, test } from "vitest";
import { button, draws, opened, sampleBox, says, settled, shows, useSite } from "./harness.js";
import { notice } from "./host.js";

const open = useSite();

const MOST_STOPS = 100;

const hasFocus = (control) => control.evaluate((one) => one.matches(":focus"));

/** Presses Tab, or another key, until a control has the focus. */
async function reach(control, key = "Tab") {
  await control.waitFor();
  for (let stops = 0; !(await hasFocus(control)); stops++) {
    expect(stops, `${key} never reaches ${control}`).toBeLessThan(MOST_STOPS);
    await control.page().keyboard.press(key);
  }
}

async function use(control, ...keys) {
  await reach(control);
  for (const key of keys.length > 0 ? keys : ["Enter"]) await control.page().keyboard.press(key);
}

async function type(box, text) {
  await use(box, "ControlOrMeta+a");
  await box.page().keyboard.type(text);
}

async function pick(within, name) {
  if ((await within.locator("[data-key]:focus").count()) === 0)
    await reach(within.locator("[data-key][tabindex='0']"));
  const state = within.locator(`[data-state="${name}"]`);
  await reach(state, "ArrowDown");
  await state.page().keyboard.press("Enter");
}

const keepsFocus = (page, selector) =>
  expect.poll(() => page.locator(`${selector}:focus-within`).count()).toBe(1);

test("typing, choosing a method, playing, and taking an example", async () => {
  const page = await opened(open);
  await type(sampleBox(page), "+ aaa\n- a\n- aa");
  await draws(page, ["a", "aa", "λ"]);
  await use(page.getByRole("combobox", { name: "Method" }), "r");
  await page.getByText("Take the lowest blue state first.").waitFor();
  await settled(page);
  await use(button(page, "Play"), "Space");
  await button(page, "Pause").waitFor();
  await page.keyboard.press("End");
  await says(page, "Learned: 3 states");

  await use(button(page, "Examples"));
  await use(page.locator(".entry", { hasText: "An even number" }).first());
  await draws(page, ["a", "λ"]);
  expect(await hasFocus(button(page, "Examples"))).toBe(true);
  await use(button(page, "Undo"));
  await draws(page, ["a", "aa", "λ"]);
  await keepsFocus(page, ".toolbar");
});

test("sharing and exporting", async () => {
  const page = await opened(open, { permissions: ["clipboard-read", "clipboard-write"] });
  await use(button(page, "Share"));
  await use(page.locator(".entry", { hasText: "Copy a link" }));
  await expect.poll(() => notice(page)).toContain("copied");
  await use(button(page, "Share"));
  await use(page.locator(".entry", { hasText: "Embed in a page" }));
  await use(page.locator("[aria-label='Copy the element']:enabled"));
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("<script");
  await page.keyboard.press("Escape");
  await expect.poll(() => hasFocus(button(page, "Share"))).toBe(true);
  await use(button(page, "Export"));
  const [file] = await Promise.all([page.waitForEvent("download"), use(button(page, "SVG"))]);
  expect(file.suggestedFilename()).toBe("figure.svg");
});

test("merging by hand keeps the focus in the drawing, and the word map adds a word", async () => {
  const page = await opened(open);
  await use(button(page, "Merge by hand"));
  await says(page, "Your turn");
  await settled(page);
  await pick(page, "λ");
  await pick(page, "b");
  await shows(page, ".hand", "Yes.");
  await draws(page, ["a", "aa", "aab", "bab", "λ"]);
  await expect.poll(() => page.locator("[data-state]:focus").count()).toBe(1);
  await use(button(page, "Take back"));
  await keepsFocus(page, ".hand");

  await use(button(page, "Word map"));
  await use(page.getByRole("button", { name: /^λ: / }), "ArrowDown", "ArrowRight", "Enter");
  await expect.poll(() => sampleBox(page).inputValue()).toMatch(/\+ b\n$/);
});

test("being the oracle, to the last question", async () => {
  const page = await open("transducers.html");
  await settled(page);
  await use(page.getByRole("radio", { name: "The target" }), "ArrowRight");
  for (const [i, answer] of ["No", "Yes", "Yes"].entries()) {
    await shows(page, ".question", `Question ${i + 1}`);
    await use(button(page, answer));
  }
  await shows(page, ".outcome", "It equals the target");
  await keepsFocus(page, ".papers");
});

test("operations and merges in theory", async () => {
  const page = await open("theory.html");
  await use(button(page, "Determinise"));
  await draws(page, ["0", "1", "2"]);
  await settled(page);
  await pick(page, "0");
  await pick(page, "1");
  await use(button(page, "Merge"));
  await draws(page, ["0", "1"]);
  await keepsFocus(page, ".changes");
  await use(button(page, "Undo"));
  await draws(page, ["0", "1", "2"]);
});

test("a run in the lab", async () => {
  const page = await open("lab.html");
  await use(button(page, "Use example files"));
  await button(page, "Forget these files").waitFor();
  await keepsFocus(page, "#files");
  await use(button(page, "Learn and test"));
  await shows(page, "#files .headline", "test words right");
  await Promise.all([
    page.waitForEvent("download"),
    use(button(page, "Download the predictions (CSV)")),
  ]);
});

test("a lesson's task, whose figure has not loaded when Tab comes to it", async () => {
  const page = await open("learn/prefix-tree.html", { viewport: { width: 1280, height: 500 } });
  await page.evaluate(() => customElements.whenDefined("statefold-playground"));
  const task = page.getByRole("form", { name: "Your turn" });
  const figure = task.locator("statefold-playground");
  while (!(await figure.evaluate((one) => one.matches(":focus-within")))) {
    expect(await hasFocus(button(page, "Check"))).toBe(false);
    await page.keyboard.press("Tab");
  }
  await settled(task);
  expect(await figure.evaluate((one) => one.matches(":focus-within"))).toBe(true);
  await type(sampleBox(task), "+ ab\n+ abb\n- aba\n- a");
  await use(button(page, "Check"));
  await shows(page, ".feedback", "Right");
});
