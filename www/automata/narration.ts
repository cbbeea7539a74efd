// Each step of an automaton's run, in one plain sentence.
import { html, type TemplateResult } from "lit";
import { isSign, printed } from "../drawing/lettering.ts";
import { tone } from "../drawing/shapes.ts";
import type { AutomatonFrame, AutomatonStep, Picture } from "../library/index.ts";
import type { Narration } from "../player/stage.ts";
import { count, list, math } from "../playground/wording.ts";
import type { NamedState, Veto, Witness } from "../wasm/statefold.js";

type TrialStep = Extract<AutomatonStep, { kind: "trial" }>;

/** A class as an adjective: "positive", or a name in quotes. */
export function adjective(name: string): string {
  return isSign(name) ? (name === "+" ? "positive" : "negative") : `“${name}”`;
}

function example({ word, class: name }: Witness, classes: readonly string[]): TemplateResult {
  return html`<b class="example toned ${tone(name, classes)}"
    >${printed(name)}${isSign(name) ? "\u202f" : ": "}${math(word)}</b
  >`;
}

function vetoed(veto: Veto, candidate: NamedState, partner: NamedState): TemplateResult {
  switch (veto.kind) {
    case "disjoint": {
      const only = ({ label }: NamedState): string => list(label.map(adjective));
      return html`Only ${only(candidate)} examples pass through ${math(candidate.name)} and only
      ${only(partner)} ones through ${math(partner.name)}, so the bias keeps them apart.`;
    }
    case "lacks": {
      const lacking = partner.label.includes(veto.class) ? candidate : partner;
      return html`No ${adjective(veto.class)} example passes through ${math(lacking.name)}, so the
      bias leaves it out.`;
    }
  }
}

function trial(
  { candidate, partner, phase }: TrialStep,
  stateCount: number,
  classes: readonly string[],
): Narration {
  const [moving, staying] = [math(candidate.name), math(partner.name)];
  const told = (line: string, sentence: TemplateResult, answer = ""): Narration => ({
    title: html`Merge ${moving} into ${staying}? <b>${answer}</b>`,
    sentence,
    line,
  });
  switch (phase.kind) {
    case "propose":
      return told(
        "propose",
        html`If ${moving} and ${staying} were one state, the machine would be smaller and would
        answer for more words.`,
      );
    case "veto":
      return told("veto", vetoed(phase.veto, candidate, partner), "No.");
    case "merge":
      return told("merge", html`${moving} slides onto ${staying} and takes its arrows along.`);
    case "fold":
      return told(
        "fold",
        html`${math(phase.from)} had two arrows for ${math(phase.symbol)}, so their targets become
        one too: ${math(phase.moving)} folds into ${math(phase.staying)}.`,
      );
    case "skip":
      return told(
        "fold",
        html`In the same way, ${count(phase.folds, "more fold follows", "more folds follow")}.`,
      );
    case "clash": {
      const [first, second] = phase.examples.map((witness) => example(witness, classes));
      return told("clash", html`${first} and ${second} would end in the same state.`, "No.");
    }
    case "undo":
      return told(
        "clash",
        html`The merge is undone, and every state goes back to its place.`,
        "No.",
      );
    case "accept":
      return told(
        "accept",
        html`No two examples clash, so the merge stays and leaves ${count(stateCount, "state")}.`,
        "Yes.",
      );
  }
}

function result({ stateCount, states }: Picture): Narration {
  if (states.every(({ label, initial }) => initial && label.length === 0)) {
    return {
      title: "Nothing to learn from yet",
      sentence: "Type an example with its sign, such as + ab or - ba.",
      line: "done",
    };
  }
  return {
    title: `Learned: ${count(stateCount, "state")}`,
    sentence: "This machine fits every example; press Play to watch how it is found.",
    line: "done",
  };
}

export function narrate({ step, picture }: AutomatonFrame, classes: readonly string[]): Narration {
  const { stateCount } = picture;
  switch (step.kind) {
    case "tree":
      return {
        title: "The prefix tree",
        sentence: html`Each beginning of an example gets a state, ${count(stateCount, "state")} in
        all, starting from the empty word ${math("λ")}.`,
        line: "tree",
      };
    case "trial":
      return trial(step, stateCount, classes);
    case "keep":
      return {
        title: html`${math(step.candidate.name)} stays`,
        sentence: html`No earlier state can take ${math(step.candidate.name)}, so it remains a state
        of its own.`,
        line: "keep",
      };
    case "passOver":
      return {
        title: html`${math(step.candidate.name)} is passed over`,
        sentence: html`No ${adjective(step.class)} example passes through
        ${math(step.candidate.name)}, so the bias forbids all its merges.`,
        line: "veto",
      };
    case "prune":
      return {
        title: "Pruning",
        sentence: `Only what concerns ${adjective(step.class)} examples is kept: ${count(step.states, "state goes", "states go")}, and so do all other final marks.`,
        line: "prune",
      };
    case "done":
      return result(picture);
  }
}

const DWELL_MS: Record<string, number> = {
  tree: 3200,
  propose: 1500,
  veto: 3000,
  clash: 3400,
  undo: 1200,
  fold: 1900,
  accept: 2000,
};

/** How long a step stays on the screen. */
export function dwell(step: AutomatonStep): number {
  return DWELL_MS[step.kind === "trial" ? step.phase.kind : step.kind] ?? 1600;
}
