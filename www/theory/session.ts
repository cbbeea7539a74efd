// The worker's side of the theory playground.
import type { Automaton, Picture, RegexSyntax, Table, WordTrace } from "../library/index.ts";
import { core } from "../library/init.ts";
import type { GalleryEntry } from "../wasm/statefold.js";
import { type Attempt, attempt, type Problem } from "../workers/problem.ts";
import {
  History,
  type Input,
  readInput,
  remembered,
  type Source,
  testLanguages,
} from "./machines.ts";
import { applied, type TheoryState, type View } from "./state.ts";
import {
  DARK,
  type Finding,
  type Light,
  properties,
  relations,
  type TestName,
  witnessLight,
  wordLight,
} from "./tests.ts";

/** One drawing. */
export interface Panel extends Light {
  picture: Picture;
  classes: readonly string[];
}

export interface Expression {
  name: string;
  written: Attempt<string>;
}

/** Everything that the page shows of one state. */
export interface Report {
  source: Source;
  /** What a test language’s words are. */
  description?: string;
  view: View;
  /** The machine, A(L) and U(L), or the two that are compared. */
  panels: Panel[];
  findings: Finding[];
  /** The test whose witness is lit. */
  lit?: TestName;
  /** Why an operation, or the view, has no result. */
  failure?: string;
  other?: { source?: Source; problem?: Problem };
  tried?: Attempt<WordTrace>;
  expressions?: Expression[];
}

type Scene = Pick<Report, "findings" | "other"> & { machines: Automaton[] };

/** The most classes that are written as expressions. */
const MOST_EXPRESSIONS = 6;
/** How many states at the end of a path a large machine is drawn around. */
const FOCUS = 12;

function expressions(machine: Automaton, syntax: RegexSyntax | undefined): Expression[] {
  return machine.classes
    .slice(0, MOST_EXPRESSIONS)
    .map((name) => ({ name, written: attempt(() => machine.toRegex({ class: name, syntax })) }));
}

function panel(machine: Automaton, light: Light, focus: number[], labelled = false): Panel {
  const lit = [...light.selected, ...light.paths.flatMap(({ states }) => states.slice(-FOCUS))];
  const around = Uint32Array.from(focus.length > 0 ? focus : lit.slice(0, 2 * FOCUS));
  const picture = core().theoryPicture(machine.bytes, around, labelled);
  return { ...light, picture, classes: machine.classes };
}

export class TheorySession {
  #machine?: Automaton;
  readonly #read = remembered(readInput);
  readonly #readOther = remembered(readInput);
  readonly #history = remembered((start: Automaton) => new History(start));
  readonly #properties = remembered(properties);
  readonly #relations = remembered(relations);
  readonly #expressions = remembered(expressions);
  readonly #canonical = remembered((machine: Automaton) =>
    attempt(() => [machine.canonicalDfa(), machine.canonicalUfsa()]),
  );

  #comparison(machine: Automaton, typed: Input, state: TheoryState): Scene {
    const { other: text, syntax, unmerged, reversed } = state;
    const { value: other, problem } = attempt(() =>
      text?.trim() ? this.#readOther(text, syntax, unmerged) : typed,
    );
    if (!other) return { machines: [machine], findings: [], other: { problem } };
    return {
      machines: [machine, other.machine],
      findings: reversed
        ? this.#relations(other.machine, machine, undefined)
        : this.#relations(machine, other.machine, other.sample),
      other: { source: other.source },
    };
  }

  #scene(view: View, machine: Automaton, typed: Input, state: TheoryState): Scene {
    if (view === "compare") return this.#comparison(machine, typed, state);
    if (view === "machine") return { machines: [machine], findings: this.#properties(machine) };
    const machines = view === "canonical" ? this.#canonical(machine).value : undefined;
    return { machines: machines ?? [], findings: [] };
  }

  #report(state: TheoryState, focus: number[][]): Report {
    const { text, syntax, unmerged, word, labelled, reversed } = state;
    const typed = this.#read(text, syntax, unmerged);
    const { machine, failure } = this.#history(typed.machine).after(applied(state));
    const view = state.view ?? (typed.source === "language" ? "canonical" : "machine");
    const { machines, findings, other } = this.#scene(view, machine, typed, state);
    const lit = findings.find(({ test, value }) => test === state.witness && value);
    const light = (shown: Automaton, at: number): Light => {
      if (!lit?.value) return word ? wordLight(shown, word) : DARK;
      // That witness is a state of MCU(S), which is not the drawing unless it is unmerged.
      if (lit.test === "structural" && lit.value.kind === "unmatched" && !unmerged) return DARK;
      return witnessLight(shown, lit.value, view === "compare" && at === (reversed ? 0 : 1));
    };
    this.#machine = machine;
    return {
      source: typed.source,
      description: typed.description,
      view,
      panels: machines.map((shown, at) =>
        panel(shown, light(shown, at), focus[at] ?? [], labelled),
      ),
      findings,
      lit: lit?.test,
      failure:
        failure ?? (view === "canonical" ? this.#canonical(machine).problem?.message : undefined),
      other,
      tried: word ? attempt(() => machine.trace(word)) : undefined,
      expressions: state.written ? this.#expressions(machine, syntax) : undefined,
    };
  }

  /** `focus` has, for each drawing, the states that a large machine is drawn around. */
  look(state: TheoryState, focus: number[][]): Attempt<Report> {
    return attempt(() => this.#report(state, focus));
  }

  table(first: number, count: number): Table | undefined {
    return this.#machine?.table(first, count);
  }

  /** The current machine in the typed form. */
  write(): string | undefined {
    return this.#machine?.write();
  }

  languages(): GalleryEntry[] {
    return testLanguages();
  }

  dispose(): void {
    this.#machine = undefined;
  }
}
