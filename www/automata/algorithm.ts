import type { Listing } from "../player/stage.ts";

export const BATCH: Listing = {
  title: "Algorithm 5.2",
  lines: [
    { id: "tree", depth: 0, text: "Build the prefix tree." },
    { id: "each", depth: 0, text: "For each state, shortest prefix first:" },
    { id: "propose", depth: 1, text: "Try each earlier state in turn." },
    { id: "veto", depth: 2, text: "If the bias forbids it, skip it." },
    { id: "merge", depth: 2, text: "Merge the two states." },
    { id: "fold", depth: 2, text: "Fold until deterministic." },
    { id: "clash", depth: 2, text: "If examples clash, undo it." },
    { id: "accept", depth: 2, text: "Otherwise keep the merge." },
    { id: "keep", depth: 1, text: "If none worked, the state stays." },
    { id: "prune", depth: 0, text: "Prune, if asked to." },
    { id: "done", depth: 0, text: "Return the machine." },
  ],
};
