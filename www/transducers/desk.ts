// The band under the machine: the output tree, the question of the moment, the verdict.
import { html, nothing, type TemplateResult } from "lit";
import { count, math } from "../base/wording.ts";
import type { TransducerMethod, TransducerQuestion, TransducerStep } from "../library/index.ts";
import { type DrawnCut, outputTree } from "./output-tree.ts";
import type { Answer } from "./state.ts";
import { pairText } from "./wording.ts";

const TREE_HEIGHT = 190;

/** The visitor as oracle. */
export interface Person {
  /** The answers so far. */
  used: readonly Answer[];
  answer(answer: Answer): void;
  takeBack(answer: Answer): void;
}

function tree(step: TransducerStep): unknown {
  if (!("tree" in step) || !step.tree || step.kind === "onwardDone") return undefined;
  const look = step.kind === "cutRefused" ? "refused" : "chosen";
  const cuts: DrawnCut[] = "cut" in step && step.cut ? [{ cut: step.cut, look }] : [];
  return html`<figure>
    ${outputTree(step.tree, cuts, TREE_HEIGHT)}
    <figcaption>Still to write <small>(the output tree)</small></figcaption>
  </figure>`;
}

function questionCard(question: TransducerQuestion, person: Person | undefined): TemplateResult {
  const { number, input, output, answer } = question;
  const choice = (holds: boolean): TemplateResult =>
    html`<button
      class=${holds ? "tone-positive" : "tone-negative"}
      @click=${() => person?.answer({ input, output, holds })}
    >
      ${holds ? "Yes" : "No"}
    </button>`;
  return html`<div class="question" role="group" aria-label="Question">
    <h2>Question ${number}: a translation?</h2>
    <p class="pair">${math(pairText(question))}</p>
    ${
      answer === undefined
        ? html`<p class="reply">${choice(true)} ${choice(false)}</p>`
        : html`<p class="reply toned ${answer ? "tone-positive" : "tone-negative"}">
            ${answer ? "✓ Yes" : "✗ No"}
          </p>`
    }
  </div>`;
}

function tally(person: Person): TemplateResult {
  const last = person.used.at(-1);
  return html`<p class="hint tally">
    ${count(person.used.length, "answer")} given.
    <button class="link" ?disabled=${!last} @click=${() => last && person.takeBack(last)}>
      Take one back
    </button>
  </p>`;
}

const NOTATION = html`<p class="hint notation">
  <span>${math("a/{x, y}")} reads ${math("a")} and writes ${math("x")} or ${math("y")}.</span>
  <span>${math("# z")} writes ${math("z")} if the input ends there.</span>
  <span>${math("λ")} is the empty word.</span>
</p>`;

/** `verdict` and `person` are given at the end of the run. */
export function desk(
  step: TransducerStep | undefined,
  method: TransducerMethod,
  verdict: unknown,
  person: Person | undefined,
): TemplateResult {
  const [drawn, question] = [
    step && tree(step),
    step?.kind === "question" ? step.question : undefined,
  ];
  const isSlim = method === "ostia" || !step || step.kind === "end";
  return html`<div class="desk ${isSlim ? "slim" : ""}">
    ${drawn}
    <div class="papers">
      ${question ? questionCard(question, person) : nothing}
      <div class="outcome" role="status" aria-label="Result and target">
        ${question ? nothing : verdict}
      </div>
      ${person ? tally(person) : nothing} ${drawn || question ? nothing : NOTATION}
    </div>
  </div>`;
}
