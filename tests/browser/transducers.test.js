import { init, randomTransducer, readTransducer, transducerGallery } from "statefold";
import { beforeAll, expect, test } from "vitest";
import { pageWith, useHost } from "./host.js";
import {
  button,
  drop,
  faults,
  narration,
  overlaps,
  says,
  settled,
  shows,
  stateNames,
  useSite,
} from "./harness.js";

const open = useSite();
const library = useHost("dist");
const host = useHost();
beforeAll(() => init());

const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const judges = (page, text) => shows(page, ".outcome", text);
const labels = async (page) => (await page.locator(".symbols").allTextContents()).sort();
const litLine = (page) => page.locator(".listing [aria-current]").innerText();
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

async function opened(options) {
  const page = await open("transducers.html", options);
  await settled(page);
  return page;
}

async function pickExample(page, title) {
  await button(page, "Examples").click();
  await page.locator(".entry", { has: page.getByText(title, { exact: true }) }).click();
}

/** Steps from the start to the result, and gives what `look` finds at each step. */
async function stepThrough(page, look) {
  const step = () =>
    page.evaluate(() => JSON.stringify(document.querySelector("statefold-playground").state.step));
  const seen = [];
  let before;
  await button(page, "Back to the start").click();
  for (;;) {
    await expect.poll(step, { interval: 10 }).not.toBe(before);
    seen.push(await look());
    if ((before = await step()) === undefined) return seen;
    await page.keyboard.press("ArrowRight");
  }
}

test("it opens drawn and equal to its target, and translates a word", async () => {
  const page = await opened();
  expect(await labels(page)).toEqual(["good/{bien, bon}", "very/très"]);
  await judges(page, "It equals the target");
  await box(page, "Translate a word").fill("very very good");
  await shows(page, ".verdict", "2 translations très très bien très très bon");
  await expect.poll(() => page.locator(".trail path").count()).toBe(2);
  await box(page, "Translate a word").fill("very bad");
  await shows(page, ".verdict", "No translation: there is no arrow for bad");
});

test("the whole algorithm fits a laptop's screen", async () => {
  const page = await opened({ viewport: { width: 1280, height: 720 } });
  const { y, height } = await page.locator(".listing").boundingBox();
  expect(y + height).toBeLessThan(720);
});

