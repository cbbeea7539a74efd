import type { Example } from "../playground/state.ts";
import { TINY_SAMPLE } from "../search-space/tiny.ts";
import { Session } from "../workers/core.ts";
import { OPENING, type TheoryState, theoryState } from "./state.ts";

const EVEN = "even -a-> odd\nodd -a-> even\neven -b-> even\nodd -b-> odd\neven: +\nodd: -\n";

const FIRST: [title: string, description: string, state: TheoryState][] = [
  ["Words that end in ab", "A machine that guesses. Determinise it", OPENING],
  [
    "The third letter from the end",
    "Determinise, and see why it takes eight states",
    theoryState("(a|b)*a(a|b)(a|b)", { unmerged: true }),
  ],
  [
    "A textbook’s expression",
    "Here + means “or”",
    theoryState("(0+1)*00(0+1)*", { syntax: "textbook" }),
  ],
  [
    "More states than it needs",
    "Minimise it, or find the merges yourself",
    theoryState("0 -a-> 1\n1 -a-> 2\n2 -a-> 3\n3 -a-> 0\n0, 2: +\n1, 3: -\n"),
  ],
  [
    "A machine that contradicts itself",
    "One word is both accepted and rejected",
    theoryState("p -a-> q, r\nq -b-> s\nr -b-> r\ns: +\nr: -\n", { witness: "consistent" }),
  ],
  [
    "A prefix tree and its labels",
    "Pick two states, and merge them",
    theoryState("+ aa\n+ aab\n+ baa\n- a\n- bab\n", { labelled: true }),
  ],
  [
    "Structural completeness",
    "Does the sample show every arrow?",
    theoryState(EVEN, { view: "compare", other: "+ aa\n+ b\n- a\n", witness: "structural" }),
  ],
  [
    "The search space",
    "Every machine that merging can reach",
    theoryState(TINY_SAMPLE, { view: "space" }),
  ],
];

const session = new Session("theory");

export async function examples(): Promise<Example<TheoryState>[]> {
  const languages = await session.call((core) => core.languages());
  return [
    ...FIRST.map(([title, description, state]) => ({
      group: "To begin with",
      title,
      description,
      state,
    })),
    ...languages.map(({ title, description }) => ({
      group: "The chapter’s test languages",
      title,
      description,
      state: theoryState(title),
    })),
  ];
}
