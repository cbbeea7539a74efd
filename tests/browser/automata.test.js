import { init, learnAutomaton, readSample } from "statefold";
import { beforeAll, expect, test } from "vitest";
import { abbadingo, random } from "../../benches/workloads.js";
import {
  accessibilityViolations,
  button,
  draws,
  drop,
  opened,
  overlaps,
  sampleBox,
  says,
  settled,
  stateNames,
  useSite,
} from "./harness.js";

const open = useSite();
beforeAll(() => init());

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("it opens drawn, and typing and the bias redraw it", async () => {
  const page = await opened(open);
  await draws(page, ["a", "λ"]);
  await page.getByRole("radio", { name: "Positive" }).check();
  await says(page, "Learned: 3 states");
  await page.getByRole("radio", { name: "Negative" }).check();
  await says(page, "Learned: 4 states");
  await sampleBox(page).fill("");
  await says(page, "Nothing to learn from yet");
  await sampleBox(page).pressSequentially("- a\n-aa");
  await says(page, "Learned: 1 state");
});

test("Play animates the run from the tree to the result", async () => {
  const page = await opened(open, { reducedMotion: "no-preference" });
  await page.getByRole("combobox", { name: "Speed" }).selectOption("8");
  await page.locator(".headline").evaluate((headline) => {
    window.seen = [];
    const note = () =>
      window.seen.at(-1) !== headline.innerText && window.seen.push(headline.innerText);
    new MutationObserver(note).observe(headline, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await button(page, "Play").click();
  await page.locator(".figure[data-moving]").waitFor();
  await expect.poll(() => page.evaluate("seen.at(-1)")).toBe("Learned: 2 states");
  const outcomes = (await page.evaluate("seen")).filter(
    (headline) => !headline.trim().endsWith("?"),
  );
  expect(outcomes).toEqual([
    "The prefix tree",
    "Merge a into λ? No.",
    "a stays",
    "Merge b into λ? Yes.",
    "Merge aa into λ? Yes.",
    "Merge bab into λ? No.",
    "Merge bab into a? Yes.",
    "Learned: 2 states",
  ]);
  await button(page, "Play").waitFor();
});

test("a refused merge shows both examples, and steps go both ways", async () => {
  const page = await opened(open);
  const place = () => page.locator("[data-state=bab]").getAttribute("transform");
  await press(page, "Home");
  await says(page, "The prefix tree");
  const before = await place();
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
  await says(page, "+ aa and − a would end in the same state");
  await expect.poll(() => page.locator(".trail").count()).toBe(2);
  expect(
    await page
      .locator(".backdrop [class*=tone]")
      .evaluateAll((lines) => lines.map((line) => line.dataset.line)),
  ).toEqual(["1", "4"]);
  expect(await page.locator("[aria-current=step]").innerText()).toContain("clash");
  expect(await place()).toBe(before);
  await button(page, "Step back").click();
  await says(page, "aa folds into λ");
  await button(page, "Next accepted merge").click();
  await says(page, "Merge b into λ? Yes.");
  await page.getByRole("slider", { name: "Timeline" }).fill("2");
  await says(page, "a stays");
});

test("a veto and pruning are steps", async () => {
  const page = await opened(open);
  await sampleBox(page).fill("- a\n+ b");
  await draws(page, ["b", "λ"]);
  await page.getByRole("radio", { name: "Positive" }).check();
  await page.getByText("More", { exact: true }).click();
  await page.getByRole("checkbox", { name: "Prune" }).check();
  await draws(page, ["λ"]);
  await button(page, "Step back").click();
  await says(page, "1 state goes");
  await draws(page, ["a", "λ"]);
  await sampleBox(page).fill("- λ\n- a\n+ b");
  await draws(page, ["b", "λ"]);
  await page.getByRole("slider", { name: "Timeline" }).fill("3");
  await says(page, "Merge b into a? No. No positive example passes through a");
});

test("a tried word is accepted, rejected or unknown", async () => {
  const page = await opened(open);
  for (const [word, answer] of [
    ["abba", "Accepted"],
    ["ab", "Rejected"],
    ["abc", "Unknown: no example has the symbol c"],
  ]) {
    await page.getByRole("textbox", { name: "Try a word" }).fill(word);
    await expect.poll(() => page.locator(".verdict").innerText()).toContain(answer);
    await expect.poll(() => page.locator(".trail path").count()).toBeGreaterThan(1);
  }
});

test("an example and its path highlight each other, and a state lists its prefixes", async () => {
  const page = await opened(open);
  await sampleBox(page).hover({ position: { x: 60, y: 20 } });
  await expect.poll(() => page.locator(".trail.tone-positive path").count()).toBe(2);
  await page.locator("[data-state=a]").click();
  await expect.poll(() => page.locator(".card").innerText()).toMatch(/a, ba, bab/);
  await expect.poll(() => page.locator(".backdrop [class*=tone]").count()).toBe(2);
});

test("a bad line is marked where it stands, and the picture stays", async () => {
  const page = await opened(open);
  const wrong = () =>
    page.locator(".line.wrong").evaluateAll((lines) => lines.map((line) => line.dataset.line));
  await sampleBox(page).fill("+ a\n\n<b>oops");
  await expect
    .poll(() => page.getByRole("alert").innerText())
    .toContain("Line 3: “<b>oops” has no sign");
  expect(await wrong()).toEqual(["3"]);
  const [box, mark] = [
    await sampleBox(page).boundingBox(),
    await page.locator(".line.wrong").boundingBox(),
  ];
  expect([mark.y - box.y, mark.height]).toEqual([8 + 2 * 24, 24]);
  await sampleBox(page).fill("+ ab\n- b\n- ab");
  await expect.poll(wrong).toEqual(["1", "3"]);
  expect(await page.getByRole("alert").innerText()).toMatch(/line 1 .* line 3/);
  await draws(page, ["a", "λ"]);
});

test("a reload keeps the text, the settings and the step, and Undo brings replaced work back", async () => {
  const page = await opened(open);
  await sampleBox(page).fill("+ xy\n- x");
  await page.getByRole("radio", { name: "Negative" }).check();
  await draws(page, ["xy", "λ"]);
  await settled(page);
  await button(page, "Back to the start").click();
  await says(page, "The prefix tree");
  await page.reload();
  await draws(page, ["x", "xy", "λ"]);
  await says(page, "The prefix tree");
  expect(await page.getByRole("radio", { name: "Negative" }).isChecked()).toBe(true);
  await button(page, "Clear").click();
  await button(page, "Undo").click();
  expect(await sampleBox(page).inputValue()).toBe("+ xy\n- x");
});

test("a dropped Abbadingo file is learned, stays readable and survives a reload", async () => {
  const text = abbadingo(64, 4456);
  const learned = `Learned: ${learnAutomaton(readSample(text)).stateCount} states`;
  const page = await opened(open);
  await drop(page, "train.txt", text);
  await says(page, learned);
  expect((await stateNames(page)).length).toBeLessThan(30);
  expect(await page.locator("sf-line-list .line").count()).toBeLessThan(100);
  await page.getByRole("table").waitFor();
  await expect
    .poll(() => page.evaluate(() => sessionStorage.getItem("statefold:automata")))
    .toContain("textKey");
  await page.reload();
  await says(page, learned);
});

test("long learning shows progress and can be cancelled", async () => {
  const draw = random(1);
  const noise = Array.from(
    { length: 300_000 },
    (_, i) => "+-"[draw(2)] + (i * 1009 + draw(1009)).toString(2),
  );
  const page = await opened(open);
  await drop(page, "noise.txt", noise.join("\n"));
  await page.getByRole("progressbar").waitFor();
  await button(page, "Cancel").click();
  await page.getByText("Learning was stopped").waitFor();
  await draws(page, ["a", "λ"]);
  await button(page, "Undo").click();
  await settled(page);
  await says(page, "Learned: 2 states");
});

test("no label overlaps in any gallery result, with any bias", async () => {
  const page = await opened(open);
  await button(page, "Examples").click();
  await page.locator(".entry", { hasText: "L15" }).waitFor();
  const entries = await page.locator("sf-examples .entry").all();
  expect(entries.length).toBeGreaterThanOrEqual(19);
  await page.keyboard.press("Escape");
  for (const entry of entries) {
    await button(page, "Examples").click();
    await entry.click();
    await settled(page);
    for (const bias of await page.locator("input[name=bias]").all()) {
      await bias.check();
      await settled(page);
      expect(await overlaps(page.locator(".stage .figure")), await entry.textContent()).toEqual([]);
    }
  }
}, 300_000);

test.each(["light", "dark"])("axe finds nothing in the %s theme", async (colorScheme) => {
  const page = await opened(open, { colorScheme });
  await page.getByText("More", { exact: true }).click();
  expect(await accessibilityViolations(page)).toEqual([]);
  await sampleBox(page).fill("noun: a\nverb: b\nother: ab");
  await says(page, "Learned: 3 states");
  expect(await accessibilityViolations(page)).toEqual([]);
});
