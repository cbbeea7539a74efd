import { init, learnAutomaton, readSample } from "statefold";
import { beforeAll, expect, test } from "vitest";
import { random } from "../../benches/workloads.js";
import { button, draws, opened, sampleBox, says, settled, useSite } from "./harness.js";

const open = useSite();
beforeAll(() => init());

/** Runs in the page: does one thing to whichever control the numbers pick. */
async function act([choice, target, text, pause]) {
  const root = document.querySelector("statefold-playground").shadowRoot;
  const pick = (selector) => {
    const all = [...root.querySelectorAll(`.workbench :is(${selector})`)];
    return all[target % all.length];
  };
  const fire = (element, type) => element?.dispatchEvent(new Event(type, { bubbles: true }));
  const enter = (element, value, type = "input") =>
    element && ((element.value = value), fire(element, type));
  const select = pick("select");
  const actions = [
    () => fire(pick("button:not(.heading *), [data-key]"), "click"),
    () => fire(pick(".views button, .controls button"), "click"),
    () => pick("input[type=radio], input[type=checkbox]")?.click(),
    () => enter(select, select?.options[choice % select.options.length]?.value, "change"),
    () => enter(pick("input[type=range]"), target % 30),
    () => enter(pick(".inputs textarea"), text),
    () =>
      enter(
        pick("input[type=text], sf-target textarea"),
        ["ab", "L4", "(a", '"', "", "(ab)*"][choice % 6],
      ),
    () => fire(pick("[data-key]"), "pointerover"),
  ];
  actions[choice % actions.length]();
  await new Promise((resolve) => setTimeout(resolve, pause));
}

test("2,000 random actions end with no error, and with the core's machine", async () => {
  const [page, draw] = [await opened(open), random(9)];
  const pieces = ["+ ", "- ", "+ ", "- ", "x: ", ""];
  const line = () =>
    pieces[draw(draw(5) ? 4 : 6)] + Array.from({ length: draw(6) }, () => "aab"[draw(3)]).join("");
  for (let i = 0; i < 2000; i++) {
    await page.evaluate(act, [
      draw(1e6),
      draw(1e6),
      Array.from({ length: draw(7) }, line).join("\n"),
      draw(8) ? 0 : 40,
    ]);
  }
  await button(page, "Watch").click();
  await sampleBox(page).fill("+ aab\n- ab\n+ a\n- bb\n");
  await page.locator("input[name=bias]").first().check();
  await settled(page);
  const { text, options } = await page.locator(".workbench").evaluate(({ state }) => state);
  const { stateCount } = learnAutomaton(readSample(text), options);
  await says(page, `Learned: ${stateCount} state`);
  await expect.poll(() => page.locator(".stage [data-state]").count()).toBe(stateCount);
}, 300_000);

test("if the worker dies, the page says so, keeps the input and carries on", async () => {
  const page = await opened(open);
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      TextEncoder.prototype.encode = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
  }
  await sampleBox(page).fill("+ aaa\n- a\n- aa");
  await page.getByText("Your input is kept").waitFor();
  await button(page, "Learn again").click();
  await draws(page, ["a", "aa", "λ"]);
});

test("two tabs keep their own work", async () => {
  const first = await opened(open);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await sampleBox(first).fill("+ one");
  await sampleBox(second).fill("+ two");
  await first.reload();
  await expect.poll(() => sampleBox(first).inputValue()).toBe("+ one");
});

test("with full storage the page warns, and still works", async () => {
  const page = await opened(open);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await sampleBox(page).fill("+ a");
  await page.getByText("storage is full or blocked").waitFor();
  await draws(page, ["λ"]);
});
