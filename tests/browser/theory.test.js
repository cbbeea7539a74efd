import { init, readRegex } from "statefold";
import { beforeAll, expect, test } from "vitest";
import { button, draws, drop, faults, settled, shows, useSite } from "./harness.js";
import { chooseExample, inputBox } from "./theory-page.js";

const open = useSite();
beforeAll(() => init());

const finds = (page, name, text) => shows(page, `[data-test=${name}]`, text);
const pick = (page, name) => page.locator(`[data-state="${name}"]`).click();

async function opened(options) {
  const page = await open("theory.html", options);
  await settled(page);
  return page;
}

test("each no has its witness, and operations can be undone and outlast a reload", async () => {
  const page = await opened();
  await finds(page, "deterministic", "State p has arrows for a to both p and q.");
  await finds(page, "consistent", "Yes.");
  await finds(page, "complete", "The word λ gets no answer.");
  await button(page, "Show why: Deterministic").click();
  await expect.poll(() => page.locator(".trail path").count()).toBe(2);
  await button(page, "Determinise").click();
  await finds(page, "deterministic", "Yes.");
  await button(page, "Complete").click();
  await finds(page, "complete", "Yes.");
  await page.getByRole("textbox", { name: "Try a word" }).fill("aba");
  await shows(page, ".verdict", "ejected: it ends in 1.");
  await page.reload();
  await finds(page, "complete", "Yes.");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await draws(page, ["p", "q", "r"]);
  await button(page, "Redo").click();
  await draws(page, ["0", "1", "2"]);
});

test("an expression is read in either syntax, and written back", async () => {
  const page = await opened();
  await inputBox(page).fill("a + b");
  await shows(page, ".problem", "looks like a union");
  await page.getByLabel("as in textbooks").check();
  await draws(page, ["0", "1"]);
  await page.getByLabel("A state for each symbol").check();
  await draws(page, ["0", "1", "2"]);
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Write it as a regular expression").check();
  const written = await page.locator(".expressions code").first().innerText();
  expect(readRegex(written, { syntax: "textbook" }).difference(readRegex("a|b"))).toBeNull();
  await button(page, "Universal: Both").click();
  await finds(page, "consistent", "The word λ is accepted and rejected at once.");
});

test("picked states merge in both ways and by groups", async () => {
  const page = await opened();
  await inputBox(page).fill("+ aa\n- a\n+ b");
  await draws(page, ["a", "aa", "b", "λ"]);
  const pickTwo = async () => {
    await page.locator('[data-state="λ"]').press("Enter");
    await pick(page, "a");
  };
  const undo = async () => {
    await button(page, "Undo").click();
    await draws(page, ["a", "aa", "b", "λ"]);
  };
  await pickTwo();
  await button(page, "Merge").click();
  await draws(page, ["aa", "b", "λ"]);
  await finds(page, "deterministic", "No.");
  await undo();
  await pickTwo();
  await button(page, "Merge and fold").click();
  await draws(page, ["b", "λ"]);
  await undo();
  await pickTwo();
  await button(page, "Start another group").click();
  await pick(page, "aa");
  await pick(page, "b");
  await button(page, "Merge each group").click();
  await draws(page, ["b", "λ"]);
  await shows(page, ".record", "Quotient");
});

test("a test language shows A(L) beside U(L)", async () => {
  const page = await opened();
  await chooseExample(page, "no aaa");
  await shows(page, ".caption", "A(L) 3 states U(L) 4 states");
  await shows(page, ".source", "no aaa");
});

test("a machine is compared with a sample and with an expression", async () => {
  const page = await opened();
  await chooseExample(page, "Does the sample show");
  await finds(page, "structural", "the arrow b from odd to odd");
  expect(await page.locator(".selected").getAttribute("data-state")).toBe("odd");
  const other = page.getByRole("textbox", { name: "Compare with" });
  await other.fill("+ aa\n+ b\n- ab");
  await finds(page, "structural", "Yes.");
  await other.fill("b*");
  await finds(page, "completelyExtends", "Yes.");
  await page.getByLabel("Ask the other way round").check();
  await finds(page, "extends", "The word a is rejected only by the other.");
  await other.fill("(b");
  await shows(page, ".problem", "never closed");
});

test("a dropped file is shown as it is, and work past a cap is refused", async () => {
  const page = await opened();
  await button(page, "U(L)").click();
  await drop(page, "pairs.jff", readRegex("(ab)*").write("jflap"));
  await shows(page, ".story .headline", "2 states");
  await finds(page, "complete", "No.");
  await inputBox(page).fill("a*");
  await page.getByLabel("A state for each symbol").check();
  await inputBox(page).fill("[ab]*a[ab]{20}");
  await button(page, "Determinise").click();
  await shows(page, ".stage .problem", "limit of 200,000");
});

/** The page, once its worker is stuck on a text. */
async function workingForEver() {
  const page = await opened();
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      // Each text passes through this on its way into wasm.
      const { charCodeAt } = String.prototype;
      String.prototype.charCodeAt = function (at) {
        while (String(this) === "endless");
        return charCodeAt.call(this, at);
      };
    });
  }
  await inputBox(page).fill("endless");
  await button(page, "Cancel").waitFor();
  return page;
}

test("long work can be cancelled", async () => {
  const page = await workingForEver();
  await button(page, "Cancel").click();
  await shows(page, ".problem", "The work was cancelled");
  await inputBox(page).fill("x -a-> y");
  await draws(page, ["x", "y"]);
});

test("long work gives way to a new input", async () => {
  const page = await workingForEver();
  await inputBox(page).fill("x -a-> y");
  await draws(page, ["x", "y"]);
});

test.each([
  ["light", 1400],
  ["dark", 390],
])("axe finds nothing in the %s theme at %i pixels", async (colorScheme, width) => {
  const page = await opened({ colorScheme, viewport: { width, height: 850 } });
  await page.getByText("More", { exact: true }).click();
  await pick(page, "p");
  expect(await faults(page)).toEqual([]);
  await button(page, "Compare").click();
  await finds(page, "same", "Yes.");
  expect(await faults(page)).toEqual([]);
});
