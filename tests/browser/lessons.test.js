import { expect, test } from "vitest";
import { button, faults, useSite } from "./harness.js";

const openPage = useSite();
const open = (lesson, options) => openPage(`learn/${lesson}.html`, options);
const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, colorScheme: "dark" };

const task = (page) => page.getByRole("form", { name: "Your turn" });

/** Presses Check, and gives the feedback. */
async function check(page) {
  await button(page, "Check").click();
  return (await page.locator(".feedback:has(b)").innerText()).replace(/\s+/g, " ");
}

async function checkText(page, lines) {
  await task(page).scrollIntoViewIfNeeded();
  await task(page).getByRole("textbox").first().fill(lines.replaceAll("; ", "\n"));
  return check(page);
}

/** Calls a method of the lesson's nth playground. */
const ask = (page, nth, method, ...args) =>
  page
    .locator("statefold-playground")
    .nth(nth)
    .evaluate(
      async (figure, [method, args]) => {
        await globalThis.customElements.whenDefined(figure.localName);
        return figure[method](...args);
      },
      [method, args],
    );

const classes = (page, nth, words) =>
  Promise.all(words.split(" ").map((word) => ask(page, nth, "classify", word)));

/** Every step of a run. */
async function steps(page, nth) {
  const found = [await ask(page, nth, "seek", "start")];
  while (!found.at(-1).atEnd) found.push(await ask(page, nth, "step"));
  return found;
}

const phases = (run, ...kinds) =>
  run.map(({ step }) => step.phase?.kind).filter((kind) => kinds.includes(kind));

const LESSONS =
  "prefix-tree merging learner biases target incremental transducers antichains queries".split(" ");

const addresses = (page, selector) =>
  page.locator(selector).evaluateAll((links) => links.map((link) => link.getAttribute("href")));

/** The faults on a light desktop, and then on a dark phone. */
async function faultsAnywhere(page) {
  const found = await faults(page);
  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia({ colorScheme: "dark" });
  // The word map fades to its new colours.
  const fading = (figures) =>
    figures.some((figure) => figure.shadowRoot.getAnimations().length > 0);
  await expect.poll(() => page.locator("statefold-playground").evaluateAll(fading)).toBe(false);
  return [...found, ...(await faults(page))];
}

test("the contents list every lesson, and lead on to the lab", async () => {
  const page = await open("index");
  expect(await addresses(page, ".contents a")).toEqual(LESSONS.map((name) => `${name}.html`));
  expect(await addresses(page, "main a")).toContain("../lab.html");
  expect(await faultsAnywhere(page)).toEqual([]);
});

test.each(LESSONS)(
  "%s draws every figure, links its neighbours, and has no fault",
  async (name) => {
    const page = await open(name);
    const order = ["index", ...LESSONS, "../index"];
    const neighbours = [-1, 1].map((offset) => `${order[order.indexOf(name) + offset]}.html`);
    expect(await addresses(page, ".pages a")).toEqual(neighbours);
    for (const figure of await page.locator("statefold-playground").all()) {
      await figure.scrollIntoViewIfNeeded();
      await figure.locator(".stage svg text").first().waitFor();
    }
    const overflowing = (figures) =>
      figures.filter((f) => f.scrollHeight > f.clientHeight + 1).length;
    expect(await page.locator("statefold-playground").evaluateAll(overflowing)).toBe(0);
    expect(await page.locator(".notice, .problem").allInnerTexts()).toEqual([]);
    expect(await faultsAnywhere(page)).toEqual([]);
  },
);

test("the prefix tree: four different examples in five states", async () => {
  const page = await open("prefix-tree");
  expect(await check(page)).toMatch(/^Not yet.* 9 states/);
  expect(await checkText(page, "+ a; + a; + aa; - aaaa")).toMatch(/^Not yet.* 3 different/);
  expect(await checkText(page, "+ a; - a")).toMatch(/^Not yet.*line/i);
  expect(await checkText(page, "+ ab; + abb; - aba; - a")).toMatch(/^✓ Right/);
  await button(page, "Start again").click();
  expect(await check(page)).toMatch(/^Not yet.* 9 states/);
});

test("merging: by keyboard, down to two states", async () => {
  const page = await open("merging");
  const run = await steps(page, 2);
  expect(phases(run, "fold", "accept", "clash").join()).toBe("fold,fold,fold,accept,clash");
  expect([run[0].stateCount, run.at(-1).stateCount]).toEqual([6, 2]);
  expect(await ask(page, 1, "difference", "a*b")).toBeNull();

  expect(await check(page)).toMatch(/^Not yet.* 6 states/);
  for (const pair of ["b a", "aa λ", "ab λ"]) {
    await ask(page, 3, "seek", "end");
    const moves = () =>
      task(page)
        .locator("statefold-playground")
        .evaluate((figure) => figure.state.hand?.moves.length);
    const before = await moves();
    for (const name of pair.split(" "))
      await task(page).locator(`[data-state="${name}"]`).press("Enter");
    await expect.poll(moves).not.toBe(before);
  }
  expect(await check(page)).toMatch(/^✓ Right/);
  expect(await ask(page, 3, "difference", "((a|b)(a|b))*")).toBeNull();
});

