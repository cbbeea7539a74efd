// What the tests of the theory page and of its search space share.
import axe from "axe-core";
import { button } from "./harness.js";

export const inputBox = (page) =>
  page.getByRole("textbox", { name: "Machine, expression or sample" });

/** The text of some elements on one line, for `expect.poll`. */
export const textOf = (page, selector) => async () =>
  (await page.locator(selector).allInnerTexts()).join(" ").replace(/\s+/g, " ");

export async function chooseExample(page, title) {
  await button(page, "Examples").click();
  await page.locator(".entry", { hasText: title }).first().click();
}

/** What axe objects to, and whether the page is wider than the screen. */
export async function faults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  const tooWide = await page.evaluate("document.documentElement.scrollWidth > innerWidth");
  return [
    ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    ...(tooWide ? ["too wide"] : []),
  ];
}
