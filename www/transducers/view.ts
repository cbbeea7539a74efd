import { Workbench } from "../playground/workbench.ts";
import { Session } from "../workers/core.ts";
import type { TransducerState } from "./state.ts";

/** One view of the transducer playground. It has a session for as long as it is in the page. */
export abstract class TransducerView extends Workbench<TransducerState> {
  protected readonly session = new Session("transducers");

  /** Works out afresh what the state asks for. */
  protected abstract refresh(): void;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.refresh();
  }

  override disconnectedCallback(): void {
    this.session.close();
    super.disconnectedCallback();
  }
}
