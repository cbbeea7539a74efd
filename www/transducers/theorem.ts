import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { latestOnly } from "../base/latest.ts";
import { count, math } from "../base/wording.ts";
import "../drawing/diagram.ts";
import type { Figure } from "../drawing/figure.ts";
import { figureOf } from "../workers/layouts.ts";
import { type Attempt, orProblem, type Problem } from "../workers/problem.ts";
import type { Round } from "./session.ts";
import { TransducerView } from "./view.ts";
import { chainName, pairText } from "./wording.ts";

/** Later members no longer fit the page. The argument has no last round. */
const LAST_ROUND = 6;
const LIMIT = math(chainName(0));

interface ShownRound extends Round {
  index: number;
  figures: Figure[];
}

function byExamples({ index, surprise }: ShownRound): TemplateResult {
  const [guess, next] = [index, index + 1].map((member) => math(chainName(member)));
  return html`<p class="headline">
      ${index === 1 ? "Examples never settle it" : html`A new guess: ${guess}`}
    </p>
    <p class="sentence">
      A learner that can find ${guess} must at some point guess it from examples that ${LIMIT} gives
      too. Then ${LIMIT} may show ${surprise ? math(pairText(surprise)) : "more"}, and the same
      happens with ${next}${index === LAST_ROUND ? ", and so on for ever" : ""}.
    </p>`;
}

function byQuestion({ index, telling, questions }: ShownRound): TemplateResult {
  const [guess, [input, output] = ["", ""]] = [math(chainName(index)), telling];
  return html`<p class="headline">One question tells them apart</p>
    <p class="sentence">
      Can ${math(input)} become ${math(output)}? ${guess} says no and ${LIMIT} says yes. From these
      same pairs, the learner finds ${guess} with ${count(questions[0], "question")} and ${LIMIT}
      with ${questions[1]}.
    </p>`;
}

const ARGUMENT = html`<div class="argument">
  <h2>Theorem 19</h2>
  <p>
    ${LIMIT} turns every ${math("a")} into ${math("A")} or ${math("B")}. ${math("Gᵢ")} has that
    choice only for the first ${math("i")} letters.
  </p>
  <p>
    Any finite sample of ${LIMIT} also fits every late enough ${math("Gᵢ")}. Shown the pairs of
    ${math("G₁")}, then those of ${math("G₂")}, and so on, a learner changes its mind for ever,
    although it is shown exactly the pairs of ${LIMIT}.
  </p>
  <p>
    It does not help to know which inputs have a translation (domain knowledge): for all of them,
    these are the strings of ${math("a")}’s.
  </p>
  <p>Examples only ever say yes. A translation query can say no.</p>
</div>`;

/** Why examples and domain knowledge never settle on a target, while translation queries do. */
@customElement("sf-theorem")
export class Theorem extends TransducerView {
  @state() private shown?: ShownRound;
  @state() private problem?: Problem;

  get #index(): number {
    return Math.min(this.state.round ?? 1, LAST_ROUND);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (
      changed.has("state") &&
      (!this.hasUpdated || this.state.round !== changed.get("state")?.round)
    )
      this.refresh();
  }

  protected override refresh(): void {
    void this.#show(this.#index);
  }

  async #round(index: number): Promise<Attempt<ShownRound>> {
    const { value, problem } = await this.session.call((core) => core.round(index));
    if (problem) return { problem };
    const figures = await Promise.all(value.pictures.map((picture) => figureOf(picture)));
    return { value: { ...value, index, figures } };
  }

  readonly #show = latestOnly(async (outdated, index: number) => {
    const { value, problem } = await orProblem(this.#round(index));
    if (!outdated()) [this.shown, this.problem] = [value ?? this.shown, problem];
  });

  #inputs({ index, sample, limit }: ShownRound): TemplateResult {
    const watch = (): void =>
      this.replace(
        { view: "learner", text: sample, target: limit, options: {}, answers: [], word: undefined },
        `Target: ${chainName(0)}.`,
      );
    const guesses = Array.from({ length: index }, (_, i) => chainName(i + 1));
    return html`<section class="inputs" aria-label="Examples" tabindex="0">
      <div>
        <h2>Pairs that fit both</h2>
        <ul class="shared">
          ${sample
            .trim()
            .split("\n")
            .map((line) => html`<li>${math(line.replace("->", "→"))}</li>`)}
        </ul>
      </div>
      <div>
        <h2>Guesses so far</h2>
        ${math(guesses.join(", "))}
      </div>
      <div class="fillers"><button @click=${watch}>Watch the learner on these pairs</button></div>
    </section>`;
  }

  #stage({ index, figures }: ShownRound): TemplateResult {
    const { asked = false } = this.state;
    const member = (figure: Figure | undefined, name: string, role: string): TemplateResult =>
      html`<figure>
        <figcaption>${math(name)} <small>${role}</small></figcaption>
        <sf-diagram label=${name} .figure=${figure} .duration=${700}></sf-diagram>
      </figure>`;
    const next = index < LAST_ROUND ? index + 1 : 1;
    return html`<section class="stage" aria-label="Machines">
      <div class="rivals">
        ${member(figures[0], chainName(index), "the guess")}
        ${member(figures[1], chainName(0), "the real target")}
      </div>
      <div class="controls">
        <button
          class="primary"
          @click=${() => this.emit("state-change", { round: next, asked: false })}
        >
          ${next > 1 ? "Show more examples" : "Start again"}
        </button>
        <button aria-pressed=${asked} @click=${() => this.emit("state-change", { asked: !asked })}>
          Ask a question
        </button>
      </div>
    </section>`;
  }

  protected override render(): unknown {
    const { shown, problem } = this;
    return html`${shown ? [this.#inputs(shown), this.#stage(shown)] : nothing}
      <section class="story" aria-label="Explanation" tabindex="0">
        <div class="narration" role="status" aria-label="This round">
          ${problem ? html`<p class="problem">${problem.message}</p>` : shown && (this.state.asked ? byQuestion(shown) : byExamples(shown))}
        </div>
        ${ARGUMENT}
      </section>`;
  }
}
