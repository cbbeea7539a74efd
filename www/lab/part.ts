import { html, nothing, type TemplateResult } from "lit";
import { textField } from "../base/fields.ts";
import { download } from "../base/files.ts";
import { Part } from "../base/part.ts";
import { Session } from "../workers/core.ts";
import type { Problem } from "../workers/problem.ts";
import { type LabState, restored, save } from "./state.ts";

type TypedField = "seed" | "repeats" | "sizes" | "length" | "samples" | "curveSeed";

let state = restored();

/** For quick questions. Long work is a `Job`. */
export const quick = new Session("lab");

/** One section of the lab. All share one state, and each has its own fields of it. */
export class LabPart extends Part {
  #unsaved = false;

  protected get state(): LabState {
    return state;
  }

  protected edit(changes: Partial<LabState>): void {
    state = { ...state, ...changes };
    this.requestUpdate();
    try {
      save(state);
    } catch {
      this.warnUnsaved();
    }
  }

  protected warnUnsaved(): void {
    this.#unsaved = true;
    this.requestUpdate();
  }

  protected field(label: string, name: TypedField): TemplateResult {
    return textField(label, state[name], (value) => this.edit({ [name]: value }));
  }

  protected alerts(problem: Problem | undefined): TemplateResult {
    const unsaved = "This browser’s storage is full or blocked, so a reload would lose your input.";
    const messages = [problem?.message, this.#unsaved && unsaved].filter(Boolean);
    return html`<div role="alert">
      ${messages.map((message) => html`<p class="problem">${message}</p>`)}
    </div>`;
  }
}

export function downloadButton(label: string, name: string, content?: string | Blob): unknown {
  if (content === undefined) return nothing;
  return html`<button class="link" @click=${() => download(name, content)}>${label}</button>`;
}