test("every step has a sentence and a line, with its tree, question or departure", async () => {
  const page = await opened();
  const steps = await stepThrough(page, async () => ({
    told: await narration(page),
    line: await litLine(page),
    cut: await page.locator(".output-tree .cut circle").count(),
    question: (await page.locator(".question").allInnerTexts()).join().replace(/\s+/g, " "),
  }));
  const step = (start) => steps.find(({ told }) => told.startsWith(start));
  expect(step("Move {bien, bon}? Yes.")).toMatchObject({
    cut: 2,
    line: "If it holds, move it; look again.",
  });
  expect(step("Move {bien, bon}? Yes.").told).toContain("Unlike the paper: one factor");
  expect(step("Can λ become λ? No.").question).toMatch(/Question 1.*λ → λ.*No/);
  expect(step("Merge q₁ into λ? No.").told).toContain("the oracle has just said no");
  expect(step("Merge q₂ into λ? Yes.").line).toBe("Otherwise keep the merge.");
  const asked = Number(/took (\d+) question/.exec(steps.at(-1).told)[1]);
  expect(steps.filter(({ question }) => question).length).toBe(asked);
  expect(steps.filter(({ told }) => /undefined|\[object/.test(told))).toEqual([]);
});

test("Play shows an output set flying towards the start", async () => {
  const page = await opened({ reducedMotion: "no-preference" });
  await page.getByRole("combobox", { name: "Speed" }).selectOption("8");
  await page.locator(".figure").evaluate((figure) => {
    globalThis.flown = [];
    figure.addEventListener("animationstart", ({ target, animationName }) => {
      if (animationName === "fly") globalThis.flown.push(target.textContent.trim());
    });
  });
  await button(page, "Play").click();
  await expect.poll(() => page.evaluate("flown")).toContain("{bien, bon}");
});

test("each gallery target is found from its marked sample, with no labels touching", async () => {
  const page = await opened();
  for (const { title, text } of transducerGallery()) {
    const target = readTransducer(text);
    await page.getByRole("combobox", { name: "Pick a target" }).selectOption(title);
    await expect
      .poll(() => box(page, "Pairs").inputValue())
      .toBe(target.characteristicSample().write());
    await settled(page);
    await says(page, `Learned: ${target.canonical().stateCount} state`);
    await judges(page, "It equals the target");
    const marks = await page
      .locator('.line[class*="for-"]')
      .evaluateAll((lines) => lines.map((line) => /for-(N\d)/.exec(line.className)[1]));
    expect(marks).toEqual(target.characteristicSample().purposes);
    expect(await overlaps(page.locator(".figure")), title).toEqual([]);
  }
});

test("a witness is added with one click, and the buttons fill in samples", async () => {
  const page = await opened();
  await pickExample(page, "Too few pairs");
  await judges(page, "Only the target accepts very good → très bon");
  await button(page, "Add this pair").click();
  await judges(page, "Only the target accepts very very good");
  await button(page, "Add this pair").click();
  await judges(page, "It equals the target");
  const found = await box(page, "Pairs").inputValue();
  await button(page, "Random sample").click();
  await expect.poll(() => box(page, "Pairs").inputValue()).toContain("very very very good");
  await button(page, "Undo").click();
  expect(await box(page, "Pairs").inputValue()).toBe(found);
  await button(page, "Clear").click();
  await says(page, "Nothing to learn from yet");
  await button(page, "Characteristic sample").click();
  await judges(page, "It equals the target");
});

test("a witness that only the result accepts gets a remedy that helps", async () => {
  const page = await opened();
  await button(page, "Type or edit").click();
  await box(page, "Target").fill("0 -a/{A}-> 1\n1 -a/{A}-> 2\n0 #{λ}\n1 #{λ}\n2 #{λ}");
  await box(page, "Pairs").fill("λ -> λ\na -> A");
  await judges(page, "Only the result accepts aaa → AAA");
  await page.getByRole("button", { name: /Add its \d+ missing pair/ }).click();
  await judges(page, "It equals the target");
  await page.getByRole("combobox", { name: "Method" }).selectOption("OSTIA");
  await judges(page, "pairs alone cannot say so");
  await button(page, "Use the SDT learner").click();
  await box(page, "Pairs").fill("λ -> λ\na -> A\naa -> AA\nb -> B");
  await judges(page, "The target rejects a pair on line 4");
});

test("a person answers, takes back, and is told of a wrong answer", async () => {
  const page = await opened();
  await choose(page, "You");
  await says(page, "Can λ become λ?");
  await button(page, "Yes").click();
  await shows(page, ".tally", "1 answer given");
  await button(page, "Take one back").click();
  await shows(page, ".question", "Question 1");
  await button(page, "Yes").click();
  await shows(page, ".tally", "1 answer given");
  await page.reload();
  await settled(page);
  await shows(page, ".tally", "1 answer given");
  for (let answered = 1; await button(page, "Yes").count();) {
    await button(page, "Yes").click();
    await shows(page, ".tally", `${++answered} answers given`);
    await settled(page);
  }
  await judges(page, "Unlike the target, you said yes to λ → λ");
  await button(page, "Change that answer").click();
  await expect.poll(() => stateNames(page)).toContain("q₁");
});

test("an answer is never applied to another question", async () => {
  const page = await opened();
  await page.getByRole("combobox", { name: "Pick a target" }).selectOption("None");
  await box(page, "Pairs").fill("λ -> λ\na -> A");
  await says(page, "Can aa become AA?");
  await button(page, "Yes").click();
  await says(page, "Learned: 1 state");
  await box(page, "Pairs").fill("λ -> λ\na -> B");
  await says(page, "Can aa become BB?");
  await shows(page, ".tally", "0 answers given");
  await box(page, "Pairs").fill("λ -> λ\na -> A");
  await says(page, "Learned: 1 state");
});

test("OSTIA has its own algorithm, and pairs unlike the target are read on their own", async () => {
  const page = await opened();
  await page.getByRole("combobox", { name: "Method" }).selectOption("OSTIA");
  await shows(page, ".problem", "Use the SDT learner");
  await drop(page, "flip.txt", "0 -> 1\n00 -> 11\n");
  await shows(page, ".reading", "2 pairs, read as letters");
  await box(page, "Translate a word").fill("0000");
  await shows(page, ".translations", "1111");
  await pickExample(page, "OSTIA");
  await says(page, "Learned: 2 states");
  await judges(page, "It equals the target");
  const lines = new Set(await stepThrough(page, () => litLine(page)));
  expect(lines).toContain("Move outputs towards the start.");
  expect(lines).toContain("If anything fails, undo it.");
});

test("a large sample is a list, and a large result is drawn around a word's path", async () => {
  const page = await opened();
  const target = randomTransducer({ seed: 1, states: 60, outputs: 1 });
  await button(page, "Type or edit").click();
  await box(page, "Target").fill(target.write());
  const sample =
    target.characteristicSample().write() +
    target.randomSample({ count: 1500, longest: 14 }).write();
  await drop(page, "large.txt", sample);
  await judges(page, "It equals the target");
  await shows(page, ".caption", `Part of ${target.canonical().stateCount} states`);
  await page.locator("sf-line-list .line[class*=for-]").first().waitFor();
  await box(page, "Translate a word").fill("abbabaab");
  await shows(page, ".translations", target.translate("abbabaab")[0]);
  const { path } = target.canonical().trace("abbabaab");
  const arrows = new Set(path.slice(1).map((to, i) => `${path[i]} ${to}`));
  await expect.poll(() => page.locator(".trail path").count()).toBe(arrows.size);
});

test("a pair and its path light each other", async () => {
  const page = await opened();
  await box(page, "Pairs").hover({ position: { x: 80, y: 20 } });
  await expect.poll(() => page.locator(".trail path").count()).toBe(1);
  await page.locator('[data-state="q₁"]').hover();
  await expect.poll(() => page.locator(".line.tone-unknown").count()).toBe(4);
});

test("an illegal output set is named where it was typed, and text stays text", async () => {
  const page = await opened();
  await button(page, "Type or edit").click();
  await box(page, "Target").fill("0 -a/{x}-> 0\n0 #{λ, u}");
  await shows(page, ".target .problem", "“λ” is a prefix of “u”");
  await shows(page, ".target .problem", "{r, ur}");
  await box(page, "Target").fill("");
  await box(page, "Pairs").fill("a -> x | xy");
  await shows(page, ".main-input .problem", "“x” is a prefix of “xy”");
  await choose(page, "Nobody");
  await box(page, "Pairs").fill('outputs: words\na -> "<img src=x>"');
  await expect.poll(() => labels(page)).toEqual([expect.stringContaining("<img src=x>")]);
  expect(await page.locator("img").count()).toBe(0);
});

test("the factoriser shows the paper's Example 1", async () => {
  const page = await opened();
  await button(page, "Factoriser").click();
  await says(page, "{aa, ba, bb} ∗ {b, aa} ∗ {a, b}");
  expect(await page.getByRole("radio").count()).toBe(4);
  expect(await page.locator(".output-tree .member").count()).toBe(12);
  await page.getByRole("radio", { name: /P₂/ }).check();
  await expect.poll(() => page.locator(".cut.chosen circle").count()).toBe(6);
  await box(page, "Set of strings").fill("λ, u");
  await shows(page, ".problem", "“λ” is a prefix of “u”");
  await page.reload();
  await expect.poll(() => box(page, "Set of strings").inputValue()).toBe("λ, u");
});

test("in Theorem 19 examples change the guess, and a question settles it", async () => {
  const page = await opened();
  await button(page, "Why ask questions?").click();
  await says(page, "aa → AB");
  await button(page, "Show more examples").click();
  await says(page, "A new guess: G₂");
  await button(page, "Ask a question").click();
  await says(page, "G₂ says no and G₀ says yes");
  await button(page, "Watch the learner on these pairs").click();
  await says(page, "Learned: 1 state");
  await judges(page, "It equals the target");
});

test("a page embeds one view on its own, and hears each step in words", async () => {
  const figures = `
    <statefold-playground kind="transducers" method="ostia" target="">0 -> 1\n00 -> 11</statefold-playground>
    <statefold-playground kind="transducers" settings='{"view": "factoriser", "set": "aa, ab"}'></statefold-playground>`;
  const page = await open(host.page(pageWith(`${library.origin}/site/`, figures)), {
    viewport: { width: 1200, height: 1600 },
  });
  await settled(page);
  await shows(page, "sf-factoriser .narration", "{a} ∗ {a, b}");
  expect(await button(page, "Factoriser").count()).toBe(0);
  const { title } = await page
    .locator("statefold-playground")
    .first()
    .evaluate((element) => element.step(-1));
  expect(title).toBe("Merge 0 into λ? Yes.");
});

test.each([
  ["light", 1400],
  ["dark", 390],
])(
  "every view fits, and axe finds nothing, in the %s theme at %i px",
  async (colorScheme, width) => {
    const page = await opened({ colorScheme, viewport: { width, height: 850 } });
    await box(page, "Translate a word").fill("good");
    await choose(page, "You");
    for (const [view, text] of [
      ["Learner", "Can λ"],
      ["Factoriser", "3 factors"],
      ["Why ask questions?", "never settle"],
    ]) {
      await button(page, view).click();
      await says(page, text);
      expect(await faults(page)).toEqual([]);
    }
  },
);
