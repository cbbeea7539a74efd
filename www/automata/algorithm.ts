// The algorithms as the page lists them, and the methods that use them.
import type { Bias, Method, Options } from "../library/index.ts";
import type { Listing } from "../player/stage.ts";

type Line = Listing["lines"][number];

const line = (id: string, depth: number, text: string): Line => ({ id, depth, text });

/** What every learner does with a pair of states. */
const trial = (depth: number): Line[] => [
  line("veto", depth, "If the bias forbids it, skip it."),
  line("merge", depth, "Merge the two states."),
  line("fold", depth, "Fold until deterministic."),
  line("clash", depth, "If examples clash, undo it."),
  line("accept", depth, "Otherwise keep the merge."),
];

const TREE = line("tree", 0, "Build the prefix tree.");
const ENDING = [line("prune", 0, "Prune, if asked to."), line("done", 0, "Return the machine.")];

const BATCH: Listing = {
  title: "State merging (Algorithm 5.2)",
  lines: [
    TREE,
    line("each", 0, "For each state, shortest prefix first:"),
    line("propose", 1, "Try each earlier state in turn."),
    ...trial(2),
    line("keep", 1, "If none worked, the state stays."),
    ...ENDING,
  ],
};

function incremental(splitting: string): Listing {
  return {
    title: "One by one (Algorithm 5.3)",
    lines: [
      line("tree", 0, "Start with one state."),
      line("example", 0, "For each example, follow its path."),
      line("fitting", 1, "If it fits, change nothing."),
      line("grow", 1, "If it is ignored, grow a tail for it."),
      line("restrictedRemerge", 2, "Try merging the new states."),
      line("retry", 2, "Retry states whose labels grew."),
      line("split", 1, `If it contradicts, ${splitting}.`),
      line("remerge", 2, "Then merge again, in order."),
      ...ENDING,
    ],
  };
}

function redBlue(title: string, choice: string): Listing {
  return {
    title,
    lines: [
      TREE,
      line("colours", 0, "The start is red. Blue follows red."),
      line("survey", 0, choice),
      line("propose", 1, "Try a blue state with a red one."),
      ...trial(2),
      line("keep", 1, "A blue state that stays turns red."),
      ...ENDING,
    ],
  };
}

export const BY_HAND: Listing = {
  title: "You are the learner",
  lines: [
    TREE,
    line("propose", 0, "Choose two states."),
    ...trial(1),
    line("keep", 0, "If no partner works, a state stays."),
    ...ENDING,
  ],
};

export interface MethodInfo {
  label: string;
  listing: Listing;
  /** Its default, if that is not `both`. */
  bias?: Bias;
  /** Whether textbooks give its result pruned. */
  pruned?: boolean;
  /** Whether the order of the examples matters. */
  incremental?: boolean;
}

export const METHODS: Record<Method, MethodInfo> = {
  batch: { label: "All at once (Algorithm 5.2)", listing: BATCH },
  sm1: {
    label: "One by one, starting over (SM 1)",
    listing: incremental("undo all merges"),
    incremental: true,
  },
  sm2: {
    label: "One by one, splitting (SM 2)",
    listing: incremental("split its path off"),
    incremental: true,
  },
  rpni: {
    label: "RPNI",
    listing: redBlue("RPNI", "Take the lowest blue state first."),
    bias: "positive",
    pruned: true,
  },
  edsm: {
    label: "Most evidence first (EDSM)",
    listing: redBlue("EDSM", "Take the best score first."),
    bias: "none",
  },
  smallest: {
    label: "Smallest machine",
    listing: redBlue("Smallest machine", "Search for the fewest states, then:"),
    bias: "none",
  },
  mdl: {
    label: "Shortest description (MDL)",
    listing: redBlue("Shortest description", "Search for the fewest bits, then:"),
    bias: "none",
  },
};

export const biasOf = ({ bias, method = "batch" }: Options): Bias =>
  bias ?? METHODS[method].bias ?? "both";

/** The method and the bias, for a reader who cannot see the settings. */
export function described(options: Options): string {
  const bias = biasOf(options);
  const method = options.moves?.length ? "By hand" : METHODS[options.method ?? "batch"].label;
  return `Method: ${method}. Bias: ${typeof bias === "object" ? bias.class : bias}.`;
}

/** Unless the visitor has chosen, the page prunes what textbooks give pruned. */
export function withUsualPruning(options: Options): Options {
  return { ...options, prune: options.prune ?? METHODS[options.method ?? "batch"]?.pruned };
}
