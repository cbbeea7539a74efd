import { expect, test } from "vitest";
import { button, overlaps, says, settled, useSite } from "./harness.js";

const open = useSite();
const LAPTOP = { viewport: { width: 1280, height: 720 } };

async function showing(file, parameters) {
  const page = await open(`${file}#${new URLSearchParams(parameters)}`, LAPTOP);
  await settled(page);
  return page;
}

const figure = (page) => page.locator(".stage .figure");
const scale = (page) => figure(page).evaluate((svg) => svg.getScreenCTM().a);
const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");

test.each([
  ["a chain", lines(30, (i) => `${i} -a-> ${i + 1}`)],
  ["a cycle", lines(20, (i) => `${i} -a-> ${(i + 1) % 20}`)],
  ["a chain with loops", "(b*a){14}b*"],
])("%s winds into rows that can be read", async (_, text) => {
  const page = await showing("theory.html", { text });
  expect(await scale(page)).toBeGreaterThan(0.6);
  expect(await overlaps(figure(page))).toEqual([]);
});

test("an arrow that runs to the left keeps its direction", async () => {
  const page = await showing("theory.html", { text: lines(20, (i) => `${i} -a-> ${i + 1}`) });
  const pointedAt = await figure(page).evaluate((svg) => {
    const place = (shape) => shape.transform.baseVal[0].matrix;
    const gap = (a, b) => Math.hypot(place(a).e - place(b).e, place(a).f - place(b).f);
    const states = [...svg.querySelectorAll("[data-state]")];
    return [...svg.querySelectorAll(".arrow:has(.symbols) .head")].map(
      (head) => states.toSorted((a, b) => gap(a, head) - gap(b, head))[0].dataset.state,
    );
  });
  expect(pointedAt.join("\n")).toBe(lines(20, (i) => i + 1));
});

test("the long labels of loops keep apart", async () => {
  const text = `symbols: words
0 -internationalisation, counterrevolutionaries-> 0
0 -a-> 1
1 -incomprehensibilities-> 1
1 -a-> 2
2 -uncharacteristically-> 2
2 -b-> 0`;
  expect(await overlaps(figure(await showing("theory.html", { text })))).toEqual([]);
});

test("a zoomed drawing follows the step", async () => {
  const page = await showing("index.html", { step: "start" });
  for (let i = 0; i < 4; i++) await button(page, "Zoom in").click();
  const inSight = async () => {
    const state = await page.locator(".candidate .body").first().boundingBox();
    const canvas = await page.locator("sf-diagram").boundingBox();
    return state.x >= canvas.x && state.x + state.width <= canvas.x + canvas.width;
  };
  for (const sentence of ["If a and λ were one state", "a slides onto λ"]) {
    await button(page, "Step forward").click();
    await says(page, sentence);
    await expect.poll(inSight).toBe(true);
  }
});

test("a state takes on another's answer only once that has arrived", async () => {
  const page = await open("index.html#step=1.1", { reducedMotion: "no-preference" });
  await settled(page);
  await figure(page).evaluate((svg) => {
    window.accepting = [];
    const note = () => window.accepting.push(svg.querySelector("[data-state=λ] .ring") !== null);
    new MutationObserver(note).observe(svg, { attributeFilter: ["data-moving"] });
  });
  await button(page, "Step forward").click();
  await expect.poll(() => page.evaluate("accepting")).toEqual([false, true]);
});
