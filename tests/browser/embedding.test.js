import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { describe, expect, test } from "vitest";
import { gzipKilobytes } from "../../scripts/budgets.js";
import { button, narration, settled, stateNames, useSite } from "./harness.js";
import { pageWith, useHost } from "./host.js";

const open = useSite();
const library = useHost("dist");
const host = useHost(".");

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
    await drive(page, (element) => element.setAttribute("panels", "sample"));
    await page.locator("textarea").waitFor();
    expect(await page.getByRole("radio").count()).toBe(0);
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

  test("a theory figure has room for its drawings without the row of views", async () => {
    const page = await embed(figure('kind="theory" view="canonical" panels="story"', ""));
    await settled(page);
    expect((await page.locator(".panels").boundingBox()).height).toBeGreaterThan(150);
    expect(await page.getByText("One language, two machines").isVisible()).toBe(true);
  });

  test("a figure without a player does not ask for Play", async () => {
    const page = await embed(figure('panels="story"'));
    await expect.poll(() => narration(page)).toContain("It fits your examples.");
    expect(await narration(page)).not.toContain("Play");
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
    ['method="RPNI"', SAMPLE, "no method “RPNI”. Use one of batch"],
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

  test("may choose a step while the first run is still being learned", async () => {
    const page = await embed(`<div style="height: 300vh"></div>${figure()}`);
    const title = await drive(page, async (element) => {
      await element.link();
      element.setAttribute("step", "start");
      await element.machine();
      return element.current.title;
    });
    expect(title).toBe("The prefix tree");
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

describe("a guest in its page", () => {
  test("styles leak neither way", async () => {
    const loud = `<style>
      html { font-size: 62.5% }
      main { color: red; font: italic 30px/3 cursive; letter-spacing: 5px; text-transform: uppercase; --ink: red }
      button, p, svg { margin: 40px !important }
    </style>`;
    const look = async (body) => {
      const page = await embed(`${body}${figure()}<button id="own">Own</button>`);
      await settled(page);
      const { width, height } = await button(page, "Play").boundingBox();
      const words = await page.locator(".sentence").evaluate((sentence) => {
        const { color, font, letterSpacing, textTransform } = getComputedStyle(sentence);
        return { color, font, letterSpacing, textTransform };
      });
      const sheets = await page.evaluate(
        () => document.styleSheets.length + document.adoptedStyleSheets.length,
      );
      return { width, height, words, added: sheets - (body ? 1 : 0) };
    };
    expect(await look(loud)).toEqual({ ...(await look("")), added: 0 });
  });

  test.each([390, 1000])("it holds its room while it loads, %i pixels wide", async (width) => {
    const looks = [
      "",
      'panels="none"',
      'panels="story player"',
      'panels="input" view="map"',
      'kind="transducers"',
      'kind="theory" panels="story"',
    ];
    const body = `<div style="height: 200vh"></div>${looks.map((look) => figure(look, "")).join("")}`;
    const page = await embed(body, { viewport: { width, height: 800 } });
    await page.evaluate(() => customElements.whenDefined("statefold-playground"));
    const figures = page.locator("statefold-playground");
    const heights = () => figures.evaluateAll((all) => all.map((one) => one.offsetHeight));
    const before = await heights();
    for (const one of await figures.all()) {
      await one.scrollIntoViewIfNeeded();
      await settled(one);
    }
    expect(await heights()).toEqual(before);
  });

  test("it takes neither keys, scrolling, the address nor storage", async () => {
    const page = await embed(`${figure()}<div style="height: 300vh"></div>`);
    await settled(page);
    const address = page.url();
    await page.evaluate(() => {
      window.heard = [];
      addEventListener("keydown", (event) =>
        window.heard.push([event.key, event.defaultPrevented]),
      );
    });
    await page.keyboard.press("ArrowLeft");
    expect(await narration(page)).toContain("Learned");
    await page.getByRole("textbox", { name: "Sample" }).press("b");
    await page.locator("svg.figure").hover();
    await page.mouse.wheel(0, 300);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await page.evaluate(() => [window.heard, localStorage.length, location.href])).toEqual([
      [["ArrowLeft", false]],
      0,
      address,
    ]);
  });

  test("without JavaScript its sample shows, and in print its controls do not", async () => {
    const plain = await embed(figure(), { javaScriptEnabled: false });
    expect(await plain.locator("main").innerText()).toContain("+ aa + aab + baa - a - bab");
    const page = await embed(figure('theme="dark"'));
    await settled(page);
    await page.emulateMedia({ media: "print" });
    expect(await button(page, "Play").isVisible()).toBe(false);
    expect(await page.locator("svg.figure").isVisible()).toBe(true);
    const paper = await page
      .locator(".playground")
      .evaluate((one) => getComputedStyle(one).backgroundColor);
    expect(paper).toBe("rgb(255, 255, 255)");
  });

  test("it runs under the policy that the manual gives", async () => {
    const [, policy] = /Content-Security-Policy: ([^`]+)/.exec(
      readFileSync("docs/embedding.md", "utf8"),
    );
    const header = `default-src 'none'; ${policy.replace(/\s+/g, " ").replaceAll("https://example.org", library.origin)}`;
    const page = await embed(
      figure('panels="all" step="start"'),
      {},
      { "content-security-policy": header },
    );
    const complaints = [];
    page.on(
      "console",
      (message) => message.text().includes("Content Security") && complaints.push(message.text()),
    );
    await settled(page);
    await button(page, "Export").click();
    await Promise.all([page.waitForEvent("download"), button(page, "PNG").click()]);
    expect(complaints.filter((complaint) => !complaint.includes("favicon"))).toEqual([]);
  });
});

describe("downloads", () => {
  const { budgets } = parse(readFileSync("wasm-pack.toml", "utf8"));
  const weight = (paths) => gzipKilobytes(paths.map((path) => readFileSync(`dist${path}`)));

  test("twenty figures wait until they are in view, then share one download and two workers", async () => {
    library.requested.length = 0;
    const figures = Array.from({ length: 20 }, (_, i) =>
      figure('panels="none"', `+ ${"a".repeat(i + 1)}\n- b`),
    );
    const page = await embed(
      `<div style="height: 200vh"></div><div style="columns: 5">${figures.join("")}</div>`,
      {
        viewport: { width: 1400, height: 1500 },
      },
    );
    await page.waitForLoadState("networkidle");
    expect(library.requested).toEqual(["/site/embed/statefold.js"]);
    expect(weight(library.requested)).toBeLessThan(budgets.loader);
    await page.keyboard.press("End");
    await expect.poll(() => page.locator("svg.figure:has([data-state])").count()).toBe(20);
    expect(library.requested).toEqual([...new Set(library.requested)]);
    expect(page.workers()).toHaveLength(2);
  });

  test("the site's first drawing is within its budget, and Graphviz follows it", async () => {
    const page = await open(host.page(""));
    await page.addInitScript(() => {
      const mark = () => {
        const request = new XMLHttpRequest();
        request.open("GET", "/drawn", false);
        request.send();
      };
      addEventListener("step", mark, { once: true });
    });
    library.requested.length = 0;
    await page.goto(`${site()}index.html`);
    await settled(page);
    await expect.poll(() => library.requested.join()).toMatch(/\/drawn.*layout\.worker/);
    const before = library.requested.slice(0, library.requested.indexOf("/drawn"));
    expect(before.join()).toMatch(/\.wasm/);
    expect(weight(before)).toBeLessThan(budgets["first-drawing"]);
  });
});

describe("the examples", () => {
  test("plain HTML checks its exercise", async () => {
    const page = await open(`${host.origin}/examples/html/index.html`, {
      viewport: { width: 1000, height: 1200 },
    });
    const verdict = () => page.locator("#verdict").innerText();
    await expect.poll(verdict).toContain("wrong about “b”");
    await page.locator("#exercise textarea").fill("+ aa\n+ aab\n+ baa\n- a\n- bab");
    await expect.poll(verdict).toBe("That is it.");
  });

  test("an mdBook shows its figure, and keeps its own keys", async () => {
    cpSync("examples/mdbook", "target/mdbook", { recursive: true });
    execFileSync("mdbook", ["build"], { cwd: "target/mdbook", stdio: "pipe" });
    cpSync("dist/site", "target/mdbook/book/statefold", { recursive: true });
    const page = await open(`${host.origin}/target/mdbook/book/merging.html`);
    await settled(page);
    await button(page, "Back to the start").press("ArrowLeft");
    await expect.poll(() => narration(page)).toContain("Merge");
    await page.getByRole("heading", { name: "Merging states" }).click();
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/bias\.html/);
    await expect.poll(() => stateNames(page)).toHaveLength(3);
  });
});
