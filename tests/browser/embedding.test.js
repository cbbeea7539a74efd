import { describe, expect, test } from "vitest";
import { button, narration, settled, stateNames, useSite } from "./harness.js";
import { pageWith, useHost } from "./host.js";

const open = useSite();
const library = useHost("dist");
const host = useHost();

const SAMPLE = "\n    + aa\n    + aab\n    + baa\n    - a\n    - bab\n  ";
const figure = (attributes = "", text = SAMPLE) =>
  `<statefold-playground ${attributes}>${text}</statefold-playground>`;
const site = () => `${library.origin}/site/`;
const embed = (body, options, headers) => open(host.page(pageWith(site(), body), headers), options);

/** Runs a function of the first element in the page. */
async function drive(page, script) {
  await page.evaluate(() => customElements.whenDefined("statefold-playground"));
  return page.locator("statefold-playground").first().evaluate(script);
}

describe("attributes", () => {
  test("the text is the sample, and the bias and the step apply", async () => {
    const page = await embed(figure('bias="positive"'));
    await settled(page);
    expect(await page.getByRole("textbox", { name: "Sample" }).inputValue()).toBe(
      "+ aa\n+ aab\n+ baa\n- a\n- bab\n",
    );
    expect(await stateNames(page)).toHaveLength(3);
    await drive(page, (element) => element.setAttribute("bias", "negative"));
    await expect.poll(() => stateNames(page)).toHaveLength(4);
    await drive(page, (element) => element.setAttribute("step", "start"));
    await expect.poll(() => narration(page)).toContain("The prefix tree");
  });

  test("panels go down to the bare picture", async () => {
    const page = await embed(figure('panels="none" step="0"'));
    await settled(page);
    expect(await stateNames(page)).toHaveLength(8);
    for (const part of ["textarea", ".controls", ".narration", ".listing", "a"])
      expect(await page.locator(part).isVisible(), part).toBe(false);
    await drive(page, (element) => element.setAttribute("panels", "player story"));
    await button(page, "Play").waitFor();
    expect(await page.locator(".narration").isVisible()).toBe(true);
  });

  test("it is as light or dark as its page, unless a theme is given", async () => {
    const body = `${figure()}${figure('theme="auto"')}<div style="color-scheme: dark">${figure()}${figure('theme="light"')}</div>`;
    const page = await embed(body, {
      colorScheme: "dark",
      viewport: { width: 1200, height: 2400 },
    });
    const isDark = () =>
      page
        .locator(".playground")
        .evaluateAll((all) =>
          all.map((one) => getComputedStyle(one).backgroundColor !== "rgb(255, 255, 255)"),
        );
    await expect.poll(isDark).toEqual([false, true, true, false]);
  });

  test("autoplay starts the run", async () => {
    const page = await embed(figure("autoplay"), { reducedMotion: "no-preference" });
    await button(page, "Pause").waitFor();
    await expect.poll(() => narration(page)).toContain("The prefix tree");
  });

  test.each([
    ['kind="turing"', SAMPLE, "no playground of the kind “turing”"],
    ['step="soon"', SAMPLE, "“soon” is not a step"],
    ['panels="sidebar"', SAMPLE, "no panel “sidebar”"],
    ['bias="upwards" panels="none"', SAMPLE, "upwards"],
    ['panels="none"', "+ a\n- a", "line"],
  ])("%s with a mistake says so", async (attributes, text, message) => {
    const page = await embed(figure(attributes, text));
    await expect.poll(() => page.locator(".notice").innerText()).toContain(message);
  });
});

describe("a host's script", () => {
  test("drives the player and hears of each step", async () => {
    const page = await embed(figure());
    const heard = await drive(page, async (element) => {
      const heard = [];
      element.addEventListener("learn", () => heard.push("learn"));
      await element.seek("end");
      heard.length = 0;
      element.addEventListener("step", ({ detail }) => heard.push(detail.title));
      await element.seek("start");
      await element.step();
      const { sentence, position, step } = await element.step();
      element.options = { bias: "negative" };
      await element.machine();
      return { heard, sentence, position, kind: step.kind };
    });
    expect(heard).toEqual({
      heard: [
        "The prefix tree",
        "Merge a into λ?",
        "Merge a into λ?",
        "learn",
        "Learned: 4 states",
      ],
      sentence: "a slides onto λ and takes its arrows along.",
      position: { scene: 1, beat: 1 },
      kind: "trial",
    });
  });

  test("checks an exercise, even of a figure that is out of view", async () => {
    const page = await embed(`<div style="height: 300vh"></div>${figure()}`);
    const answers = await drive(page, async (element) => {
      const evenAs = "(b|ab*a)*";
      const answers = [(await element.machine()).stateCount, await element.difference(evenAs)];
      element.text = "+ aa\n- a";
      element.text += "\n+ aaaa";
      answers.push(
        element.text,
        await element.classify("aaa"),
        (await element.difference(evenAs)).word,
      );
      element.text = "+ a\n- a";
      return [...answers, await element.classify("a").catch((error) => error.lines)];
    });
    expect(answers).toEqual([2, null, "+ aa\n- a\n+ aaaa", "-", "b", [1, 2]]);
  });

  test("may set a state before the script has loaded", async () => {
    const early = `<script>document.querySelector("statefold-playground").state = { text: "+ x" }</script>`;
    const page = await embed(figure() + early);
    await settled(page);
    expect(await drive(page, (element) => element.state)).toMatchObject({
      kind: "automata",
      text: "+ x",
    });
  });
});

test("its link opens the same step in the full playground", async () => {
  const page = await embed(figure('bias="negative" step="2"'));
  await settled(page);
  const link = page.getByRole("link", { name: "Open in the full playground" });
  const full = await open(await link.getAttribute("href"));
  await settled(full);
  expect(await narration(full)).toBe(await narration(page));
  expect(await full.getByRole("radio", { name: "Negative" }).isChecked()).toBe(true);
});
