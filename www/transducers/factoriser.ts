import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { latestOnly } from "../base/latest.ts";
import { count, math, number } from "../base/wording.ts";
import "../editor/text-box.ts";
import type { Factorisation } from "../library/index.ts";
import { orProblem, type Problem } from "../workers/problem.ts";
import { type DrawnCut, outputTree } from "./output-tree.ts";
import { TransducerView } from "./view.ts";
import { setText, subscript } from "./wording.ts";

const TREE_HEIGHT = 380;
const MOST_NAMED = 12;

const SETS = {
  "The paper’s Example 1":
    "aaaaa, aaaab, aaba,\naabb, baaaa, baaab,\nbaba, babb, bbaaa,\nbbaab, bbba, bbbb\n",
  "Whole words": "a red car, a red bike,\nthe red car, the red bike\n",
  "A prime": "aa, ab, b\n",
};
const FIRST_SET = SETS["The paper’s Example 1"];

const cutName = (index: number): string => `P${subscript(index)}`;

function product(factors: string[][]): unknown {
  const set = (members: string[]): TemplateResult =>
    math(setText({ members, size: members.length }, MOST_NAMED));
  return factors.length === 0
    ? math("{λ}")
    : factors.map((factor, i) => html`${i > 0 ? " ∗ " : ""}${set(factor)}`);
}

function summary({ tree, antichainCount, factors, problem }: Factorisation): TemplateResult {
  const primes = antichainCount - 1;
  const [title, sentence] =
    tree.size === 0
      ? ["Nothing to factorise yet", "Type some strings, with commas between them."]
      : primes === 0
        ? ["No factors", html`${math("{λ}")} is to sets what 1 is to numbers.`]
        : primes === 1
          ? [
              "A prime",
              `${problem ? "Its longest strings are" : "This set is"} no product of two other sets.`,
            ]
          : [
              count(primes, "factor"),
              html`${problem ? "Its longest strings are" : "The set is"}
              ${product(factors)}${primes > factors.length ? " ∗ …" : ""}, and it splits into primes
              in no other way.`,
            ];
  return html`<div class="narration" role="status" aria-label="Factors">
    <p class="headline">${title}</p>
    <p class="sentence">${sentence}</p>
  </div>`;
}

/** A set of strings with its tree, its valid antichains and its factors. */
@customElement("sf-factoriser")
export class Factoriser extends TransducerView {
  @state() private found?: Factorisation;
  @state() private problem?: Problem;

  get #set(): string {
    return this.state.set ?? FIRST_SET;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("state") && (!this.hasUpdated || this.state.set !== changed.get("state")?.set))
      this.refresh();
  }

  protected override refresh(): void {
    void this.#factorise(this.#set);
  }

  readonly #factorise = latestOnly(async (outdated, set: string) => {
    const { value, problem } = await orProblem(this.session.call((core) => core.factorise(set)));
    if (!outdated()) [this.found, this.problem] = [value ?? this.found, problem];
  });

  #inputs(): TemplateResult {
    const illegal = !this.problem && this.found?.tree.size ? this.found.problem : undefined;
    const example = ([title, set]: [string, string]): TemplateResult =>
      html`<button @click=${() => this.replace({ set, antichain: undefined }, `Set: ${title}.`)}>
        ${title}
      </button>`;
    return html`<section class="inputs" aria-label="Input">
      <div class="main-input">
        <h2>Set of strings</h2>
        <sf-text-box
          label="Set of strings"
          placeholder="aa, ab, ba, bb"
          .text=${this.#set}
          .problem=${this.problem ?? (illegal ? { message: illegal, lines: [] } : undefined)}
          @text-change=${({ detail }: CustomEvent<string>) => this.emit("state-change", { set: detail })}
        ></sf-text-box>
        <p class="hint">
          ${count(this.found?.tree.size ?? 0, "string")}. Commas or new lines separate them.
        </p>
        <div class="fillers">${Object.entries(SETS).map(example)}</div>
      </div>
    </section>`;
  }

  #antichains({ antichains, antichainCount }: Factorisation, chosen: number): TemplateResult {
    return html`<fieldset class="antichains">
      <legend>
        ${count(antichainCount, "valid antichain")}${antichainCount > antichains.length ? `; the first ${number(antichains.length)}` : ""}
      </legend>
      <p class="hint">
        Each crosses every branch once, and has the same tree below all its points.
      </p>
      ${antichains.map(
        (cut, antichain) =>
          html`<label class="check">
            <input
              type="radio"
              name="antichain"
              .checked=${live(antichain === chosen)}
              @change=${() => this.emit("state-change", { antichain })}
            />
            ${math(`${cutName(antichain)} = ${setText(cut, MOST_NAMED)}`)}
          </label>`,
      )}
    </fieldset>`;
  }

  #figure(
    { tree, antichains, factors, antichainCount }: Factorisation,
    chosen: number,
  ): TemplateResult {
    const cuts = antichains.map((cut, i): DrawnCut => ({
      cut,
      name: cutName(i),
      look: i === chosen ? "chosen" : "faint",
    }));
    return html`<figure class=${this.problem ? "stale" : ""}>
      ${outputTree(tree, cuts, TREE_HEIGHT)}
      <figcaption>
        Above ${math(cutName(chosen))} is ${product(factors.slice(0, chosen))}. Below each of its
        points is
        ${product(factors.slice(chosen))}${antichainCount > antichains.length ? " ∗ …" : ""}.
      </figcaption>
    </figure>`;
  }

  protected override render(): TemplateResult {
    const { found } = this;
    const drawn = found?.tree.size ? found : undefined;
    const chosen = Math.min(this.state.antichain ?? 1, (found?.antichains.length ?? 1) - 1);
    return html`${this.#inputs()}
      <section class="stage" aria-label="Tree">
        ${drawn ? this.#figure(drawn, chosen) : nothing}
      </section>
      <section class="story" aria-label="Explanation" tabindex="-1">
        ${found ? summary(found) : nothing} ${drawn ? this.#antichains(drawn, chosen) : nothing}
      </section>`;
  }
}
