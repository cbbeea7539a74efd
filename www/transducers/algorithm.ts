import type { TransducerMethod } from "../library/index.ts";
import type { Listing } from "../player/stage.ts";

type Line = Listing["lines"][number];

const TREE: Line = { id: "tree", depth: 0, text: "Build the tree of the inputs." };
const EACH: Line = { id: "each", depth: 0, text: "For each state, shortest input first:" };
const PROPOSE: Line = { id: "propose", depth: 1, text: "Try each earlier state in turn." };
const ENDING: Line[] = [
  { id: "clash", depth: 2, text: "If anything fails, undo it." },
  { id: "accept", depth: 2, text: "Otherwise keep the merge." },
  { id: "keep", depth: 1, text: "If none worked, the state stays." },
  { id: "done", depth: 0, text: "Return the transducer." },
];

const SDT: Listing = {
  title: "Learning with questions",
  lines: [
    TREE,
    EACH,
    { id: "outputs", depth: 1, text: "Look at the outputs after it." },
    { id: "compare", depth: 2, text: "Cut across their tree (VAC)." },
    { id: "testvps", depth: 2, text: "Test the cut (TESTVPS)." },
    { id: "onward", depth: 2, text: "If it holds, move it; look again." },
    PROPOSE,
    { id: "fold", depth: 2, text: "Merge the two, and fold." },
    { id: "future", depth: 2, text: "Compare their futures (FUTURE)." },
    { id: "confirm", depth: 2, text: "Confirm the folded pairs." },
    ...ENDING,
  ],
};

const OSTIA: Listing = {
  title: "Learning from pairs alone",
  lines: [
    TREE,
    { id: "onward", depth: 0, text: "Move outputs towards the start." },
    EACH,
    PROPOSE,
    { id: "fold", depth: 2, text: "Merge the two, and fold." },
    { id: "push", depth: 2, text: "Push back output that differs." },
    ...ENDING,
  ],
};

export const listing = (method: TransducerMethod): Listing => (method === "ostia" ? OSTIA : SDT);

export const METHOD_NAMES: Record<TransducerMethod, string> = {
  sdt: "SDT learner",
  ostia: "OSTIA",
};

/** The method, for a reader who cannot see the settings. */
export const described = (method: TransducerMethod = "sdt"): string =>
  `Method: ${METHOD_NAMES[method]} (${listing(method).title.toLowerCase()}).`;
