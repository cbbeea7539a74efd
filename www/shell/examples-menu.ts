import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { menu } from "../base/menu.ts";
import { Part } from "../base/part.ts";
import type { Kind } from "../playground/kinds.ts";
import type { Example } from "../playground/state.ts";
import { problemOf } from "../workers/problem.ts";

/** Fires `example-pick` with an `Example`. */
@customElement("sf-examples")
export class ExamplesMenu extends Part {
  @property({ attribute: false }) kind!: Kind;
  @state() private examples: Example[] = [];
  @state() private notice = "Loading…";

  #load(): void {
    this.kind.examples().then(
      (examples) => (this.examples = examples),
      (error) => (this.notice = problemOf(error).message),
    );
  }

  #group(name: string): TemplateResult {
    const entry = (example: Example): TemplateResult =>
      html`<button class="entry" @click=${() => this.emit("example-pick", example)}>
        <b>${example.title}</b> <span>${example.description}</span>
      </button>`;
    const members = this.examples.filter(({ group }) => group === name);
    return html`<section class=${members.length > 8 ? "compact" : ""}>
      <h2>${name}</h2>
      ${members.map(entry)}
    </section>`;
  }

  protected override render(): TemplateResult {
    const groups = [...new Set(this.examples.map(({ group }) => group))];
    const content = groups.length > 0 ? groups.map((name) => this.#group(name)) : this.notice;
    return menu("Examples", content, () => this.#load());
  }
}
