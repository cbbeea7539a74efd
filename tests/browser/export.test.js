import {
  init,
  learnAutomaton,
  readAutomaton,
  readPairs,
  readSample,
  readTransducer,
} from "statefold";
import { beforeAll, expect, test } from "vitest";
import { workedSolution } from "../../dist/package/solution.js";
import { button, drop, narration, sampleBox, settled, stateNames, useSite } from "./harness.js";
import { notice, saved, stateOf } from "./host.js";

const open = useSite();
beforeAll(() => init());

const TEXT = "+ aa\n+ aab\n+ baa\n- a\n- bab\n";

async function opened(parameters = {}, options = {}) {
  const page = await open(`#${new URLSearchParams({ text: TEXT, ...parameters })}`, options);
  await settled(page);
  return page;
}

const exported = (page, group, format) => saved(page, "Export", format, group);

test("a step's picture is saved as SVG, PNG and TikZ, light even from a dark page", async () => {
  const page = await opened({ text: "+ <&\n+ <<\n- <", step: "1.1" }, { colorScheme: "dark" });
  const names = await stateNames(page);
  const [svg, png, tikz] = [
    await exported(page, "This picture", "SVG"),
    await exported(page, "This picture", "PNG"),
    await exported(page, "This picture", "TikZ"),
  ];
  const drawn = await page.evaluate((text) => {
    const image = new DOMParser().parseFromString(text, "image/svg+xml");
    const names = [...image.querySelectorAll("text.name")];
    return {
      names: names.map((name) => name.textContent).sort(),
      ink: names[0].getAttribute("fill"),
      width: Number(image.documentElement.getAttribute("width")),
    };
  }, svg.text);
  expect(drawn).toMatchObject({ names, ink: "#1c1f26" });
  expect(svg.text).not.toMatch(/var\(|color\(|<style/);
  expect([png.bytes.toString("latin1", 1, 4), png.bytes.readUInt32BE(16)]).toEqual([
    "PNG",
    3 * drawn.width,
  ]);
  expect(tikz.text.match(/\\node\[state/g)).toHaveLength(names.length);
});

test("the learned machine and the sample come back from each format, with what was lost", async () => {
  const page = await opened({ step: "start", bias: "positive" });
  const [sample, machine] = [
    readSample(TEXT),
    learnAutomaton(readSample(TEXT), { bias: "positive" }),
  ];
  for (const format of ["Text", "JSON", "DOT", "AT&T", "JFLAP"]) {
    const { text } = await exported(page, "The learned machine", format);
    expect(readAutomaton(text).difference(machine, { unknown: "negative" }), format).toBeNull();
  }
  await exported(page, "The sample", "Abbadingo");
  expect(await notice(page)).toContain(sample.export("abbadingo").notes[0]);
  for (const format of ["Text", "CSV", "TSV", "JSON"])
    expect(readSample((await exported(page, "The sample", format)).text).write(), format).toBe(
      sample.write(),
    );
});

test("the worked solution has the page's sentences, and is the package's too", async () => {
  const page = await opened({ step: "1.1" });
  const markdown = await exported(page, "The steps", "Markdown");
  expect(await narration(page)).toContain("a slides onto λ and takes its arrows along.");
  expect(markdown.text).toContain("`a` slides onto `λ` and takes its arrows along.");
  expect(markdown.text).toContain("2. **Merge `a` into `λ`? No.**");
  expect(markdown.text).toBe(workedSolution(readSample(TEXT)));
  expect((await exported(page, "The steps", "LaTeX")).text).toBe(
    workedSolution(readSample(TEXT), {}, "latex"),
  );
});

test("a worked solution names its method, and ends in the states that its steps name", () => {
  const solution = workedSolution(readSample(TEXT));
  expect(solution).toContain("Method: All at once (Algorithm 5.2). Bias: both.");
  expect(solution.split("```").at(-2).trim().split("\n").sort()).toEqual(
    ["λ -a-> a", "λ -b-> λ", "a -a-> λ", "a -b-> a", "λ: +", "a: -"].sort(),
  );
  expect(solution).not.toContain("goes back to its place");
});

test("the package tells a transducer's run too, as far as its first open question", () => {
  const pairs = readPairs("a -> x\naa -> xx");
  expect(workedSolution(pairs, { method: "ostia" })).toContain("0 -a/{x}-> 0");
  expect(workedSolution(pairs, { oracle: [] }).split("\n## ").at(-1)).toContain("?");
});

test("a transducer's solution names its method, and says what was asked and folded", () => {
  const target = readTransducer("0 -a/{x}-> 0\n0 #{λ}");
  const solution = workedSolution(readPairs("λ -> λ\na -> x\naa -> xx\naaa -> xxx\nb -> y"), {
    oracle: target,
  });
  expect(solution).toContain("Method: SDT learner");
  expect(solution).toMatch(/Question 1: Can `.+` become `.+`\? (Yes|No)\./);
  expect(solution).toContain("`aa` folds into `λ`.");
  for (const step of solution.match(/^\d+\. .*/gm)) {
    const sentences = step.split(/(?<=\.) /);
    expect(sentences).toEqual([...new Set(sentences)]);
  }
});

test("a worked solution is capped, and keeps a user's text as text", () => {
  const words = Array.from(
    { length: 200 },
    (_, i) => `${(i * i) % 7 < 3 ? "+" : "-"} ${i.toString(2)}`,
  );
  const long = workedSolution(readSample(words.join("\n")), { bias: "none", method: "sm1" });
  expect(long).toMatch(/Stages left out here: [\d,]+\.\n\n## Learned/);
  expect(long.match(/^\d+\. /gm).length).toBeLessThanOrEqual(500);
  const odd = readSample("<i>: \\input `\nb: \\input \\input");
  expect(workedSolution(odd, {}, "latex")).not.toContain("\\input");
  expect(workedSolution(odd).replace(/```[^]*?```/g, "")).not.toContain("<i>");
});

test("nothing is exported from an earlier run while the sample is wrong", async () => {
  const page = await opened();
  await sampleBox(page).fill("+ a\n- a");
  await page.locator(".problem").waitFor();
  await button(page, "Export").click();
  await button(page, "DOT").click();
  await expect.poll(() => notice(page)).toContain("machine.dot was not saved");
});

test("a file is opened by its content, or refused with the reason", async () => {
  const page = await opened();
  const choose = (name, buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await choose("sheet.txt", Buffer.from("\ufeffword\tlabel\r\né\tyes\r\n", "utf16le"));
  await expect.poll(() => sampleBox(page).inputValue()).toBe("word\tlabel\né\tyes\n");
  await choose("old.csv", Buffer.from("é,1\n", "latin1"));
  await expect.poll(() => notice(page)).toContain("not in UTF-8");
  await choose("book.xlsx", Buffer.from("PK\x03\x04\0\0"));
  await expect.poll(() => notice(page)).toContain("not a text file");
  const dot = readAutomaton("0 -a-> 0\n0: +").write("dot");
  await drop(page, "sample.txt", dot);
  await expect.poll(() => stateOf(page)).toMatchObject({ kind: "theory", text: dot });
  await expect.poll(() => stateNames(page)).toHaveLength(1);
  expect((await exported(page, "This picture", "TikZ")).text).toContain("loop above");
  await drop(page, "data.csv", "a -> x\naa -> xx\n");
  await expect.poll(() => stateOf(page)).toMatchObject({ kind: "transducers", target: "" });
  const jflap = readTransducer("0 -a/{x}-> 0\n0 #{λ}").write("jflap");
  await drop(page, "mealy.jff", jflap);
  await expect
    .poll(() => stateOf(page))
    .toMatchObject({ text: "a -> x\naa -> xx\n", target: jflap });
  await expect
    .poll(() => page.locator("statefold-playground").evaluate((one) => one.translations("aaa")))
    .toEqual(["xxx"]);
  expect((await exported(page, "The steps", "Markdown")).text).toContain("0 -a/{x}-> 0");
});
