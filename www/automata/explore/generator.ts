import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Part } from "../../base/part.ts";
import type { Session } from "../../workers/core.ts";
import { orProblem } from "../../workers/problem.ts";
import type { SampleRecipe } from "./session.ts";

/** Makes a sample of the target. Fires `state-replace`. */
@customElement("sf-generator")
export class SampleGenerator extends Part {
  @property({ attribute: false }) session!: Session<"automata">;
  @property({ attribute: false }) target = "";
  @state() private problem?: string;

  async #generate(recipe: SampleRecipe): Promise<void> {
    const made = await orProblem(this.session.call((core) => core.generate(this.target, recipe)));
    this.problem = made.problem?.message;
    if (made.problem) return;
    this.emit("state-replace", {
      changes: { text: made.value, step: undefined },
      what: `A ${recipe.kind} sample was made.`,
    });
  }

  #recipe(
    name: string,
    meaning: string,
    recipe: (value: number) => SampleRecipe,
    usual?: number,
  ): TemplateResult {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      void this.#generate(
        recipe((event.target as HTMLFormElement).querySelector("input")?.valueAsNumber ?? 0),
      );
    };
    const field = html`<input
      type="number"
      aria-label=${meaning}
      required
      min="0"
      value=${usual ?? 0}
    />`;
    return html`<form class="recipe" @submit=${submit}>
      <button>${name}</button> ${meaning} ${usual === undefined ? nothing : field}
    </form>`;
  }

  protected override render(): TemplateResult {
    return html`<details>
      <summary>Generate a sample</summary>
      ${this.#recipe("Characteristic", "enough to be sure", () => ({ kind: "characteristic" }))}
      ${this.#recipe("Complete", "up to length", (length) => ({ kind: "complete", length }), 4)}
      ${this.#recipe("Sparse", "random, with seed", (seed) => ({ kind: "sparse", seed }), 1)}
      <div role="alert">
        ${this.problem ? html`<p class="problem">${this.problem}</p>` : nothing}
      </div>
    </details>`;
  }
}
