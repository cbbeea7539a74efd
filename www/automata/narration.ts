// Each step of an automaton's run, in one plain sentence.
import { html, type TemplateResult } from "lit";
import { count, INVITATION, list, math } from "../base/wording.ts";
import type { AutomatonFrame, AutomatonStep, Picture } from "../library/index.ts";
import { adjective, example, rule } from "../phrases/automata.ts";
import type { Narration } from "../player/stage.ts";
import type { NamedState, Procedure, Veto, Witness } from "../wasm/statefold.js";
import { arrival } from "./arrivals.ts";
import { surveyed } from "./surveys.ts";

type TrialStep = Extract<AutomatonStep, { kind: "trial" }>;

/** In Algorithm 5.3, all steps of a procedure belong to one line. */
const PROCEDURES: Partial<Record<Procedure, Partial<Narration>>> = {
  restrictedRemerge: { line: "restrictedRemerge" },
  retry: {
    line: "retry",
    departure: "an older state is tried again, because the new example has enlarged its label.",
  },
  sm1: { line: "remerge" },
  sm2: { line: "remerge" },
};

function vetoed(veto: Veto, candidate: NamedState, partner: NamedState): TemplateResult {
  const [first, second] = [math(candidate.name), math(partner.name)];
  switch (veto.kind) {
    case "disjoint": {
      const only = ({ label }: NamedState): string => list(label.map(adjective));
      return html`Only ${only(candidate)} examples pass through ${first} and only ${only(partner)}
      ones through ${second}, so the bias keeps them apart.`;
    }
    case "lacks":
      return html`No ${adjective(veto.class)} example passes through
      ${partner.label.includes(veto.class) ? first : second}, so the bias leaves it out.`;
    case "successor":
      return html`Different symbols lead into ${first} and ${second}, so the successor method keeps
      them apart.`;
    case "tails":
      return html`The tails of up to ${count(veto.length, "symbol")} after ${first} and ${second}
      differ, so the bias keeps them apart.`;
    case "custom":
      return html`The bias keeps ${first} and ${second} apart.`;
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
    written: phase.kind === "propose" || phase.kind === "undo" ? "" : undefined,
  });
  switch (phase.kind) {
    case "propose":
      return told(
        "propose",
        html`If ${moving} and ${staying} were one state, the machine would be smaller and might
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
    case "breach":
      return told(
        "clash",
        html`A path to an accepting state would break ${rule(phase.constraint)}.`,
        "No.",
      );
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

function tree(examples: number, stateCount: number): Narration {
  const start = html`the empty word ${math("λ")}`;
  return examples === 0
    ? {
        title: "Before any example",
        sentence: html`The machine starts with one state, for ${start}.`,
        line: "tree",
      }
    : {
        title: "The prefix tree",
        sentence: html`Each beginning of an example gets a state, ${count(stateCount, "state")} in
        all, starting from ${start}.`,
        line: "tree",
      };
}

function result({ stateCount, states }: Picture, proved: boolean | undefined): Narration {
  if (states.every(({ label, initial }) => initial && label.length === 0)) {
    return {
      title: "Nothing to learn from yet",
      sentence: "Type an example with its sign, such as + ab or - ba.",
      line: "done",
    };
  }
  const size =
    proved === undefined
      ? ""
      : proved
        ? ", and is proved smallest"
        : ", but is not proved smallest";
  return {
    title: `Learned: ${count(stateCount, "state")}`,
    sentence: html`It fits your examples${size}. ${INVITATION}`,
    line: "done",
  };
}

function told({ step, picture }: AutomatonFrame, classes: readonly string[]): Narration {
  switch (step.kind) {
    case "tree":
      return tree(step.examples, picture.stateCount);
    case "example":
    case "grow":
    case "restart":
    case "split":
      return arrival(step, classes);
    case "trial":
      return trial(step, picture.stateCount, classes);
    case "keep":
      return {
        title: html`${math(step.candidate.name)} stays`,
        sentence:
          step.procedure === "found"
            ? html`In the machine that the search found, ${math(step.candidate.name)} is a state of
              its own.`
            : html`No state that was tried can take ${math(step.candidate.name)}, so it remains a
              state of its own.`,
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
    case "survey":
      return { ...surveyed(step.survey), line: "survey" };
    case "stopped":
      return { title: "Learning stopped early", sentence: step.message };
    case "done":
      return result(picture, step.proved);
  }
}

export function narrate(frame: AutomatonFrame, classes: readonly string[]): Narration {
  return {
    ...told(frame, classes),
    ...("procedure" in frame.step && PROCEDURES[frame.step.procedure]),
  };
}

/** The examples that a step is about. */
export function witnesses(step: AutomatonStep | undefined): Witness[] {
  if (step?.kind === "trial" && step.phase.kind === "clash") return step.phase.examples;
  return step && "example" in step ? [step.example] : [];
}

const DWELL_MS: Record<string, number> = {
  tree: 3200,
  survey: 4000,
  example: 3000,
  restart: 3000,
  split: 2600,
  propose: 1500,
  fold: 1900,
  veto: 3000,
  clash: 3400,
  breach: 3400,
  undo: 1200,
  accept: 2000,
};

/** How long a step stays on the screen. */
export function dwell(step: AutomatonStep): number {
  return DWELL_MS[step.kind === "trial" ? step.phase.kind : step.kind] ?? 1600;
}
