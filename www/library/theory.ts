import type { LatticeNode, Reading, SearchSpace, TargetKind } from "../wasm/statefold.js";
import { Automaton, automatonBytes, isTextbook, stateGroups, testResult } from "./automaton.ts";
import type { RegexSyntax, StateReference, TestResult } from "./automaton.ts";
import { isSecond, knownOptions, text } from "./checks.ts";
import { type Source, utf8 } from "./files.ts";
import { core } from "./init.ts";
import { type Sample, sampleBytes } from "./sample.ts";

export type {
  Disagreement,
  LatticeNode,
  Objection,
  SearchSpace,
  TargetKind,
  WordTrace,
} from "../wasm/statefold.js";
export type { CompareOptions, RegexSyntax, StateReference, TestResult } from "./automaton.ts";

/** How a regular expression is read. */
export interface RegexOptions {
  /** By default the programmer's. */
  syntax?: RegexSyntax;
  /** By default letters. */
  reading?: Reading;
  /** Symbols besides those that the expression names. `.` and `[^a]` range over them too. */
  alphabet?: readonly string[];
  /** By default the result is A(L). If false, it has a state for each symbol of the expression. */
  minimal?: boolean;
}

function readsWords(reading: Reading | undefined): boolean {
  return isSecond(reading, "reading", ["letters", "words"]);
}

function texts(values: readonly string[], what: string): string[] {
  return [...values].map((value) => text(value, what));
}

/** Reads an automaton. An error has the `lines` that it is about. */
export function readAutomaton(source: Source): Automaton {
  return new Automaton(core().readAutomaton(utf8(source, "An automaton's text")));
}

function readLanguage(source: string, anyTarget: boolean, options: RegexOptions): Automaton {
  const known = { syntax: true, reading: true, alphabet: true, minimal: true } as const;
  const { syntax, reading, alphabet = [], minimal = true } = knownOptions(options, known);
  return new Automaton(
    core().readLanguage(
      source,
      anyTarget,
      isTextbook(syntax),
      readsWords(reading),
      texts(alphabet, "A symbol"),
      minimal,
    ),
  );
}

/** The automaton that accepts an expression's words, and leaves all others unknown. */
export function readRegex(source: string, options: RegexOptions = {}): Automaton {
  return readLanguage(text(source, "A regular expression"), false, options);
}

/**
 * Reads a test language's name such as `L4`, a machine in any format, or a regular expression.
 * A name gives A(L), and the options are for an expression.
 */
export function readTarget(source: string, options: RegexOptions = {}): Automaton {
  return readLanguage(text(source, "A target"), true, options);
}

/** Which of the three `readTarget` takes a text for. */
export function targetKind(source: string): TargetKind {
  return core().targetKind(text(source, "A target"));
}

/** The automaton of one state that gives every word these classes. */
export function universalAutomaton(
  alphabet: readonly string[],
  classes: readonly string[],
  reading?: Reading,
): Automaton {
  return new Automaton(
    core().universalAutomaton(
      texts(alphabet, "A symbol"),
      readsWords(reading),
      texts(classes, "A class"),
    ),
  );
}

/** PTU(S): a state for each prefix, in shortlex order. Prefixes are the names if all are short. */
export function prefixTree(sample: Sample): Automaton {
  return new Automaton(core().prefixTreeAutomaton(sampleBytes(sample)));
}

/** MCU(S): a path of its own for each example. */
export function maximalCanonical(sample: Sample): Automaton {
  return new Automaton(core().maximalCanonical(sampleBytes(sample)));
}

/** Whether one path for each example can use every transition and final state. */
export function testStructurallyComplete(sample: Sample, automaton: Automaton): TestResult {
  return testResult(
    core().testStructurallyComplete(sampleBytes(sample), automatonBytes(automaton)),
  );
}

/** A tiny sample's lattice, cut down to 25 nodes a row, with the path of each bias through it. */
export function searchSpace(sample: Sample): SearchSpace {
  return core().searchSpace(sampleBytes(sample));
}

/** Every automaton that merges derive from a small one, such as a tiny sample's prefix tree. */
export class Lattice {
  /** One node for each partition of the states, by depth. */
  readonly nodes: readonly LatticeNode[];

  /** Throws if `base` has more than nine states. */
  constructor(readonly base: Automaton) {
    this.nodes = core().latticeNodes(automatonBytes(base));
  }

  /** The automaton of the node at this place. */
  automaton(place: number): Automaton {
    const node = this.nodes[place];
    if (!node) throw new RangeError(`The lattice has no node ${String(place)}.`);
    return this.base.quotient(node.blocks);
  }

  /** The place of the finest partition that keeps each of these groups of states together. */
  find(blocks: readonly (readonly StateReference[])[]): number {
    return core().latticePlace(this.base.bytes, stateGroups(this.base, blocks));
  }
}
