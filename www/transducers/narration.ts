// Each step of a transducer's run, in one plain sentence.
import { html, type TemplateResult } from "lit";
import { count, INVITATION, math } from "../base/wording.ts";
import type {
  Denial,
  Departure,
  StepState,
  TransducerQuestion,
  TransducerRefusal,
  TransducerStep,
} from "../library/index.ts";
import type { Narration } from "../player/stage.ts";
import type { PairsFacts } from "./exercise.ts";
import { pairText, setText } from "./wording.ts";

type Step<Kind> = Extract<TransducerStep, { kind: Kind }>;
type OnwardStep = Step<"outputs" | "cut" | "candidate" | "cutRefused" | "onward" | "onwardDone">;
type TrialStep = Step<"propose" | "merge" | "fold" | "pushBack" | "refused" | "merged">;

const DEPARTURES: Record<Departure, string> = {
  onePrime:
    "one factor moves at a time, not the greatest antichain at once, so far fewer pairs are needed.",
  cover: "such a pair refuses the cut. As printed, it is skipped and lost.",
  fold: "the merged state’s pairs are folded in. The paper does not say what becomes of them.",
  confirm:
    "folded pairs are confirmed where they come to rest, which keeps every output set legal.",
};

const PURPOSES: Record<TransducerQuestion["procedure"], string> = {
  compare: "whether two branches of the tree can swap their endings (COMPARE)",
  testvps: "whether the strings of the cut can replace each other in every pair",
  future: "whether what followed one of the two states can also follow the other",
  confirm: "whether a folded pair holds where it has come to rest",
};

const DENIALS: Record<Denial, string> = {
  answer: "the oracle has just said no",
  memory: "the oracle said no earlier",
  comparable: "it is a prefix or an extension of a known translation, which no SDT allows",
};

const name = (state: StepState): TemplateResult => math(state.name);

function refusal(reason: TransducerRefusal): TemplateResult {
  switch (reason.kind) {
    case "unmatched":
      return html`No beginning of ${math(reason.output)} can swap endings with it.`;
    case "noAntichain":
      return html`One of the matching beginnings starts another, so they are no antichain.`;
    case "unstarted":
      return html`The input ${math(reason.input)} still has to write ${math(reason.output)}, which
      does not begin that way.`;
    case "denied":
      return html`That would need the pair ${math(pairText(reason))}, but
      ${DENIALS[reason.because]}.`;
    case "fixedOutput":
      return html`Reading ${math(reason.symbol)}, state ${name(reason.state)} writes
      ${math(reason.fixed)} for good, but ${math(reason.arriving)} would have to be written from
      there.`;
    case "endsDiffer":
      return html`An input that ends in state ${name(reason.state)} would have to finish with both
      ${math(reason.outputs[0])} and ${math(reason.outputs[1])}.`;
  }
}

function onwarding(step: OnwardStep): Narration {
  const state = name(step.state);
  if (step.kind === "outputs") {
    return {
      title: html`What can be written before ${state}?`,
      sentence: html`The input ${math(step.input)} has ${count(step.tree.size, "output")} still to
      write, and a beginning that suits every pair through ${state} can move towards the start.`,
      line: "outputs",
      written: html`The input ${math(step.input)} has ${count(step.tree.size, "output")} still to
      write after ${state}.`,
    };
  }
  if (step.kind === "onwardDone") {
    return {
      title: html`Nothing ${step.output === "λ" ? "" : "more "}moves`,
      sentence: html`The arrow into ${state} writes
      ${step.output === "λ" ? html`nothing, ${math("λ")},` : math(step.output)} for good.`,
      line: "onward",
    };
  }
  const cut = math(step.kind === "cut" ? step.cut.members[0]! : setText(step.cut));
  const told = (line: string, sentence: TemplateResult, answer = ""): Narration => ({
    title: html`Move ${cut}? <b>${answer}</b>`,
    sentence,
    line,
  });
  switch (step.kind) {
    case "cut":
      return {
        title: html`Cut after ${cut}`,
        sentence: html`Every other output needs a beginning that can swap endings with ${cut}.`,
        line: "compare",
        written: html`A cut is sought after ${cut}.`,
      };
    case "candidate":
      return {
        ...told(
          "testvps",
          html`This cut crosses every branch once (an antichain), and must now suit every pair
          through ${state}.`,
        ),
        written: html`The cut ${cut} is tested.`,
      };
    case "cutRefused": {
      const tested = step.reason.kind === "unstarted" || step.reason.kind === "denied";
      return told(tested ? "testvps" : "compare", refusal(step.reason), "No.");
    }
    case "onward":
      return told(
        "onward",
        html`It suits every pair, so it moves onto the arrow into ${state}, which now writes
        ${math(step.output)}.`,
        "Yes.",
      );
  }
}

