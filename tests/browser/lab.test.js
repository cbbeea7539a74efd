import { readFileSync } from "node:fs";
import { Experiments, init, LearningCurves, readTarget } from "statefold";
import { beforeAll, expect, test } from "vitest";
import { accessibilityViolations, button, settled, useSite } from "./harness.js";

const open = useSite();
beforeAll(() => init());

const section = (page, name) => page.getByRole("region", { name });
const tables = (page) => section(page, "The published experiments");
const curves = (page) => section(page, "Learning curves");
const files = (page) => section(page, "Your own files");

const rowOf = (page, table, name) =>
  page
    .getByRole("table", { name: `Table ${table}` })
    .locator("tbody tr", { has: page.locator("th", { hasText: name }) });

const cells = async (row) => (await row.locator("td").allInnerTexts()).map((text) => text.trim());

async function finish(part, name) {
  await button(part, name).click();
  await part.getByRole("status").getByText("Done.").waitFor({ timeout: 50_000 });
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

function csvOf(work) {
  work.advance();
  const csv = work.csv();
  work.dispose();
  return csv;
}

const load = (page, label, name, text) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

const alertOf = (part) => part.locator(".problem").innerText();

test("one click fills the tables, beside the printed figures", async () => {
  const page = await open("lab.html");
  await tables(page).getByLabel("Seed").fill("7");
  await tables(page).getByLabel("Repeats").fill("1");
  await page.getByLabel("Add the newer learners").uncheck();
  await finish(tables(page), "Run the experiments");

  // The one known difference of Table 5.6, and its note.
  const row = rowOf(page, "5.6", "L14");
  expect((await cells(row)).slice(0, 2)).toEqual(["3", "4"]);
  expect(await row.locator("sup").innerText()).toBe("1");
  expect((await cells(rowOf(page, "5.7", /L2\b/))).slice(0, 4)).toEqual(["6", "3", "4", "3"]);

  const options = { tables: ["5.5", "5.3", "5.4", "5.6", "5.7"], seed: 7, repeats: 1 };
  expect(await downloaded(page, "Download the tables (CSV)")).toBe(
    csvOf(new Experiments({ ...options, stronger: false })),
  );
}, 90_000);

test("a cancelled run keeps its figures, and a figure opens a run in the playground", async () => {
  const page = await open("lab.html");
  await tables(page).getByLabel("Repeats").fill("1000");
  await button(page, "Run the experiments").click();
  await page.locator(".mean:not(.blank)").first().waitFor();
  await button(page, "Cancel").click();
  expect(await tables(page).getByRole("status").innerText()).toMatch(/^Cancelled at \d+%/);
  expect(await page.locator(".mean:not(.blank)").count()).toBeGreaterThan(0);

  await rowOf(page, "5.6", /L1\b/).getByRole("button").first().focus();
  for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  const [run] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("Enter")]);
  await settled(run);
  expect(await run.getByLabel("Sample", { exact: true }).inputValue()).toContain("+ ab\n");
  await run.getByRole("status", { name: "Against the target" }).getByText("Equal.").waitFor();
});

test("curves are drawn for the visitor's target, whose settings outlast a reload", async () => {
  const page = await open("lab.html");
  await page.getByLabel("Target", { exact: true }).fill("(ab)*");
  await page.getByLabel("Sample sizes").fill("40, 4 10");
  await curves(page).getByLabel("Repeats").fill("3");
  for (const name of [/Algorithm 5.2/, /positive bias/, /MDL/])
    await curves(page).getByRole("checkbox", { name }).uncheck();
  await page.reload();
  await finish(curves(page), "Draw the curves");

  const name = "Most evidence first (EDSM)";
  const points = await page.locator("svg.plot title").allTextContents();
  expect(points.map((title) => /from (\d+)/.exec(title)[1])).toEqual(["4", "10", "40"]);
  const options = { learners: [{ name, options: { method: "edsm" } }], sizes: [4, 10, 40] };
  expect(await downloaded(page, "Download the curves (CSV)")).toBe(
    csvOf(new LearningCurves(readTarget("(ab)*"), { ...options, repeats: 3 })),
  );
});

test("a bad setting is explained", async () => {
  const page = await open("lab.html");
  for (const [label, typed, message] of [
    ["Target", "L99", "no test language L99"],
    ["Sample sizes", "10 1,500", "“1,500” could be one number or two"],
    ["Seed", "x", "The seed must be a whole number"],
    ["Repeats", "0", "repeats must be from 1 to 1,000"],
  ]) {
    const field = curves(page).getByLabel(label, { exact: true });
    const sound = await field.inputValue();
    await field.fill(typed);
    await button(page, "Draw the curves").click();
    await expect.poll(() => alertOf(curves(page))).toContain(message);
    await field.fill(sound);
  }
});

test("two files give the accuracy, the confusion table and the predictions", async () => {
  const page = await open("lab.html");
  await load(page, "Training file", "even.train", "4 2\n1 0\n0 1 a\n1 2 a a\n0 3 a a a\n");
  await load(page, "Test file", "wrong.txt", "+ a\n\nnonsense\n");
  await button(page, "Learn and test").click();
  expect(await alertOf(files(page))).toMatch(/The test file, wrong.txt, .*line 3/i);

  // The machine counts a's modulo 2, and has never seen b.
  await load(page, "Test file", "even.test", "+ a a a a\n- a a a a a\n+ a\n- b\n? a a\n");
  await finish(files(page), "Learn and test");
  expect(await page.locator(".headline").innerText()).toBe("75.0% of 4 test words right");
  expect(await cells(page.locator(".confusion tbody"))).toEqual(["1", "1", "0", "0", "1", "1"]);
  const predictions = await downloaded(page, "Download the predictions (CSV)");
  expect(predictions.trim().split(/\r?\n/).slice(-2)).toEqual(["4,b,'-,", "5,a a,,'+"]);

  await page.reload();
  await files(page).getByText("even.test").waitFor();
  await load(page, "Test file", "blind.test", "? a\n? a a\n");
  await finish(files(page), "Learn and test");
  expect(await page.locator(".headline").innerText()).toBe("2 predictions");
});

test.each([
  ["light", 1400],
  ["dark", 390],
])(
  "axe finds nothing in the %s theme, and %i pixels hold the page",
  async (colorScheme, width) => {
    const page = await open("lab.html", { colorScheme, viewport: { width, height: 850 } });
    await curves(page).getByLabel("Repeats").fill("2");
    await finish(curves(page), "Draw the curves");
    await button(page, "Use example files").click();
    await button(page, "Forget these files").waitFor();
    await finish(files(page), "Learn and test");
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
    expect(await accessibilityViolations(page)).toEqual([]);
  },
  90_000,
);
