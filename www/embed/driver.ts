// Joins an element to its playground: attributes and properties go in, events and answers come out.
import { keepFocus, restFocusOn } from "../base/focus.ts";
import { ownText } from "../base/own-text.ts";
import { plainText } from "../base/prose.ts";
import { ask, errorOf } from "../player/asking.ts";
import type { Answer, InquiryArguments, InquiryName } from "../player/inquiries.ts";
import { END, type Playback } from "../player/playback.ts";
import { checkedState, isPosition } from "../playground/checking.ts";
import { loadKind } from "../playground/kinds.ts";
import type { SettingName } from "../playground/setting-names.ts";
import { FLAG, positionOf, stateFrom, withSetting } from "../playground/settings.ts";
import { linkTo } from "../sharing/links.ts";
import { panelsFrom } from "../shell/panels.ts";
import { Playground } from "../shell/playground.ts";
import { sheets } from "../shell/styles.ts";
import { type Problem, problemOf } from "../workers/problem.ts";
import type { AnyState, StepFacts, StepReference } from "./api.ts";
import { listenForFiles, listenForKeys } from "./gestures.ts";

/** A figure's panels are no landmarks of its host page, which may have several figures. */
function dropLandmarks(playground: Playground): void {
  for (const panel of playground.querySelectorAll("section:not([role])")) panel.role = "group";
}

