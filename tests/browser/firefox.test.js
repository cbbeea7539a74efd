// The main flows in Firefox. Playwright drives only its own build of it, so these use Puppeteer.
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { pageWith, useHost } from "./host.js";

const library = useHost("dist");
const host = useHost();
const site = () => `${library.origin}/site/`;

let browser, context;
const errors = [];

beforeAll(async () => {
  if (!process.env.FIREFOX)
    throw new Error("Set FIREFOX to the browser's path, as scripts/test does.");
  browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1400, height: 850 },
    timeout: 0,
  });
});
afterEach(async () => {
  await context?.close();
  context = undefined;
  expect(errors.splice(0)).toEqual([]);
});
afterAll(() => browser?.close());

/** A fresh visitor's page, or another tab of theirs. A page error fails the test. */
async function open(path) {
  context ??= await browser.createBrowserContext();
  const page = await context.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(new URL(path, site()).href);
  return page;
}

/** Calls `read` with the elements that match, in shadow roots too. */
const reading = (page, selector, read) => () => page.$$eval(`>>> ${selector}`, read);

const textOf = (page, selector) =>
  reading(page, selector, (all) =>
    all.map((one) => one.textContent.replace(/\s+/g, " ").trim()).join(" "),
  );

const shows = (page, selector, text) => expect.poll(textOf(page, selector)).toContain(text);

const draws = (page, names) =>
  expect
    .poll(
      reading(page, ".stage[aria-busy=false] .figure:not([data-moving]) [data-state]", (states) =>
        states.map((state) => state.dataset.state).sort(),
      ),
    )
    .toEqual(names);

/** Clicks the first visible button with these words in it. */
async function click(page, words) {
  const button = await page.waitForFunction(
    (words) => {
      const root = document.querySelector("statefold-playground")?.shadowRoot ?? document;
      return [...root.querySelectorAll("button:enabled")].find(
        (one) =>
          one.checkVisibility() && (one.ariaLabel ?? one.textContent).trim().startsWith(words),
      );
    },
    { polling: 50 },
    words,
  );
  await button.click();
}

async function type(page, selector, text) {
  const box = await page.waitForSelector(`>>> ${selector}`);
  await box.evaluate((box) => (box.focus(), box.select()));
  await page.keyboard.type(text);
}

const THREES = "+ aaa\n+ aaaaaa\n- a\n- aa\n- aaaa";

test("a typed sample is learned, tried, stepped through, played and kept", async () => {
  const page = await open("index.html");
  await draws(page, ["a", "λ"]);
  await type(page, "textarea", THREES);
  await draws(page, ["a", "aa", "λ"]);
  await type(page, ".inputs input[type=text]", "aaaaa");
  await shows(page, ".verdict", "Rejected");

  await click(page, "Back to the start");
  await shows(page, ".narration", "The prefix tree");
  await page.keyboard.press("ArrowRight");
  await shows(page, ".narration", "Merge a into λ?");
  await page.reload();
  await shows(page, ".narration", "Merge a into λ?");

  await page.select(">>> .controls select", "8");
  await click(page, "Play");
  await shows(page, ".narration", "Learned: 3 states");
  await draws(page, ["a", "aa", "λ"]);
});

test("a link opens the same step", async () => {
  const page = await open(`index.html#${new URLSearchParams({ text: THREES, step: "1.1" })}`);
  await shows(page, ".narration", "a slides onto λ");
  await click(page, "Share");
  await click(page, "Embed in a page");
  const link = reading(page, "dialog textarea", ([first]) => first?.value);
  await expect.poll(link).toContain("#state=");
  const other = await open(await link());
  await shows(other, ".narration", "a slides onto λ");
  expect(await other.$eval("statefold-playground", ({ text }) => text)).toBe(THREES);
});

test("a transducer translates, and asks its questions", async () => {
  const page = await open("transducers.html");
  await shows(page, ".outcome", "It equals the target");
  await type(page, ".inputs input[type=text]", "very good");
  await shows(page, ".verdict", "2 translations");
  await click(page, "Examples");
  await click(page, "You are the oracle");
  await shows(page, ".question", "Question 1");
  await click(page, "Yes");
  await shows(page, ".tally", "1 answer given");
});

test("a machine is determinised", async () => {
  const page = await open("theory.html");
  await draws(page, ["p", "q", "r"]);
  await click(page, "Determinise");
  await draws(page, ["0", "1", "2"]);
  await shows(page, "[data-test=deterministic]", "Yes.");
});

test("a figure from another origin is drawn, and answers a script", async () => {
  const figure = `<statefold-playground panels="story player">${THREES}</statefold-playground>`;
  const page = await open(host.page(pageWith(site(), figure)));
  await draws(page, ["a", "aa", "λ"]);
  const [height] = await reading(page, ".figure", (all) => all.map((svg) => svg.clientHeight))();
  expect(height).toBeGreaterThan(200);
  expect(await page.$eval("statefold-playground", (one) => one.classify("aaaaaaaaa"))).toBe("+");
});

test("the lab learns and tests", async () => {
  const page = await open("lab.html");
  await click(page, "Use example files");
  await shows(page, "#files", "Forget these files");
  await click(page, "Learn and test");
  await shows(page, "#files .headline", "test words right");
});

test("the offline file learns and lays out from a disk", async () => {
  const page = await open(pathToFileURL("dist/site/offline.html").href);
  await draws(page, ["a", "λ"]);
  await type(page, "textarea", THREES);
  await draws(page, ["a", "aa", "λ"]);
});
