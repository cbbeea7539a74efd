import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, type ZoomTransform } from "d3-zoom";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Part } from "../base/part.ts";
import type { Path, PictureState } from "../wasm/statefold.js";
import { Dragging } from "./dragging.ts";
import { type Figure, type FigureState, holder } from "./figure.ts";
import { within } from "./geometry.ts";
import { glide, grow, type Motion } from "./motion.ts";
import { shapes } from "./shapes.ts";

/** A small machine is enlarged no further than if it had this size. */
const SMALLEST_VIEW = { width: 340, height: 220 };
const ARROW_KEYS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/**
 * Draws a figure, and moves from each one to the next.
 * Fires `state-pick` and `state-hover` with a `PictureState`, or with none, and if it is
 * `movable`, `state-drop` with the keys of a state and of the one that it was dropped on.
 */
@customElement("sf-diagram")
export class Diagram extends Part {
  @property({ attribute: false }) figure?: Figure;
  /** How long the move to a new figure takes, in milliseconds. */
  @property({ attribute: false }) duration = 350;
  /** Whether a new figure grows from its root. */
  @property({ attribute: false }) growing = false;
  @property({ attribute: false }) paths: readonly Path[] = [];
  @property({ attribute: false }) classes: readonly string[] = [];
  @property({ attribute: false }) selected: readonly number[] = [];
  @property({ type: Boolean }) movable = false;
  /** Draws more on top of the figure. */
  @property({ attribute: false }) decorate?: (figure: Figure) => unknown;
  @property() label = "The machine";

  @state() private shown?: Figure;
  @state() private view: ZoomTransform = zoomIdentity;
  #request = 0;

  readonly #dragging = new Dragging(this, (key, at) => {
    const onto = this.figure?.states.find(
      (state) => state.facts.key !== key && !state.facts.hidden && within(at, state, 0, 10),
    );
    if (onto) this.emit("state-drop", [key, onto.facts.key]);
  });

  // The page keeps its own scrolling: zooming takes Ctrl or two fingers.
  readonly #zoom = zoom<SVGSVGElement, unknown>()
    .scaleExtent([0.5, 12])
    .clickDistance(4)
    .filter((event: MouseEvent | TouchEvent) => {
      if (this.movable && event.type !== "wheel" && this.#stateAt(event)) return false;
      if ("touches" in event) return event.touches.length > 1 || this.view.k > 1;
      return event.type === "wheel"
        ? event.ctrlKey || event.metaKey
        : event.button === 0 && this.view !== zoomIdentity;
    })
    .on("zoom", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => (this.view = transform));

  get #canvas(): SVGSVGElement {
    return this.querySelector("svg")!;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("figure") || !this.figure) return;
    cancelAnimationFrame(this.#request);
    const still = this.duration === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (still || !this.shown) this.shown = this.figure;
    else this.#play(this.growing ? grow(this.figure) : glide(this.shown, this.figure));
  }

  #play(motion: Motion): void {
    const [start, duration] = [performance.now(), this.duration];
    const draw = (): void => {
      const time = (performance.now() - start) / duration;
      this.shown = time < 1 ? motion(time) : this.figure;
      if (time < 1) this.#request = requestAnimationFrame(draw);
    };
    draw();
  }

  protected override firstUpdated(): void {
    select(this.#canvas).call(this.#zoom).on("dblclick.zoom", null);
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has("shown") || this.shown !== this.figure) return;
    const acting = ["clash", "candidate"].map((role) => this.querySelector(`[data-key].${role}`));
    this.#reveal(acting.find(Boolean));
  }

  /** Pans a zoomed drawing to a state that is out of sight. */
  #reveal(shape: Element | null | undefined): void {
    if (!shape || this.view === zoomIdentity) return;
    const [inner, outer] = [shape, this.#canvas].map((one) => one.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
    ];
    const seen =
      inner.left >= outer.left &&
      inner.right <= outer.right &&
      inner.top >= outer.top &&
      inner.bottom <= outer.bottom;
    const state = this.#stateOf(shape);
    if (state && !seen) this.#zoom.translateTo(select(this.#canvas), state.x, state.y);
  }

  #stateOf(shape: Element): FigureState | undefined {
    const key = shape.closest<SVGElement>("[data-key]")?.dataset.key;
    return key === undefined || !this.figure ? undefined : holder(this.figure, Number(key));
  }

  #stateAt({ target }: Event): PictureState | undefined {
    return this.#stateOf(target as Element)?.facts;
  }

  #press(event: PointerEvent): void {
    const state = this.movable && event.button === 0 ? this.#stateAt(event) : undefined;
    if (state && !state.hidden)
      this.#dragging.start(event, state.key, this.#canvas.querySelector("g")!);
  }

  /** A copy of the state that is being dragged. */
  #inHand(): unknown {
    const { held } = this.#dragging;
    const state = held && this.figure && holder(this.figure, held.key);
    if (!state) return nothing;
    const copy = {
      ...state,
      ...held.at,
      facts: { ...state.facts, initial: false, role: "candidate" as const },
      opacity: 0.8,
      ghost: true,
    };
    return shapes({ ...this.figure!, states: [copy], arrows: [] }, { classes: this.classes });
  }

  #keyDown(event: KeyboardEvent): void {
    const step = ARROW_KEYS[event.key];
    if (step !== undefined) {
      const states = [...this.querySelectorAll<SVGElement>("[data-key]")];
      const next = states.at((states.indexOf(event.target as SVGElement) + step) % states.length);
      this.#reveal(next);
      next?.focus();
    } else if (event.key === "Enter" || event.key === "Escape") {
      this.emit("state-pick", event.key === "Enter" ? this.#stateAt(event) : undefined);
    } else {
      return;
    }
    event.preventDefault();
  }

  #zoomButtons(): TemplateResult {
    const by = (factor: number) => (): void => this.#zoom.scaleBy(select(this.#canvas), factor);
    const fit = (): void => this.#zoom.transform(select(this.#canvas), zoomIdentity);
    return html`<div class="zoom">
      ${this.view === zoomIdentity ? nothing : html`<button class="quiet" @click=${fit}>Fit</button>`}
      <button class="quiet" aria-label="Zoom out" @click=${by(1 / 1.4)}>−</button>
      <button class="quiet" aria-label="Zoom in" @click=${by(1.4)}>+</button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { shown, classes, selected } = this;
    const frame = shown?.frame ?? { x: 0, y: 0, ...SMALLEST_VIEW };
    const width = Math.max(frame.width, SMALLEST_VIEW.width);
    const height = Math.max(frame.height, SMALLEST_VIEW.height);
    const moving = shown !== this.figure;
    return html`<svg
        class="figure"
        role="group"
        aria-label=${this.label}
        viewBox="${frame.x - width / 2} ${frame.y - height / 2} ${width} ${height}"
        ?data-moving=${moving}
        @click=${(event: Event) => this.emit("state-pick", this.#stateAt(event))}
        @pointerover=${(event: Event) => this.emit("state-hover", this.#stateAt(event))}
        @pointerleave=${() => this.emit("state-hover", undefined)}
        @keydown=${this.#keyDown}
        @pointerdown=${this.#press}
      >
        <g transform=${this.view.toString()}>
          ${shown ? shapes(shown, { classes, selected, paths: moving ? [] : this.paths, interactive: true }) : nothing}
          ${shown && this.decorate?.(shown)} ${this.#inHand()}
        </g>
      </svg>
      ${this.#zoomButtons()}`;
  }
}