export class Driver {
  readonly playground = new Playground();
  /** Changes from the host take effect in their order, and so do its moves. */
  #changes: Promise<void> = Promise.resolve();
  #moves: Promise<unknown> = Promise.resolve();
  /** Why the host's last change was refused. */
  #refusal?: Problem;
  #told: Partial<Pick<Playback<unknown>, "outline" | "shown" | "problem">> = {};
  #arrived = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly defaultSite: string | undefined,
    embedded = true,
  ) {
    const { playground } = this;
    if (embedded && element.shadowRoot!.activeElement)
      void playground.updateComplete.then(() => restFocusOn(playground.querySelector("div")!));
    element.shadowRoot!.adoptedStyleSheets.push(...sheets);
    element.shadowRoot!.replaceChildren(Object.assign(playground, { embedded, site: defaultSite }));
    playground.addEventListener("playground-change", () =>
      element.dispatchEvent(new Event("change", { bubbles: true })),
    );
    playground.addEventListener("workbench-update", () => this.#tell());
    if (embedded) playground.addEventListener("workbench-update", () => dropLandmarks(playground));
    keepFocus(playground);
    listenForKeys(element, playground);
    listenForFiles(element, playground);
    for (const name of embedded ? ["panels", "site"] : [])
      this.attributeChanged(name, element.getAttribute(name));
  }

  get state(): AnyState | undefined {
    return this.playground.state as AnyState | undefined;
  }

  get #playback(): Playback<unknown> | undefined {
    return this.playground.workbench?.playback;
  }

  get playing(): boolean {
    return this.#playback?.playing ?? false;
  }

  get current(): StepFacts | undefined {
    const [playback, { kind, state }] = [this.#playback, this.playground];
    if (!playback?.shown) return undefined;
    const { frame } = playback.shown;
    const { title, sentence } = kind?.narrate?.(frame, playback.facts, state!) ?? {};
    return {
      position: frame.position,
      step: frame.step,
      title: plainText(title),
      sentence: plainText(sentence),
      stateCount: frame.picture.stateCount,
      atEnd: playback.atEnd,
    };
  }

  #emit(type: string, detail: unknown): void {
    this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  /** Fires the events for what is new on the screen. */
  #tell(): void {
    const { outline, shown, problem, progress } = this.#playback ?? {};
    if (progress !== undefined) return;
    const before = this.#told;
    this.#told = { outline, shown, problem };
    if (problem && problem !== before.problem) {
      if (!this.playground.panels.includes("sample")) this.playground.notify(problem.message);
      this.#emit("problem", problem);
    }
    if (outline && outline !== before.outline)
      this.#emit("learn", { sceneCount: outline.sceneCount });
    if (shown && shown !== before.shown) this.#emit("step", this.current);
  }

  #refuse(error: unknown): Problem {
    const problem = problemOf(error);
    this.playground.notify(problem.message);
    this.#emit("problem", problem);
    return problem;
  }

  #change(next: () => unknown): Promise<void> {
    this.#changes = this.#changes.then(async () => {
      try {
        this.playground.show(await checkedState(await next()));
        this.#refusal = undefined;
      } catch (error) {
        this.#refusal = this.#refuse(error);
      }
    });
    return this.#changes;
  }

  /** Shows the state that the element's text and attributes describe. */
  readElement(): void {
    const { element } = this;
    void this.#change(() =>
      stateFrom(ownText(element) || undefined, (name) => element.getAttribute(name)),
    );
  }

  /** Shows a whole state, which has a version, or changes some fields. */
  assign(changes: Partial<AnyState>): Promise<void> {
    return this.#change(() =>
      changes.version ? changes : { version: 1, ...this.state, ...changes },
    );
  }

  attributeChanged(name: string, value: string | null): void {
    try {
      if (name === "panels") this.playground.panels = panelsFrom(value);
      else if (name === "site")
        this.playground.site = value === null ? this.defaultSite : folder(value);
      else if (name === "kind" || !this.state) this.readElement();
      else void this.#change(() => this.#withSetting(name as SettingName, value ?? undefined));
    } catch (error) {
      this.#refuse(error);
    }
  }

  async #withSetting(name: SettingName, value: string | undefined): Promise<AnyState> {
    const state = this.state!;
    return withSetting(await loadKind(state.kind), { ...state, step: undefined }, name, value);
  }

  /** The element has come into view. */
  arrive(): void {
    const autoplay = this.element.getAttribute("autoplay");
    const wanted = !this.#arrived && autoplay !== null && FLAG.parse(autoplay);
    this.#arrived = true;
    // A problem is on the screen already.
    if (wanted && !matchMedia("(prefers-reduced-motion: reduce)").matches)
      this.play().catch(() => undefined);
  }

  async #until(holds: () => unknown): Promise<void> {
    while (!holds()) {
      await new Promise((resolve) =>
        this.playground.addEventListener("workbench-update", resolve, { once: true }),
      );
    }
  }

  /** The player, once it shows the present state's run. */
  async #learned(): Promise<Playback<unknown>> {
    if (!this.element.isConnected) throw new Error("The element is not in a page.");
    let changes;
    do {
      await (changes = this.#changes);
      await this.playground.rendered();
      await this.#until(() => this.#playback?.progress === undefined);
    } while (changes !== this.#changes);
    const playback = this.#playback;
    const problem = this.#refusal ?? playback?.problem;
    if (problem) throw errorOf(problem);
    if (!playback) throw new Error("This kind of playground learns no machine.");
    if (playback.interrupted || !playback.shown) throw new Error("Learning was stopped.");
    return playback;
  }

  #move(move: (playback: Playback<unknown>) => unknown): Promise<StepFacts> {
    const moved = this.#moves.then(async () => {
      await move(await this.#learned());
      return this.current!;
    });
    this.#moves = moved.catch(() => undefined);
    return moved;
  }

  async play(): Promise<void> {
    await this.#move((playback) => playback.playing || playback.play());
  }

  async pause(): Promise<void> {
    await this.#move((playback) => playback.pause());
  }

  step(direction: 1 | -1 = 1): Promise<StepFacts> {
    return this.#move((playback) => {
      const { shown } = playback;
      playback.step(direction < 0 ? -1 : 1);
      return this.#until(() => playback.shown !== shown || playback.problem);
    });
  }

  seek(step: StepReference): Promise<StepFacts> {
    return this.#move((playback) => {
      const position = positionOf(step) ?? END;
      if (!isPosition(position)) throw new Error("A position has a whole `scene` and `beat`.");
      return playback.seek(position);
    });
  }

  async link(): Promise<string> {
    await this.#changes;
    const { state, site } = this.playground;
    if (!state) throw errorOf(this.#refusal!);
    if (!site) throw new Error("A link needs the address of a full playground, in `site`.");
    return linkTo(state, site);
  }

  async inquire<Name extends InquiryName>(
    name: Name,
    ...args: InquiryArguments<Name>
  ): Promise<Answer<Name>> {
    return ask(await this.#learned(), name, ...args);
  }
}

/** The address of the folder that holds a site; none for an empty attribute. */
function folder(site: string): string | undefined {
  if (site === "") return undefined;
  const address = new URL(/(\/|\.html)$/.test(site) ? site : `${site}/`, document.baseURI);
  if (!/^https?:$/.test(address.protocol)) throw new Error("“site” must be a web address.");
  return new URL(".", address).href;
}
