// The controls that change the machine, and the record of what they did.
import { html, nothing, type TemplateResult } from "lit";
import { count, list, math } from "../base/wording.ts";
import { printed } from "../drawing/lettering.ts";
import { type Operation, PLAIN } from "./state.ts";

type Apply = (operation: Operation) => void;

/** The most operations that the record names. */
const RECORDED = 4;

const WORDING: Record<(typeof PLAIN)[number], [title: string, effect: string]> = {
  determinise: ["Determinise", "No more guessing"],
  minimise: ["Minimise", "Fewest states"],
  complete: ["Complete", "Reject all the rest"],
  canonicalDfa: ["A(L)", "Smallest, only accepts"],
  canonicalUfsa: ["U(L)", "Smallest, complete"],
};

function title(operation: Operation): string {
  switch (operation.name) {
    case "universal":
      return "Universal";
    case "deterministicMerge":
      return `Merge ${list(operation.states)}, and fold`;
    case "quotient":
      return operation.blocks.length === 1 ? `Merge ${list(operation.blocks[0]!)}` : "Quotient";
    default:
      return operation.name === "complete"
        ? "Complete (Algorithm 5.1)"
        : WORDING[operation.name]?.[0];
  }
}

export function plainOperations(apply: Apply): TemplateResult {
  const button = (name: (typeof PLAIN)[number]): TemplateResult =>
    html`<button aria-describedby="effect-${name}" @click=${() => apply({ name })}>
        ${WORDING[name][0]}
      </button>
      <span id="effect-${name}">${WORDING[name][1]}</span>`;
  return html`<div class="operations">${PLAIN.map(button)}</div>`;
}

export function universalOperations(classes: readonly string[], apply: Apply): TemplateResult {
  const button = (label: string, chosen: readonly string[]): TemplateResult =>
    html`<button
      aria-label="Universal: ${label}"
      @click=${() => apply({ name: "universal", classes: [...chosen] })}
    >
      ${label}
    </button>`;
  return html`<p class="hint">One state that gives every word the same answer (universal):</p>
    <div class="buttons">
      ${classes.slice(0, 6).map((name) => button(printed(name), [name]))}
      ${button(classes.length === 2 ? "Both" : "All", classes)}
    </div>`;
}

/** Adds a state to the last block, or takes it out of the block that it is in. */
export function toggled(blocks: string[][], name: string): string[][] {
  if (!blocks.flat().includes(name))
    return [...blocks.slice(0, -1), [...(blocks.at(-1) ?? []), name]];
  return blocks
    .map((block) => block.filter((other) => other !== name))
    .filter((block) => block.length > 0);
}

export function merging(
  blocks: string[][],
  pick: (blocks: string[][]) => void,
  apply: Apply,
): TemplateResult {
  const full = blocks.filter((block) => block.length > 1);
  const [first, second, third] = blocks.flat();
  const isPair = full.length === 1 && third === undefined;
  const members = (block: string[]): TemplateResult =>
    html`{${block.length > 0 ? block.map((name, i) => html`${i > 0 ? ", " : ""}${math(name)}`) : "…"}} `;
  const buttons = html`<div class="buttons">
      <button
        ?disabled=${full.length === 0}
        @click=${() => apply({ name: "quotient", blocks: full })}
      >
        ${full.length > 1 ? "Merge each group" : "Merge"}
      </button>
      <button
        ?disabled=${!isPair}
        @click=${() => apply({ name: "deterministicMerge", states: [first!, second!] })}
      >
        Merge and fold
      </button>
      <button
        class="link"
        ?disabled=${(blocks.at(-1)?.length ?? 0) < 2}
        @click=${() => pick([...blocks, []])}
      >
        Start another group
      </button>
      <button class="link" @click=${() => pick([])}>Pick none</button>
    </div>
    <p class="hint">
      Folding also merges what determinism forces (the deterministic merge). Several groups give a
      quotient.
    </p>`;
  return html`<p class="picked" role="status">
      ${first === undefined ? "To merge states, pick them in the drawing." : html`Picked: ${blocks.map(members)}`}
    </p>
    ${first === undefined ? nothing : buttons}`;
}

/** The operations so far, with Undo and Redo. `go` hears how many are to be applied. */
export function record(
  operations: Operation[],
  done: number,
  go: (done: number) => void,
): TemplateResult {
  const earlier = Math.max(0, done - RECORDED);
  const titles = operations.slice(earlier, done).map(title);
  // aria-disabled, since a disabled button would drop the keyboard's focus.
  const step = (label: string, to: number, possible: boolean): TemplateResult =>
    html`<button aria-disabled=${!possible} @click=${() => possible && go(to)}>${label}</button>`;
  return html`<div class="controls record">
    ${step("Undo", done - 1, done > 0)} ${step("Redo", done + 1, done < operations.length)}
    <p>${[earlier > 0 ? count(earlier, "earlier step") : "As typed", ...titles].join(" → ")}</p>
  </div>`;
}
