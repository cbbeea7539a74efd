import type { RegexSyntax } from "../library/index.ts";
import { type PlaygroundState, STATE_VERSION } from "../playground/state.ts";
import type { TestName } from "./tests.ts";

/** The operations that need nothing but the machine. Each is a method of `Automaton`. */
export const PLAIN = [
  "determinise",
  "minimise",
  "complete",
  "canonicalDfa",
  "canonicalUfsa",
] as const;

/** States and classes go by their names. */
export type Operation =
  | { name: (typeof PLAIN)[number] }
  | { name: "universal"; classes: string[] }
  | { name: "quotient"; blocks: string[][] }
  | { name: "deterministicMerge"; states: [string, string] };

export type View = "machine" | "canonical" | "compare" | "space";

/** Its `text` is a machine, an expression, a test language's name or a sample. */
export interface TheoryState extends PlaygroundState {
  kind: "theory";
  syntax?: RegexSyntax;
  /** Whether an expression has a state for each symbol, and a sample a path for each example. */
  unmerged?: boolean;
  /** The first `step.scene` of them are applied. The others were undone. */
  operations?: Operation[];
  /** By default the machine, or A(L) and U(L) for a test language. */
  view?: View;
  /** What is typed under "Try a word". */
  word?: string;
  /** What the machine is compared with. By default, itself before any operation. */
  other?: string;
  /** Whether the comparison asks about the second machine. */
  reversed?: boolean;
  /** The test whose witness is lit. */
  witness?: TestName;
  /** Whether states show the labels of Table 5.1. */
  labelled?: boolean;
  /** Whether the machine is also written as an expression. */
  written?: boolean;
}

/** A new text has no `step`, so it is shown as it is. */
export const applied = ({ operations = [], step }: TheoryState): Operation[] =>
  operations.slice(0, step?.scene ?? 0);

export function theoryState(text: string, settings: Partial<TheoryState> = {}): TheoryState {
  return { version: STATE_VERSION, kind: "theory", text, ...settings };
}

/** It is not deterministic and not complete, so there is something to do. */
export const OPENING = theoryState("# Ends in ab\np -a, b-> p\np -a-> q\nq -b-> r\nr: +\n");
