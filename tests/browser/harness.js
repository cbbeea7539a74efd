// Serves dist/site and opens it in Chromium, for one test file.
import axe from "axe-core";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { args, executablePath } from "../../scripts/chromium.js";

/** Returns `open(path, contextOptions)`, which gives a fresh visitor's page. A page error fails the test. */
export function useSite() {
  let server, browser;
  const errors = [];

  beforeAll(async () => {
    server = await preview({
      logLevel: "silent",
      base: "/course/statefold/",
      preview: { port: 0, host: "127.0.0.1" },
    });
    browser = await chromium.launch({ executablePath, args });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser.close(), server.close()]));

  return async (path = "", options = {}) => {
    const context = await browser.newContext({
      viewport: { width: 1400, height: 850 },
      reducedMotion: "reduce",
      ...options,
    });
    context.on("weberror", (event) => errors.push(event.error().message));
    const page = await context.newPage();
    await page.goto(new URL(path, server.resolvedUrls.local[0]).href);
    return page;
  };
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const stateNames = (page) =>
  page
    .locator("[data-state]")
    .evaluateAll((states) => states.map((state) => state.dataset.state).sort());

/** The step's headline and sentence, on one line. */
export const narration = async (page) =>
  (await page.locator(".narration").innerText()).replace(/\s+/g, " ");

/** Waits until nothing is being learned or moved. */
export async function settled(page) {
  await page
    .locator(".stage[aria-busy=false] .figure:not([data-moving]) [data-state]")
    .first()
    .waitFor();
}

/** Drops a file on the playground, as a visitor's desktop would. */
export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("statefold-playground", "drop", { dataTransfer });
}

/** The labels in a drawing that touch another label or a state, and the states that touch. */
export function overlaps(figure) {
  return figure.evaluate((svg) => {
    const shapes = [...svg.querySelectorAll(".symbols, .body")].map((shape) => ({
      name: shape.textContent || `state ${shape.parentNode.dataset.state}`,
      owner: shape.parentNode,
      box: shape.getBoundingClientRect(),
    }));
    const touch = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return shapes.flatMap((a, i) =>
      shapes
        .slice(i + 1)
        .filter((b) => a.owner !== b.owner && touch(a.box, b.box))
        .map((b) => `${a.name} / ${b.name}`),
    );
  });
}

export const sampleBox = (page) => page.getByRole("textbox", { name: "Sample", exact: true });

export const says = (page, text) => expect.poll(() => narration(page)).toContain(text);

export const draws = (page, names) => expect.poll(() => stateNames(page)).toEqual(names);

/** The automata page, once it is drawn. */
export async function opened(open, options) {
  const page = await open("", options);
  await settled(page);
  return page;
}

export async function accessibilityViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** The text of some elements on one line, for `expect.poll`. */
export const textOf = (page, selector) => async () =>
  (await page.locator(selector).allInnerTexts()).join(" ").replace(/\s+/g, " ");

export const shows = (page, selector, text) => expect.poll(textOf(page, selector)).toContain(text);

/** What axe objects to, and whether the page is wider than the screen. */
export async function faults(page) {
  const tooWide = await page.evaluate("document.documentElement.scrollWidth > innerWidth");
  return [...(await accessibilityViolations(page)), ...(tooWide ? ["too wide"] : [])];
}
