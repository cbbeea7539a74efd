import type {
  Disagreement,
  Objection,
  Picture,
  Reading,
  Table,
  WordTrace,
} from "../wasm/statefold.js";
import { bytesOf, isSecond, knownOptions, natural, rowRange, text } from "./checks.ts";
import type { MachineFormat, Written } from "./files.ts";
import { core } from "./init.ts";

/** A state, by its name or by its number, which is its key in a picture. */
export type StateReference = string | number;

/** A test's answer. A no comes with its reason. */
export type TestResult = { holds: true; witness: null } | { holds: false; witness: Objection };

/** How two automata are compared. */
export interface CompareOptions {
  /** Whether unknown is a value of its own (the default), or counts as `-`. */
  unknown?: "distinct" | "negative";
}

/** What `+` means in a regular expression: one or more, or in textbooks a union. */
export type RegexSyntax = "programmer" | "textbook";

/** @internal */
export function isTextbook(syntax: RegexSyntax | undefined): boolean {
  return isSecond(syntax, "syntax", ["programmer", "textbook"]);
}

/** @internal */
export function testResult(witness: Objection | undefined): TestResult {
  return witness ? { holds: false, witness } : { holds: true, witness: null };
}

function unknownIsNegative(options: CompareOptions): boolean {
  const { unknown } = knownOptions(options, { unknown: true });
  return isSecond(unknown, "unknown", ["distinct", "negative"]);
}

/** @internal The numbers of some groups of states. */
export function stateGroups(
  automaton: Automaton,
  groups: readonly (readonly StateReference[])[],
): number[][] {
  let numbers: Map<string, number> | undefined;
  const number = (state: StateReference): number => {
    if (typeof state !== "string") return natural(state, "A state's number");
    numbers ??= new Map(automaton.stateNames().map((name, at) => [name, at]));
    const found = numbers.get(state);
    if (found === undefined) throw new RangeError(`There is no state “${state}”.`);
    return found;
  };
  return groups.map((group) => group.map(number));
}

/** An unbiased finite state automaton: it gives a word a class, or leaves it unknown. */
export class Automaton {
  /** The number of states. */
  readonly stateCount: number;
  /** What counts as one symbol. */
  readonly reading: Reading;
  /** The symbols, in order. */
  readonly alphabet: readonly string[];
  /** The classes, in order. */
  readonly classes: readonly string[];

  /** Use a learner or a reader. The bytes are the core's own form, which changes between versions. */
  constructor(readonly bytes: Uint8Array) {
    const facts = core().automatonFacts(bytes);
    this.stateCount = facts.size;
    this.reading = facts.reading;
    this.alphabet = facts.alphabet;
    this.classes = facts.classes;
  }

  /** `"+"`, `"-"`, a class's name, or `null` if the word is unknown. */
  classify(word: string): string | null {
    return core().classify(this.bytes, text(word, "A word")) ?? null;
  }

  /** The states and arrows to draw: all of them, or of a large machine those near the start. */
  picture(): Picture {
    return core().automatonPicture(this.bytes);
  }

  /** Up to `count` rows of the transition table, from row `first` on. */
  table(first = 0, count = this.stateCount): Table {
    return core().automatonTable(this.bytes, ...rowRange(first, count));
  }

  /** The automaton as a text in this format, by default the typed form. */
  write(format: MachineFormat = "text"): string {
    return this.export(format).text;
  }

  /** Like `write`, with notes on what the format could not hold. */
  export(format: MachineFormat = "text"): Written {
    return core().writeAutomaton(this.bytes, text(format, "A format"));
  }

  /** A regular expression for the words of one class, by default the accepted ones. */
  toRegex(options: { class?: string; syntax?: RegexSyntax } = {}): string {
    const { class: name = "+", syntax } = knownOptions(options, { class: true, syntax: true });
    return core().writeRegex(this.bytes, text(name, "A class"), isTextbook(syntax));
  }

  /** Every class of a word. Unlike `classify`, it works on an inconsistent automaton too. */
  classesOf(word: string): string[] {
    return core().classesOf(this.bytes, text(word, "A word"));
  }

  /** A path for each class of a word, or else a path that gets as far as any does. */
  trace(word: string): WordTrace {
    return core().traceWord(this.bytes, text(word, "A word"));
  }

