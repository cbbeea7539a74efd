// Why a test of a machine says no.
import { html, type TemplateResult } from "lit";
import { list, math } from "../base/wording.ts";
import type { Witness } from "../theory/tests.ts";
import { answer } from "./automata.ts";

const LONGEST_WORD = 60;

const answers = (names: string[]): string =>
  names.length === 0 ? "unknown" : list(names.map(answer));

const wordOf = (text: string): TemplateResult =>
  math(text.length > LONGEST_WORD ? `${text.slice(0, LONGEST_WORD)}…` : text || "λ");

export function reason(witness: Witness): TemplateResult {
  switch (witness.kind) {
    case "fork":
      return html`State ${math(witness.from)} has arrows for ${math(witness.symbol)} to both
      ${math(witness.to[0])} and ${math(witness.to[1])}.`;
    case "inconsistent":
      return html`The word ${wordOf(witness.word)} is ${answers(witness.classes)} at once.`;
    case "unknown":
      return html`The word ${wordOf(witness.word)} gets no answer.`;
    case "missing":
      return html`The word ${wordOf(witness.word)} is ${answers(witness.classes)} only by the other.`;
    case "differs":
      return html`The word ${wordOf(witness.word)} is ${answers(witness.left)} by this one, and
      ${answers(witness.right)} by the other.`;
    case "unusedTransition":
      return html`Nothing in the other uses the arrow ${math(witness.symbol)} from
      ${math(witness.from)} to ${math(witness.to)}.`;
    case "unusedState":
      return witness.class === undefined
        ? html`Nothing in the other reaches state ${math(witness.state)}.`
        : html`Nothing in the other is ${answer(witness.class)} in state ${math(witness.state)}.`;
    case "unmatched":
      return html`No one state can stand for the other’s state ${math(witness.state)}.`;
    case "noChoice":
      return html`Each part can be accounted for, but not all of them at once.`;
  }
}
