import {
  Lattice,
  init,
  maximalCanonical,
  prefixTree,
  readAutomaton,
  readRegex,
  readSample,
  readTarget,
  targetKind,
  testStructurallyComplete,
  universalAutomaton,
} from "statefold";
import { beforeAll, expect, test } from "vitest";

beforeAll(() => init());

test("expressions match what JavaScript's match", () => {
  const words = [""];
  for (let at = 0; at < 121; at++) words.push(...[..."abc"].map((last) => words[at] + last));
  for (const source of [
    "(ab*)+c?",
    "^[a-b]{2,3}$",
    "(a|)(?:b|c){2,}",
    "[^a].*?b",
    "(a*b?){0,2}",
    "a+?|c{0}",
    "((a|b*)*c)*",
  ]) {
    const automaton = readRegex(source, { alphabet: ["a", "b", "c"] });
    const native = new RegExp(`^(?:${source})$`);
    expect(words.filter((word) => automaton.classify(word))).toEqual(
      words.filter((word) => native.test(word)),
    );
  }
});

test("expressions come back tidy, in either syntax and reading", () => {
  for (const source of ["(ab)*", "a*b", "(aa)*ba*", "a+", "[a-f]*"])
    expect(readRegex(source).toRegex()).toBe(source);
  expect(readRegex("(a + b)*", { syntax: "textbook" }).toRegex()).toBe("(a|b)*");
  expect(readRegex("(open close)*", { reading: "words" }).toRegex()).toBe("(open close)*");
});

test("errors name the place or the limit", () => {
  expect(() => readRegex("ab(c")).toThrow(/column 3.*never closed/);
  expect(() => readRegex("a + b")).toThrow(/textbook/);
  expect(() => readRegex("(".repeat(5000))).toThrow(/limit of 100/);
  expect(() => readRegex("((a{999}){999}){999}")).toThrow(/limit of 1,000,000/);
  expect(() => readRegex("(a|b)*a(a|b){30}")).toThrow(/Determinising.*limit/);
  expect(() => readAutomaton("0 -a-> 1\n1 +")).toThrow(/^Line 2/);
  expect(() => readAutomaton("start: q\nq -a-> q")).toThrow(/first state named/);
  expect(() => new Lattice(readRegex("a{9}"))).toThrow(/limit of 9 states/);
});

test("a typed machine has its operations and witnesses", () => {
  const m = readAutomaton("p -a, b-> p\np -λ-> q\nq -a-> r\nr: +");
  expect(m.isDeterministic()).toBe(false);
  expect(m.minimise().difference(readRegex("(a|b)*a"))).toBeNull();
  expect(m.difference(m.canonicalUfsa())).toEqual({ word: "", left: [], right: ["-"] });
  expect(m.disagreements(m.complete(), 3, { unknown: "negative" })).toEqual([]);
  expect(m.testComplete().witness).toEqual({ kind: "unknown", word: "" });
  expect(m.merge("p", "r").testCovers(m).holds).toBe(true);
  expect(m.deterministicMerge("p", "q").write()).toBe("p -a-> p\np -b-> p\np: +\n");
  expect(m.labels()).toEqual([["+"], ["+"], ["+"]]);
  expect(() => m.merge(0, 7)).toThrow(/no state number 7/);
});

test("a sample has its automata and its lattice", () => {
  const sample = readSample("+ aa\n- a");
  expect(maximalCanonical(sample).stateCount).toBe(4);
  expect(
    testStructurallyComplete(sample, universalAutomaton(["a", "b"], ["+", "-"])).witness,
  ).toEqual({ kind: "unusedTransition", from: "0", symbol: "b", to: "0" });
  const lattice = new Lattice(prefixTree(sample));
  const place = lattice.find([["λ", "aa"]]);
  expect(lattice.nodes.filter((node) => node.border)).toEqual([lattice.nodes[place]]);
  expect(lattice.automaton(place).toRegex()).toBe("(aa)*");
});

test("a target is a name, an expression or a machine in any format", () => {
  const pairs = readRegex("(ab)*");
  const files = ["text", "json", "dot", "jflap"].map((format) => [pairs.write(format), "machine"]);
  for (const [text, kind] of [["L2", "language"], ["(ab)*", "regex"], ...files]) {
    expect(targetKind(text)).toBe(kind);
    // JFLAP has no “unknown”, so its states that are not final reject.
    const unknown = text.startsWith("<") ? "negative" : "distinct";
    expect(readTarget(text).difference(pairs, { unknown })).toBeNull();
  }
  expect(readTarget("a+b", { syntax: "textbook" }).classify("b")).toBe("+");
  expect(() => readTarget("+ ab\n- a")).toThrow("a sample");
});
