import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  accessibilityViolations,
  button,
  drop,
  narration,
  sampleBox,
  settled,
  stateNames,
  useSite,
} from "./harness.js";
import { notice, saved, stateOf, useHost } from "./host.js";

const open = useSite();
const library = useHost("dist");
const host = useHost();

const pack = (json) => `#state=${deflateSync(json).toString("base64url")}`;
const link = (fields) =>
  pack(JSON.stringify({ version: 1, kind: "automata", text: "+ a\n- b", ...fields }));

/** With much that HTML, Markdown and addresses would like to alter. */
const AWKWARD = {
  version: 1,
  kind: "automata",
  text: "# <b>&amp; 'é' 中</statefold-playground>\n\nnoun: ab\nverb: b\nnoun: abb",
  options: { bias: { class: "noun" }, prune: true },
  word: '"a"',
  rivals: [{ method: "sm1" }],
  step: { scene: 1, beat: 0 },
};

async function opened(path, options) {
  const page = await open(path, options);
  await settled(page);
  return page;
}

describe("links", () => {
  test("a copied link holds the whole state", async () => {
    const page = await opened(link(AWKWARD), {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await button(page, "Share").click();
    await page.getByText("Copy a link").click();
    await expect.poll(() => notice(page)).toContain("copied");
    const other = await opened(await page.evaluate(() => navigator.clipboard.readText()));
    expect(await stateOf(other)).toEqual(AWKWARD);
    expect(await narration(other)).toBe(await narration(page));
  });

  test("a link keeps a person's answers", async () => {
    const page = await opened(
      `transducers.html#${new URLSearchParams({ text: "a -> x\naa -> xx" })}`,
    );
    await page.getByRole("button", { name: /^Yes/ }).click();
    await expect.poll(async () => (await stateOf(page)).answers).toHaveLength(1);
    await settled(page);
    const other = await opened(
      await page.locator("statefold-playground").evaluate((one) => one.link()),
    );
    expect((await stateOf(other)).answers).toEqual((await stateOf(page)).answers);
    expect(await narration(other)).toBe(await narration(page));
  });

  test.each(["#", "?"])("plain parameters work after %s", async (mark) => {
    const parameters = new URLSearchParams({ text: "+ ab\n- a", bias: "negative", step: "start" });
    const page = await opened(`index.html${mark}${parameters}`);
    expect(await stateOf(page)).toMatchObject({ text: "+ ab\n- a", options: { bias: "negative" } });
    expect(await stateNames(page)).toEqual(["a", "ab", "λ"]);
  });

  test("work on a link survives a reload, and never replaces the visitor's own", async () => {
    const page = await opened();
    const home = page.url();
    await sampleBox(page).fill("+ mine");
    await page.goto(home + link({}));
    await expect.poll(() => sampleBox(page).inputValue()).toBe("+ a\n- b");
    await sampleBox(page).fill("+ theirs");
    await page.reload();
    await expect.poll(() => sampleBox(page).inputValue()).toBe("+ theirs");
    const tab = await page.context().newPage();
    await tab.goto(home);
    await expect.poll(() => sampleBox(tab).inputValue()).toBe("+ mine");
    await button(page, "Go back to it").click();
    await expect.poll(() => sampleBox(page).inputValue()).toBe("+ mine");
  });

  test("a bad link says why, and leaves a page that works", async () => {
    const page = await opened();
    const home = page.url();
    for (const [fragment, message] of [
      [link({}).slice(0, -6), "It is damaged"],
      ["#state=%%%", "It is damaged"],
      [pack("[1]"), "does not hold"],
      [pack(`{"version":1,"x":${"[".repeat(5000)}${"]".repeat(5000)}}`), "does not hold"],
      [link({ text: "a".repeat(20_000_000) }), "limit of 2 MB"],
      [link({ version: 2 }), "another version"],
      [link({ kind: "constructor" }), "no playground of the kind"],
      [link({ text: 5 }), "“text”"],
      [link({ options: null }), "“options”"],
      [link({ step: { scene: -1, beat: "x" } }), "“step”"],
      [link({ options: { method: "constructor" } }), "settings were damaged"],
      [link({ view: "target", target: 7 }), "settings were damaged"],
      [link({ view: "compare", rivals: [null] }), "settings were damaged"],
    ]) {
      await page.goto(home + fragment);
      await expect.poll(() => notice(page), { message }).toContain(message);
      await button(page, "Dismiss").click();
      await settled(page);
    }
  });
});

test("work too large for a link is saved as a file, which opens again", async () => {
  const word = (i) => createHash("sha512").update(`${i}`).digest("base64url");
  const text = `${Array.from({ length: 450 }, (_, i) => `# ${word(i)}`).join("\n")}\n+ a\n- b`;
  const page = await opened(link({ options: { bias: "none" } }));
  await drop(page, "large.txt", text);
  await expect.poll(() => notice(page)).toContain("Opened");
  const file = await saved(page, "Share", "Copy a link");
  expect(await notice(page)).toContain("too large for a link");
  const other = await opened();
  await drop(other, file.name, file.text);
  await expect.poll(() => stateOf(other)).toMatchObject({ text, options: { bias: "none" } });
  await drop(other, file.name, file.text.slice(0, 200));
  await expect.poll(() => notice(other)).toContain("damaged");
});

test("both snippets of the dialog show the same state on another site", async () => {
  const page = await opened(`${library.origin}/site/index.html${link(AWKWARD)}`);
  await button(page, "Share").click();
  await page.getByText("Embed in a page…").click();
  await page.getByLabel("In a page, show").selectOption("Picture, player and sentence");
  const snippet = (name) => page.getByRole("textbox", { name }).inputValue();
  await expect.poll(() => snippet("Frame")).toContain("panels=story+player");
  expect(await snippet("Element")).not.toContain("\n\n");
  const sandboxed = (await snippet("Frame")).replace("<iframe", '<iframe sandbox="allow-scripts"');
  const notes = await opened(
    host.page(`<!doctype html><meta charset="utf-8">${await snippet("Element")}${sandboxed}`),
  );
  for (const figure of [notes, notes.frameLocator("iframe")]) {
    await settled(figure);
    expect(await stateOf(figure)).toEqual(AWKWARD);
    expect(await sampleBox(figure).isVisible()).toBe(false);
  }
});

test("axe finds nothing in the Export menu or the dialog", async () => {
  const page = await opened();
  await button(page, "Export").click();
  expect(await accessibilityViolations(page)).toEqual([]);
  await button(page, "Share").click();
  await page.getByText("Embed in a page…").click();
  await page.getByRole("dialog").waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("the offline file learns and lays out from a disk, and asks for nothing", async () => {
  const page = await opened();
  const file = await saved(page, "Share", "Download statefold");
  const folder = mkdtempSync(`${tmpdir()}/statefold-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/${file.name}`, file.bytes);
  const [address, requested] = [pathToFileURL(`${folder}/${file.name}`).href, []];
  page.on(
    "request",
    (request) => /^(blob|data):/.test(request.url()) || requested.push(request.url()),
  );
  await page.goto(address);
  await sampleBox(page).fill("+ aaa\n+ aaaaaa\n- a\n- aa\n- aaaa");
  await expect.poll(() => stateNames(page)).toEqual(["a", "aa", "λ"]);
  expect((await saved(page, "Export", "DOT")).text).toContain("digraph");
  expect(requested).toEqual([address]);
  expect(file.text).toContain("Eclipse Public License");
});
