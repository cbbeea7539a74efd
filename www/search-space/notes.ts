// The texts around the lattice.
import { html, nothing, type TemplateResult } from "lit";
import { count, list, math, number } from "../base/wording.ts";
import type { LatticeNode, Objection } from "../library/index.ts";
import { adjective } from "../phrases/automata.ts";
import { reason } from "../phrases/witnesses.ts";
import { biasStyle, glyph, groups, type Sort } from "./lattice.ts";
import type { Space } from "./session.ts";

const sum = ({ rows }: Space, field: keyof Space["rows"][number]): number =>
  rows.reduce((total, row) => total + row[field], 0);

export function summary(space: Space): TemplateResult {
  const [total, consistent] = [sum(space, "total"), sum(space, "consistent")];
  const part =
    "Rows show up to 25 that fit: those on a path or a border first, then other deterministic ones.";
  return html`<p class="summary">
    Merging states of the prefix tree gives ${count(total, "machine")} (the lattice), of which
    ${number(consistent)} fit${consistent === 1 ? "s" : ""} the sample, as counted by row. Each line
    down is one merge or more. ${space.nodes.length < total ? part : nothing}
  </p>`;
}

export function key(space: Space): TemplateResult {
  const entry = (sort: Sort, text: string): TemplateResult =>
    html`<span><svg viewBox="-9 -9 18 18" aria-hidden="true">${glyph(sort)}</svg>${text}</span>`;
  const consistent = true;
  return html`<p class="lattice-key">
    ${entry({ consistent, deterministic: true }, "fits (consistent)")}
    ${entry({ consistent }, "fits, not deterministic")} ${entry({}, "gives a word two answers")}
    ${entry({ consistent, border: true }, `border set (${number(sum(space, "border"))})`)}
    ${entry({ consistent, deterministicBorder: true }, `deterministic border set (${number(sum(space, "deterministicBorder"))})`)}
  </p>`;
}

function biasName({ paths, classes }: Space, at: number): string {
  const name = paths[at]!.class;
  return name === undefined ? (classes.length === 2 ? "both" : "all") : adjective(name);
}

/** A button for each bias, which chooses the machine that it learns. */
export function biases(space: Space, choose: (at: number) => void): TemplateResult {
  const button = ({ nodes }: Space["paths"][number], at: number): TemplateResult =>
    html`<button class="quiet" @click=${() => choose(nodes.at(-1)!)}>
      <svg viewBox="0 0 26 6" aria-hidden="true">
        <path class=${biasStyle(space, at)} d="M2 3H24" />
      </svg>
      ${biasName(space, at)}: ${count(space.nodes[nodes.at(-1)!]!.blocks.length, "state")}
    </button>`;
  return html`<div class="biases" role="group" aria-label="The path of each bias">
    <b>Bias</b>${space.paths.map(button)}
  </div>`;
}

function standing({ deterministic, border, deterministicBorder }: LatticeNode): string {
  const fits = `It fits the sample${deterministic ? "" : ", but is not deterministic"}.`;
  if (border)
    return `${fits} Any further merge would give a word two answers, so it is in the border set.`;
  if (!deterministicBorder) return `${fits} It can be merged further.`;
  return `${fits} No further merges give a deterministic machine that fits, so it is in the deterministic border set.`;
}

export function nodeNote(space: Space, at: number, clash: Objection | null): TemplateResult {
  const node = space.nodes[at]!;
  const merged = groups(node, space.prefixes).join(" ");
  const learners = space.paths.flatMap(({ nodes }, bias) =>
    nodes.at(-1) === at ? `“${biasName(space, bias)}”` : [],
  );
  return html`<p class="headline">
      ${count(node.blocks.length, "state")}:
      ${merged ? html`merged ${math(merged)}` : "the prefix tree"}
    </p>
    <p>
      ${clash ? html`It does not fit. ${reason(clash)}` : standing(node)}
      ${learners.length > 0 ? `It is learned with the bias ${list(learners, "disjunction")}.` : nothing}
    </p>`;
}
