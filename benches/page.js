// Measures the built page in Chromium. Run scripts/build first.
//   node benches/page.js
import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { args, executablePath } from "../scripts/chromium.js";
import { throttled } from "./throttle.js";
import { abbadingo, random } from "./workloads.js";

const server = await preview({ logLevel: "silent", preview: { port: 0, host: "127.0.0.1" } });
const browser = await chromium.launch({
  executablePath,
  args: [...args, "--enable-precise-memory-info", "--js-flags=--expose-gc"],
});
const figures = {};
const quantile = (values, share) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)]);
const spread = (values) => `median ${quantile(values, 0.5)}, worst ${quantile(values, 1)}`;

async function visit() {
  const page = await browser.newPage({ viewport: { width: 1400, height: 850 } });
  await page.goto(server.resolvedUrls.local[0]);
  await page.locator("[data-state]").first().waitFor();
  await page.evaluate(() => {
    window.root = document.querySelector("statefold-playground").shadowRoot;
    // From an input event to the first paint of the frame that it leads to.
    window.timeInput = async (selector, value) => {
      const { playback } = window.root.querySelector(".workbench");
      const [input, before, start] = [
        window.root.querySelector(selector),
        playback.shown,
        performance.now(),
      ];
      input.value = value;
      input.dispatchEvent(new Event("input"));
      while (playback.shown === before) await new Promise((resolve) => setTimeout(resolve));
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    };
  });
  return page;
}

const timeInput = (page, selector, value) =>
  page.evaluate(([selector, value]) => window.timeInput(selector, value), [selector, value]);

async function keystrokes() {
  const [page, times] = [await visit(), []];
  const menu = page.getByRole("button", { name: "Examples" });
  await menu.click();
  await page.getByText("L15").waitFor();
  await page.keyboard.press("Escape");
  for (const entry of await page.locator("sf-examples .entry").all()) {
    await menu.click();
    await entry.click();
    await page.waitForTimeout(700);
    // A new symbol makes a machine that has not been laid out before.
    times.push(
      await timeInput(page, "textarea", `${await page.locator("textarea").inputValue()}+ z`),
    );
  }
  figures["A keystroke in each gallery example, ms"] = spread(times);
}

async function largeRun() {
  const page = await visit();
  await page.evaluate(() => {
    window.longTasks = [];
    new PerformanceObserver((list) =>
      window.longTasks.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: "longtask" });
  });
  // From a path: Playwright would decode a buffer on the page's main thread.
  const file = `${tmpdir()}/statefold-large-sample.txt`;
  writeFileSync(file, abbadingo(512, 115_000));
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByText(/Learned: \d{3}/).waitFor();
  rmSync(file);
  const longest = () => page.evaluate(() => Math.round(Math.max(0, ...window.longTasks.splice(0))));
  figures["Opening 115,000 words: longest task over 50 ms"] = await longest();

  const [draw, scenes, seeks] = [
    random(1),
    Number(await page.getByRole("slider").getAttribute("max")),
    [],
  ];
  for (let i = 0; i < 40; i++) seeks.push(await timeInput(page, "input[type=range]", draw(scenes)));
  figures["Seeking to a random step of that run, ms"] = spread(seeks);

  await longest();
  await page.getByRole("combobox", { name: "Speed" }).selectOption("4");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const frames = await page.evaluate(async () => {
    let frames = 0;
    for (const end = performance.now() + 10_000; performance.now() < end; frames++)
      await new Promise(requestAnimationFrame);
    return frames;
  });
  figures["Playing it at 4×: frames a second"] = Math.round(frames / 10);
  figures["Playing it: longest task over 50 ms"] = await longest();
}

async function manyEdits() {
  const [page, draw, heaps] = [await visit(), random(2), []];
  for (let edit = 1; edit <= 1000; edit++) {
    const words = Array.from(
      { length: 6 },
      (_, i) => "+-"[draw(2)] + (8 * draw(4) + i).toString(2),
    );
    await timeInput(page, "textarea", words.join("\n"));
    if (edit % 250 === 0)
      heaps.push(await page.evaluate("gc(), (performance.memory.usedJSHeapSize / 1e6).toFixed(1)"));
  }
  figures["The page's heap after 250, 500, 750 and 1,000 edits, MB"] = heaps.join(", ");
}

// Lighthouse's presets for a phone and for a desktop.
const CONNECTIONS = [
  ["1.6 Mbit/s, 150 ms", 1.6e6, 150],
  ["10 Mbit/s, 40 ms", 10e6, 40],
];

async function firstDrawing() {
  for (const [name, bits, latency] of CONNECTIONS) {
    const [link, times] = [await throttled(server.resolvedUrls.local[0], bits / 8, latency), []];
    for (let run = 0; run < 3; run++) {
      const page = await browser.newPage();
      await page.goto(link.url, { waitUntil: "commit" });
      const drawn = () =>
        document.querySelector("statefold-playground")?.shadowRoot?.querySelector("[data-state]") &&
        performance.now();
      times.push(await (await page.waitForFunction(drawn)).jsonValue());
      await page.context().close();
    }
    link.close();
    figures[`The first drawing at ${name}, ms`] = spread(times);
  }
}

for (const measure of [firstDrawing, keystrokes, largeRun, manyEdits]) {
  await measure();
  await Promise.all(browser.contexts().map((context) => context.close()));
}
console.table(figures);
await Promise.all([browser.close(), server.close()]);