function trial(step: TrialStep): Narration {
  if (step.kind === "fold") {
    return {
      title: html`${name(step.moving)} folds into ${name(step.staying)}`,
      sentence: "One input now leads to both, and a transducer has only one path for each input.",
      line: "fold",
      written: html`${name(step.moving)} folds into ${name(step.staying)}.`,
    };
  }
  if (step.kind === "pushBack") {
    const pushed = step.pushed.filter((rest) => rest !== "λ").map(math);
    return {
      title: "Output is pushed back",
      sentence: html`The two arrows that read ${math(step.symbol)} in state ${name(step.state)}
      share ${step.common === "λ" ? "no output" : html`only ${math(step.common)}`}, so
      ${pushed[0]}${pushed[1] ? html` and ${pushed[1]} are` : " is"} written later.`,
      line: "push",
    };
  }
  const [moving, staying] = [name(step.candidate), name(step.partner)];
  const [line, sentence, answer] = ((): [string, unknown, string?] => {
    switch (step.kind) {
      case "propose":
        return [
          "propose",
          html`They can be one state if whatever follows is translated alike after both.`,
        ];
      case "merge":
        return ["fold", html`${moving} slides onto ${staying} and brings its pairs with it.`];
      case "refused":
        return ["clash", refusal(step.reason), "No."];
      case "merged": {
        const asked =
          step.questions > 0
            ? ` and ${count(step.questions, "answer agrees", "answers agree")}`
            : "";
        return ["accept", `Every pair still fits${asked}, so the merge stays.`, "Yes."];
      }
    }
  })();
  const written = answer ? undefined : "";
  return {
    title: html`Merge ${moving} into ${staying}? <b>${answer}</b>`,
    sentence,
    line,
    written,
  };
}

function question({ number, procedure, input, output, answer }: TransducerQuestion): Narration {
  const said = answer === undefined ? "" : answer ? "Yes." : "No.";
  const title = html`Can ${math(input)} become ${math(output)}? <b>${said}</b>`;
  return {
    title,
    written: answer === undefined ? undefined : html`Question ${number}: ${title}`,
    sentence: `With question ${number}, the learner finds out ${PURPOSES[procedure]}.`,
    line: procedure,
  };
}

function result({ states, questions }: Step<"end">, facts: PairsFacts | undefined): Narration {
  if (facts?.size === 0) {
    return {
      title: "Nothing to learn from yet",
      sentence: "Type a pair such as ab -> xy, or fill in a sample of the target.",
      line: "done",
    };
  }
  return {
    title: `Learned: ${count(states, "state")}`,
    sentence: html`This transducer fits every pair and took
    ${questions > 0 ? count(questions, "question") : "no questions"}. ${INVITATION}`,
    line: "done",
  };
}

function told(step: TransducerStep, facts: PairsFacts | undefined): Narration {
  switch (step.kind) {
    case "start":
      return {
        title: "The tree of the inputs",
        sentence: html`Each beginning of an input gets a state, ${count(step.states, "state")} in
        all, and every output waits at the end of its input, after the ${math("#")}.`,
        line: "tree",
      };
    case "onwardTree":
      return {
        title: "Outputs move towards the start",
        sentence:
          "Whatever all outputs after a state begin with is written on the way to it, which makes the tree onward.",
        line: "onward",
      };
    case "question":
      return question(step.question);
    case "promoted":
      return {
        title: html`${name(step.state)} stays`,
        sentence: html`No earlier state can take ${name(step.state)}, so it remains a state of its
        own.`,
        line: "keep",
      };
    case "end":
      return result(step, facts);
    default:
      return "tree" in step ? onwarding(step) : trial(step);
  }
}

export function narrate(step: TransducerStep, facts: PairsFacts | undefined): Narration {
  const departure = "departure" in step ? step.departure : undefined;
  return { ...told(step, facts), departure: departure && DEPARTURES[departure] };
}

const DWELL_MS: Partial<Record<TransducerStep["kind"], number>> = {
  start: 3600,
  onwardTree: 3600,
  outputs: 3000,
  cutRefused: 3200,
  onward: 3400,
  onwardDone: 1600,
  propose: 1700,
  merge: 1600,
  pushBack: 3000,
  refused: 3600,
};

/** How long a step stays on the screen. */
export const dwell = ({ kind }: TransducerStep): number => DWELL_MS[kind] ?? 2400;
