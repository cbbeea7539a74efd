// The worker's side of the tests: which are run, and where a witness lies in a drawing.
import { stateGroups } from "../library/automaton.ts";
import {
  type Automaton,
  type Disagreement,
  type Objection,
  type Sample,
  testStructurallyComplete,
} from "../library/index.ts";
import type { Path } from "../wasm/statefold.js";
import { type Attempt, attempt } from "../workers/problem.ts";

const PROPERTIES = {
  deterministic: "testDeterministic",
  consistent: "testConsistent",
  complete: "testComplete",
} as const;

const RELATIONS = {
  extends: "testExtends",
  consistentlyExtends: "testConsistentlyExtends",
  completelyExtends: "testCompletelyExtends",
  covers: "testCovers",
  consistentlyCovers: "testConsistentlyCovers",
} as const;

export type TestName = keyof typeof PROPERTIES | keyof typeof RELATIONS | "same" | "structural";
export type Witness = Objection | (Disagreement & { kind: "differs" });
/** Its value is `null` for yes. A test that passes its cap has a problem instead. */
export type Finding = Attempt<Witness | null> & { test: TestName };

/** What is lit in one drawing. */
export interface Light {
  paths: Path[];
  selected: number[];
}

export const DARK: Light = { paths: [], selected: [] };

function finding(test: string, run: () => Witness | null): Finding {
  return { test: test as TestName, ...attempt(run) };
}

export function properties(machine: Automaton): Finding[] {
  return Object.entries(PROPERTIES).map(([test, method]) =>
    finding(test, () => machine[method]().witness),
  );
}

/** How `first` stands to `second`, and to the sample that `second` was built from, if any. */
export function relations(first: Automaton, second: Automaton, sample?: Sample): Finding[] {
  const differs = (): Witness | null => {
    const found = first.difference(second);
    return found && { kind: "differs", ...found };
  };
  return [
    sample
      ? finding("structural", () => testStructurallyComplete(sample, first).witness)
      : finding("same", differs),
    ...Object.entries(RELATIONS).map(([test, method]) =>
      finding(test, () => first[method](second).witness),
    ),
  ];
}

export function wordLight(machine: Automaton, word: string): Light {
  return { paths: attempt(() => machine.trace(word)).value?.paths ?? [], selected: [] };
}

/** Where a witness lies in the machine that was asked about or, if `isSecond`, in the other. */
export function witnessLight(machine: Automaton, witness: Witness, isSecond: boolean): Light {
  if ("word" in witness) return wordLight(machine, witness.word);
  if (witness.kind === "noChoice" || isSecond !== (witness.kind === "unmatched")) return DARK;
  if ("state" in witness)
    return { paths: [], selected: stateGroups(machine, [[witness.state]]).flat() };
  const arrows = [witness.to].flat().map((to) => [witness.from, to]);
  const paths = stateGroups(machine, arrows).map((states) => ({ class: undefined, states }));
  return { paths, selected: paths[0]!.states.slice(0, 1) };
}
