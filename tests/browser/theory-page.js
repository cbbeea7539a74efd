// What the tests of the theory page and of its search space share.
import { button } from "./harness.js";

export const inputBox = (page) =>
  page.getByRole("textbox", { name: "Machine, expression or sample" });

export async function chooseExample(page, title) {
  await button(page, "Examples").click();
  await page.locator(".entry", { hasText: title }).first().click();
}
