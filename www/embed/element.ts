// The loader: <statefold-playground> itself. All that it shows is fetched when it comes into view.
import { ownText } from "../base/own-text.ts";
import { SETTING_NAMES } from "../playground/setting-names.ts";
import type { AnyState, StatefoldPlayground as Api, StepFacts } from "./api.ts";
import type { Driver } from "./driver.ts";
import { roomFor } from "./room.ts";

/** Until it has loaded, the element shows its text in the room that the figure will take. */
const WAITING = `.room { white-space: pre-line; font-family: monospace }
  @media screen {
    .room { height: 100%; contain: size; contain-intrinsic-height: var(--height); overflow: clip }
  }`;

export class PlaygroundElement extends HTMLElement implements Omit<Api, "addEventListener"> {
  static readonly observedAttributes = [...SETTING_NAMES, "panels", "site"];
  /** Where the full playground is, for an element with no `site` attribute. */
  static site?: string;

  #driver?: Driver;
  #loading?: Promise<Driver>;
  /** What the host has set and the playground does not show yet. */
  #asked?: Partial<AnyState>;
  readonly #room = new CSSStyleSheet();
  readonly #arrival = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#arrive(),
  );

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [this.#room];
    // Tab stops here, which brings the figure into view, and does not skip it.
    const room = Object.assign(document.createElement("div"), { className: "room", tabIndex: 0 });
    root.appendChild(room).append(document.createElement("slot"));
    // What a script set before this one ran would hide the accessors.
    for (const name of ["state", "text", "options"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const early = { [name]: this[name] };
      delete this[name];
      Object.assign(this, early);
    }
  }

  connectedCallback(): void {
    this.#holdRoom();
    // The site's own pages call `takeOver`, which may be after the element has come into view.
    if (!this.hasAttribute("full-page")) this.#arrival.observe(this);
  }

  disconnectedCallback(): void {
    this.#arrival.disconnect();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (this.isConnected) this.#holdRoom();
    if (value !== before) this.#driver?.attributeChanged(name, value);
  }

  #holdRoom(): void {
    this.#room.replaceSync(roomFor(this) + WAITING);
  }

  #arrive(): void {
    this.#arrival.disconnect();
    this.#load().then(
      (driver) => driver.arrive(),
      () => this.shadowRoot!.prepend("This figure could not be loaded. Its text is:"),
    );
  }

  #load(): Promise<Driver> {
    this.#loading ??= Promise.all([import("./driver.ts"), parsed()]).then(([{ Driver }]) => {
      this.#driver = new Driver(this, PlaygroundElement.site);
      if (!this.#asked?.version) this.#driver.readElement();
      this.#hand(this.#asked);
      return this.#driver;
    });
    return this.#loading;
  }

  /** @internal For a page that is nothing but the playground, and gives it its states. */
  takeOver(driver: Driver): void {
    this.#loading = Promise.resolve((this.#driver = driver));
  }

  #hand(changes: Partial<AnyState> | undefined): void {
    const asked = this.#asked;
    if (changes) void this.#driver?.assign(changes).then(() => this.#forget(asked));
  }

  #forget(asked: Partial<AnyState> | undefined): void {
    if (this.#asked === asked) this.#asked = undefined;
  }

  #ask(changes: Partial<AnyState>): void {
    this.#asked = { ...this.#asked, ...changes };
    this.#hand(changes);
  }

  get state(): AnyState | undefined {
    const shown = this.#driver?.state;
    return (this.#asked?.version ? this.#asked : shown && { ...shown, ...this.#asked }) as AnyState;
  }

  set state(state: AnyState | undefined) {
    this.#asked = undefined;
    this.#ask({ version: 1, ...state });
  }

  get text(): string {
    return this.#asked?.text ?? this.state?.text ?? ownText(this);
  }

  set text(text: string) {
    this.#ask({ text, step: undefined });
  }

  get options(): Api["options"] {
    return (this.#asked?.options ?? this.state?.options ?? {}) as Api["options"];
  }

  set options(options: Api["options"]) {
    this.#ask({ options: { ...options }, step: undefined });
  }

  get current(): StepFacts | undefined {
    return this.#driver?.current;
  }

  get playing(): boolean {
    return this.#driver?.playing ?? false;
  }

  readonly play: Api["play"] = async () => (await this.#load()).play();
  readonly pause: Api["pause"] = async () => (await this.#load()).pause();
  readonly step: Api["step"] = async (direction) => (await this.#load()).step(direction);
  readonly seek: Api["seek"] = async (step) => (await this.#load()).seek(step);
  readonly link: Api["link"] = async () => (await this.#load()).link();
  readonly machine: Api["machine"] = async (format) =>
    (await this.#load()).inquire("machine", format);
  readonly classify: Api["classify"] = async (word) =>
    (await this.#load()).inquire("classify", word);
  readonly translations: Api["translations"] = async (input) =>
    (await this.#load()).inquire("translations", input);
  readonly difference: Api["difference"] = async (target, options) =>
    (await this.#load()).inquire("difference", target, options);
}

/** An element's text is complete only once the page is. */
function parsed(): Promise<unknown> | undefined {
  if (document.readyState !== "loading") return undefined;
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

// A page may well include the script once for each figure.
if (!customElements.get("statefold-playground"))
  customElements.define("statefold-playground", PlaygroundElement);
