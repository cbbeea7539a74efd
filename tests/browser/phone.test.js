import { expect, test } from "vitest";
import { button, faults, sampleBox, says, settled, useSite } from "./harness.js";

const open = useSite();

/** Those of some parts that are not wholly on the first screen. */
async function offScreen(page, ...selectors) {
  await page.evaluate(() => scrollTo(0, 0));
  const { width, height } = page.viewportSize();
  const boxes = await Promise.all(selectors.map((part) => page.locator(part).boundingBox()));
  const fits = (box) => box && box.x + box.width <= width && box.y + box.height <= height + 1;
  return selectors.filter((_, i) => !fits(boxes[i]));
}

const SCREENS = [
  [390, 844],
  [844, 390],
  [667, 330],
];

test.each(SCREENS)(
  "an RPNI exercise is checked on one screen of %i by %i",
  async (width, height) => {
    const page = await open("", { viewport: { width, height }, hasTouch: true });
    await sampleBox(page).fill("+ aaa\n+ aaba\n+ bba\n+ bbaba\n- a\n- bb\n- aab\n- aba");
    await page.getByRole("combobox", { name: "Method" }).selectOption("RPNI");
    await says(page, "Learned: 3 states");
    await settled(page);
    await button(page, "Back to the start").tap();
    await says(page, "The prefix tree");
    for (let i = 0; i < 5; i++) await button(page, "Step forward").tap();
    await says(page, "would end in the same state");
    expect(await offScreen(page, "sf-diagram", ".controls", ".narration", ".method")).toEqual([]);
    expect((await page.locator("sf-diagram").boundingBox()).height).toBeGreaterThan(180);
    expect(await faults(page)).toEqual([]);
  },
);

test.each(SCREENS)(
  "a transducer's question is on one screen of %i by %i",
  async (width, height) => {
    const page = await open("transducers.html#text=a+->+x%0Aaa+->+xx", {
      viewport: { width, height },
    });
    await button(page, "Yes").waitFor();
    expect(await offScreen(page, "sf-diagram", ".question", ".controls", ".headline")).toEqual([]);
    expect(await faults(page)).toEqual([]);
  },
);
