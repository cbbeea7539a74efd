import { readFileSync } from "node:fs";
import * as statefold from "statefold";
import { beforeAll, expect, test } from "vitest";

const { exportTikz, readAutomaton, readPairs, readSample, readTransducer, recognise } = statefold;
const readers = {
  sample: readSample,
  pairs: readPairs,
  automaton: readAutomaton,
  transducer: readTransducer,
};
const machineFormats = ["text", "json", "dot", "jflap", "att"];
const manual = readFileSync(new URL("../../docs/formats.md", import.meta.url), "utf8");

beforeAll(() => statefold.init());

test("the manual's files are what it says, and are read", () => {
  const files = [...manual.matchAll(/^```(\w+) (\w+)\n(.*?)^```/gms)];
  expect(files.length).toBeGreaterThan(10);
  for (const [, format, kind, text] of files) {
    expect(recognise(text), text).toEqual({ kind, format });
    expect(readers[kind](text).write()).not.toBe("");
  }
});

test("the manual's code gives what its comments say", () => {
  const [, code] = manual.match(/^```js\n(.*?)^```/ms);
  const checked = code.replace(/^(.*); \/\/ (.*)$/gm, "expect($1).toEqual($2);");
  expect.assertions(2);
  new Function("expect", ...Object.keys(statefold), checked)(expect, ...Object.values(statefold));
});

test.each([
  ["sample", "+ 0 17\n- λ\n? 1", ["text", "json", "csv", "tsv", "abbadingo"]],
  ["pairs", "0 -> é | λ1\n00 -> λ", ["text", "json", "csv", "tsv"]],
  ["automaton", "0 -é-> 1\n1 -<-> 0\n0: -\n1: +", machineFormats],
  ["transducer", "0 -a/x-> 0\n0 -b/λ-> 0\n0 #{λ}", machineFormats],
])("each export of a %s is recognised and read back", (kind, typed, formats) => {
  const value = readers[kind](typed);
  for (const format of formats) {
    expect(recognise(value.write(format))).toEqual({ kind, format });
    expect(readers[kind](value.write(format)).write()).toBe(value.write());
  }
});

test("errors name the line, the file's kind, or the formats on offer", () => {
  expect(() => readSample("word,label\na,")).toThrow(expect.objectContaining({ line: 2 }));
  expect(() => readAutomaton("+ a")).toThrow("This is a sample");
  expect(() => readSample("+ a").write("dot")).toThrow("Choose one of text, json, csv");
  expect(recognise("hello")).toBeNull();
});

test("a picture becomes TikZ at the given places, with its roles as styles", () => {
  const picture = readAutomaton("0 -a-> 1\n1: +").picture();
  picture.states[1].role = "candidate";
  const places = new Map([
    [0, { x: 10, y: 0 }],
    [1, { x: 82.2, y: 0 }],
  ]);
  expect(exportTikz(picture, places).text).toContain(
    "\\node[state, accepting, candidate] (s1) at (2.5, 0.0) {1};",
  );
  expect(() => exportTikz(picture, new Map())).toThrow("has no place");
});

test.each([3, 700])("a sample of %i symbols is decoded from its bytes", (count) => {
  const sample = readSample(`+ ${Array.from({ length: count }, (_, at) => at).join(" ")}`);
  expect(new statefold.Sample(sample.bytes.slice()).write()).toBe(sample.write());
});

test("a file's bytes are read like its text, and other encodings are refused", () => {
  for (const [read, text] of [
    [readSample, "+ a\n- é"],
    [readPairs, "a -> x\nb -> é"],
    [readAutomaton, "0 -a-> 1\n1 -é-> 0"],
    [readTransducer, "0 #{x}\n0 -a/{é}-> 0"],
  ]) {
    expect(read(Buffer.from(text)).write()).toBe(read(text).write());
    expect(() => read(Buffer.from(text, "latin1"))).toThrow(/Line 2: this is not UTF-8/);
  }
});