  /** Each state's name, by its number. */
  stateNames(): string[] {
    return core().stateNames(this.bytes);
  }

  /** By state number, the classes that a state's tails reach (Table 5.1). */
  labels(): string[][] {
    return core().stateLabels(this.bytes) as string[][];
  }

  /** Whether no state has two moves on one symbol. */
  isDeterministic(): boolean {
    return this.testDeterministic().holds;
  }

  /** A deterministic automaton that gives every word the same classes. */
  determinise(): Automaton {
    return new Automaton(core().determinise(this.bytes));
  }

  /** The smallest such automaton. Unknown stays apart from rejected. */
  minimise(): Automaton {
    return new Automaton(core().minimise(this.bytes));
  }

  /** Algorithm 5.1: the complete automaton that rejects whatever this one does not accept. */
  complete(): Automaton {
    return new Automaton(core().completeAutomaton(this.bytes));
  }

  /** A(L): the smallest DFA for the accepted language. */
  canonicalDfa(): Automaton {
    return new Automaton(core().canonicalDfa(this.bytes));
  }

  /** U(L): the smallest complete automaton for the accepted language. */
  canonicalUfsa(): Automaton {
    return new Automaton(core().canonicalUfsa(this.bytes));
  }

  /** Makes each block of states one state. States in no block stay as they are. */
  quotient(blocks: readonly (readonly StateReference[])[]): Automaton {
    return new Automaton(core().quotient(this.bytes, stateGroups(this, blocks)));
  }

  /** Makes two states one, which can make the automaton non-deterministic. */
  merge(first: StateReference, second: StateReference): Automaton {
    return this.quotient([[first, second]]);
  }

  /** Merges two states, and then all that determinism forces. The result may be inconsistent. */
  deterministicMerge(first: StateReference, second: StateReference): Automaton {
    const [left = 0, right = 0] = stateGroups(this, [[first, second]]).flat();
    return new Automaton(core().deterministicMerge(this.bytes, left, right));
  }

  /** The first word in shortlex order on which the two differ, or `null` if there is none. */
  difference(other: Automaton, options: CompareOptions = {}): Disagreement | null {
    return (
      core().automatonDifference(this.bytes, automatonBytes(other), unknownIsNegative(options)) ??
      null
    );
  }

  /** The first `count` words in shortlex order on which the two differ. */
  disagreements(other: Automaton, count: number, options: CompareOptions = {}): Disagreement[] {
    return core().disagreements(
      this.bytes,
      automatonBytes(other),
      unknownIsNegative(options),
      natural(count, "A count"),
    );
  }

  /** Like `isDeterministic`, with two such moves as the witness. */
  testDeterministic(): TestResult {
    return testResult(core().testDeterministic(this.bytes));
  }

  /** Whether no word has two classes. */
  testConsistent(): TestResult {
    return testResult(core().testConsistent(this.bytes));
  }

  /** Whether every word has exactly one class. */
  testComplete(): TestResult {
    return testResult(core().testComplete(this.bytes));
  }

  /** Whether it gives each word every class that `other` does. */
  testExtends(other: Automaton): TestResult {
    return testResult(core().testExtends(this.bytes, automatonBytes(other)));
  }

  /** Whether it is consistent and extends `other`. */
  testConsistentlyExtends(other: Automaton): TestResult {
    return testResult(core().testConsistentlyExtends(this.bytes, automatonBytes(other)));
  }

  /** Whether it is complete and extends `other`. */
  testCompletelyExtends(other: Automaton): TestResult {
    return testResult(core().testCompletelyExtends(this.bytes, automatonBytes(other)));
  }

  /** Whether it is a quotient of `other`. */
  testCovers(other: Automaton): TestResult {
    return testResult(core().testCovers(this.bytes, automatonBytes(other)));
  }

  /** Whether it is consistent and covers `other`. */
  testConsistentlyCovers(other: Automaton): TestResult {
    return testResult(core().testConsistentlyCovers(this.bytes, automatonBytes(other)));
  }
}

/** @internal */
export function automatonBytes(automaton: Automaton): Uint8Array {
  return bytesOf(automaton, Automaton, "an automaton");
}
