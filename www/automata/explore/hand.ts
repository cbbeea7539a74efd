// Merging by hand: the visitor's moves, and the panel beside them.
import { html, nothing, type TemplateResult } from "lit";
import type { Options } from "../../library/index.ts";
import type { Narration } from "../../player/stage.ts";
import { withUsualPruning } from "../algorithm.ts";
import type { AutomataState, Hand } from "../state.ts";

/** Moves name states by their numbers in one prefix tree, so they hold for one text only. */
function fingerprint(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

export function handOf({ hand, text }: AutomataState): Hand {
  const sample = fingerprint(text);
  return hand?.sample === sample ? hand : { sample, moves: [], finished: false };
}

/** The options that the run on the screen is learned with. */
export function optionsInForce(state: AutomataState): Options {
  if (state.view !== "hand") return withUsualPruning(state.options);
  const { moves, finished } = handOf(state);
  return {
    ...state.options,
    method: "batch",
    moves,
    stopAfterMoves: !finished,
    prune: finished && state.options.prune,
  };
}

export const YOUR_TURN: Narration = {
  title: "Your turn",
  sentence: "Drag one state onto another, or pick one and then the other, to try merging them.",
  line: "propose",
};

/** `note` is the hint, or the outcome of the last move. */
export function handPanel(
  hand: Hand,
  note: unknown,
  change: (hand: Hand, playFrom?: number) => void,
  hint: () => unknown,
): TemplateResult {
  const { moves, finished } = hand;
  const undo = (): void =>
    change({ ...hand, moves: finished ? moves : moves.slice(0, -1), finished: false });
  return html`<div class="hand">
    <div class="actions">
      <button ?disabled=${moves.length === 0 && !finished} @click=${undo}>Take back</button>
      <button ?disabled=${finished} @click=${hint}>Hint</button>
      <button
        ?disabled=${finished}
        @click=${() => change({ ...hand, finished: true }, moves.length + 1)}
      >
        Finish
      </button>
    </div>
    <p role="status" aria-label="Note">${note ?? nothing}</p>
  </div>`;
}
