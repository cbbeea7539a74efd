import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { checkbox } from "../base/fields.ts";
import { latestOnly } from "../base/latest.ts";
import { Part } from "../base/part.ts";
import { isLarge } from "../editor/lines.ts";
import type { AnyState } from "../embed/api.ts";
import type { Kind } from "../playground/kinds.ts";
import { problemOf } from "../workers/problem.ts";
import { copied } from "./clipboard.ts";
import { linkTo, TooLarge } from "./links.ts";
import { elementSnippet, frameSnippet, type Look } from "./snippets.ts";

const LOOKS: [string, string | undefined][] = [
  ["Everything", undefined],
  ["Picture, player and sentence", "story player"],
  ["The picture alone", "none"],
];

/** A text to copy, or why there is none. */
type Offer = PromiseSettledResult<string>;

/** Writes the link and both snippets for one state. It removes itself when it is closed. */
@customElement("sf-share-dialog")
export class ShareDialog extends Part {
  @property({ attribute: false }) subject!: { site: string; kind: Kind; state: AnyState };
  @state() private look: Look = { autoplay: false };
  @state() private offers: Offer[] = [];
  @state() private copied?: string;
  @query("dialog") private dialog!: HTMLDialogElement;

  readonly #write = latestOnly(async () => {
    const { site, kind, state } = this.subject;
    this.offers = await Promise.allSettled([
      linkTo(state, site),
      isLarge(state.text)
        ? Promise.reject(new TooLarge("a snippet"))
        : elementSnippet(site, kind, state, this.look),
      frameSnippet(site, state, this.look),
    ] as Promise<string>[]);
  });

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("look")) void this.#write();
  }

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  #offer(title: string, hint: string, offer: Offer | undefined, rows: number): TemplateResult {
    const text = offer?.status === "fulfilled" ? offer.value : "";
    const copy = async ({ target }: Event): Promise<void> => {
      // Where the clipboard is refused, the text stays selected for the visitor's own keys.
      (target as Element).closest("section")!.querySelector("textarea")!.select();
      if (await copied(text)) this.copied = text;
    };
    return html`<section>
      <h2>${title} <small>${hint}</small></h2>
      <button
        class="link"
        aria-label="Copy the ${title.toLowerCase()}"
        ?disabled=${!text}
        @click=${copy}
      >
        ${this.copied === text ? "Copied" : "Copy"}
      </button>
      ${offer?.status === "rejected" ? html`<p class="problem">${problemOf(offer.reason).message}</p>` : html`<textarea readonly aria-label=${title} rows=${rows} .value=${text}></textarea>`}
    </section>`;
  }

  protected override render(): TemplateResult {
    const [link, element, frame] = this.offers;
    const choose = ({ target }: Event): void => {
      this.look = { ...this.look, panels: LOOKS[(target as HTMLSelectElement).selectedIndex]![1] };
    };
    return html`<dialog class="share" aria-label="Share" @close=${() => this.remove()}>
      <button class="quiet close" aria-label="Close" @click=${() => this.dialog.close()}>×</button>
      <p class="headline">Share this, as it stands</p>
      ${this.#offer("Link", "opens the full playground", link, 2)}
      <div class="looks">
        <label
          >In a page, show
          <select @change=${choose}>
            ${LOOKS.map(([name]) => html`<option>${name}</option>`)}
          </select></label
        >
        ${checkbox("Play at once", this.look.autoplay, (autoplay) => (this.look = { ...this.look, autoplay }))}
      </div>
      ${this.#offer("Element", "for your own pages", element, 9)}
      ${this.#offer("Frame", "for course platforms and notebooks", frame, 4)}
    </dialog>`;
  }
}