test("the learner: the next merge, by touch", async () => {
  const page = await open("learner", PHONE);
  const run = await steps(page, 0);
  expect(phases(run, "propose")).toHaveLength(5);
  expect([run[0].stateCount, run.at(-1).stateCount]).toEqual([8, 2]);
  expect(await ask(page, 0, "difference", "(b|ab*a)*")).toBeNull();

  const predict = (name) =>
    page
      .getByRole("radio", { name })
      .tap()
      .then(() => check(page));
  expect(await predict("merge into λ")).toMatch(/^Not yet.*ba and .*a would end in the same state/);
  expect(await predict("stay as it is")).toMatch(/^Not yet/);
  expect(await predict("merge into a")).toMatch(/^✓ Right/);
});

test("biases: a word with three answers", async () => {
  const page = await open("biases");
  const answer = (word) =>
    page
      .getByLabel("Your word")
      .fill(word)
      .then(() => check(page));
  expect(await answer("aa")).toMatch(/^Not yet.*“Both” accepts it, “Positive” accepts/);
  expect(await answer("abb")).toMatch(/^Not yet.*“Positive” does not know/);
  expect(await answer("aba")).toMatch(/^✓ Right/);
});

test("a target: (ab)* from at most six examples", async () => {
  const page = await open("target");
  const teacher = page.getByRole("status", { name: "The teacher" });
  await page.locator("#pupil").scrollIntoViewIfNeeded();
  for (const example of [/−\sλ/, /\+\sbb\b/, /\+\sbab/]) {
    await teacher.filter({ hasText: example }).waitFor();
    await button(page, "Add it").click();
  }
  await teacher.filter({ hasText: "equals the target" }).waitFor();

  expect(await check(page)).toMatch(/^Not yet/);
  expect(await checkText(page, "+ ab; + abab")).toMatch(/^Not yet.*accepts a,/);
  expect(await checkText(page, "- a")).toMatch(/^Not yet.*λ is in the target/);
  const many = "+; + ab; + abab; + ababab; - a; - aba; - ababa";
  expect(await checkText(page, many)).toMatch(/^Not yet.*from 7 examples/);
  expect(await checkText(page, "+; + ab; - a")).toMatch(/^✓ Right/);
});

test("one example at a time: each of the three verdicts", async () => {
  const page = await open("incremental");
  const verdicts = (await steps(page, 0)).flatMap(({ step }) => step.verdict ?? []);
  expect(verdicts).toEqual(["ignored", "fitting", "contradicting"]);
  expect(await classes(page, 2, "aaa aaaa")).toEqual(["+", "-"]);
  expect(await classes(page, 3, "aaa aaaa")).toEqual([null, "+"]);
  const ann = await ask(page, 1, "machine");
  await page
    .locator("statefold-playground")
    .nth(1)
    .evaluate((figure) => (figure.text = "+ a\n+ aaaa"));
  expect(await ask(page, 1, "machine")).toEqual(ann);

  expect(await check(page)).toMatch(/^Not yet.*2 examples/);
  const given = "+ ab; - a; + aab";
  expect(await checkText(page, `${given}; - aa; - ba`)).toMatch(/^Not yet.*To contradict/);
  expect(await checkText(page, `${given}; - ba; + aa`)).toMatch(/^✓ Right/);
});

test("transducers: squeezing runs of a's", async () => {
  const page = await open("transducers");
  const reform = "0 -h/{h}-> 0\n0 -p/{λ}-> 1\n1 -h/{f}-> 0\n1 -p/{p}-> 1\n0 #{λ}\n1 #{p}";
  expect(await ask(page, 0, "difference", reform)).toBeNull();
  expect(await ask(page, 1, "difference", "0 -0/{1}-> 0\n0 -1/{0}-> 0\n0 #{λ}")).toBeNull();

  expect(await check(page)).toMatch(/^Not yet.*Your machine/);
  const pairs = "λ -> λ; a -> a; b -> b; aa -> a; ab -> ab; aaa -> a; aab -> ab; aba -> aba";
  expect(await checkText(page, pairs)).toMatch(/^✓ Right/);
});

test("antichains: the string that makes a product", async () => {
  const page = await open("antichains");
  const readings = await ask(page, 0, "translations", "010");
  expect([readings.length, readings.includes("oh one zero")]).toEqual([4, true]);

  const answer = (word) =>
    page
      .getByLabel("Your string")
      .fill(word)
      .then(() => check(page));
  expect(await answer("bb")).toMatch(/^Not yet.*still a prime/);
  expect(await answer("baa")).toMatch(/^Not yet.*prefix/);
  expect(await answer("baab")).toMatch(/^✓ Right/);
});

test("translation queries: being the oracle", async () => {
  const page = await open("queries");
  expect(await check(page)).toMatch(/^Not yet.*another question/);
  const reply = async (holds) => {
    const { step } = await ask(page, 1, "seek", "end");
    if (step.kind !== "question") return false;
    await button(task(page), holds(step.question.output) ? "Yes" : "No").click();
    return true;
  };
  const rule = (output) => /^(zero|oh)( oh)*$/.test(output);
  await reply((output) => !rule(output));
  expect(await check(page)).toMatch(/^Not yet.*In answer 1/);
  await button(page, "Start again").click();
  while (await reply(rule));
  expect(await check(page)).toMatch(/^✓ Right/);
});
