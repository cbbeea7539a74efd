import { LitElement } from "lit";

/** A view inside the playground. It has no shadow root, so the playground's styles reach it. */
export class Part extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** A state from a link may hold anything. The playground hears if one cannot be shown. */
  protected override performUpdate(): void {
    try {
      super.performUpdate();
    } catch (error) {
      const failure = new ErrorEvent("part-failure", { error, bubbles: true, cancelable: true });
      if (this.isConnected && this.dispatchEvent(failure)) throw error;
    }
  }

  /** The event rises as far as the playground's shadow root. */
  protected emit(type: string, detail?: unknown): void {
    const event = new CustomEvent(type, { bubbles: true });
    // A CustomEvent would turn a missing detail into null.
    this.dispatchEvent(Object.defineProperty(event, "detail", { value: detail }));
  }
}
