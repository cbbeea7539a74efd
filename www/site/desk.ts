// Decides what a full page shows, and where its changes are kept. What comes by a link, or belongs
// to another kind's page, is a visit: it is kept apart, so that the visitor's own work stays.
import { latestOnly } from "../base/latest.ts";
import { Driver } from "../embed/driver.ts";
import { PlaygroundElement } from "../embed/element.ts";
import { passKey } from "../embed/gestures.ts";
import { loadKind } from "../playground/kinds.ts";
import type { PlaygroundState } from "../playground/state.ts";
import { describesState, parametersOf, stateOfLink } from "../sharing/links.ts";
import { pageOf } from "../sharing/site.ts";
import type { Playground } from "../shell/playground.ts";
import { problemOf } from "../workers/problem.ts";
import { ownPlace, type Place, restore, save, visitPlace } from "./autosave.ts";

/** A history entry names the place where its visit's changes are kept. */
const visitOfEntry = (): string | undefined => (history.state as { visit?: string } | null)?.visit;

function markSection(kind: string): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".masthead nav a")) {
    const address = link.getAttribute("href");
    link.ariaCurrent = address === pageOf(kind) || address === `#${kind}` ? "page" : null;
  }
}

export class Desk {
  readonly #playground: Playground;
  #linked = false;
  #warned = false;

  constructor(
    public kind: string,
    site: string | undefined,
  ) {
    const element = document.querySelector<HTMLElement>("statefold-playground")!;
    const driver = new Driver(element, site, false);
    if (element instanceof PlaygroundElement) element.takeOver(driver);
    this.#playground = driver.playground;
    element.addEventListener("change", () => this.#keep(this.#playground.state!));
    document.body.addEventListener(
      "keydown",
      (event) => event.target === document.body && passKey(event, this.#playground),
    );
    // Following a link to the same page loads nothing.
    addEventListener("popstate", () => void this.open());
  }

  /** Shows what the address stands for. */
  readonly open = latestOnly(() => this.#open());

  async #open(): Promise<void> {
    const visited = await this.#visit();
    this.#linked = visited !== undefined;
    const state =
      visited ?? (await this.#restore(ownPlace(this.kind))) ?? (await loadKind(this.kind)).opening;
    this.#playground.show(state);
    markSection(state.kind);
    if (!visited || !(await restore(ownPlace(this.kind)).catch(() => undefined))) return;
    const run = (): void => {
      history.pushState(null, "", location.pathname);
      void this.open();
    };
    this.#playground.notify("Your own work is kept.", { label: "Go back to it", run });
  }

  async #visit(): Promise<PlaygroundState | undefined> {
    const [visit, parameters] = [visitOfEntry(), parametersOf(location)];
    const changed = visit === undefined ? undefined : await this.#restore(visitPlace(visit));
    if (changed || !describesState(parameters)) return changed;
    return this.#explained(stateOfLink(parameters, this.kind), "This link could not be opened.");
  }

  #restore(place: Place): Promise<PlaygroundState | undefined> {
    return this.#explained(restore(place), "Your saved work could not be opened.");
  }

  async #explained<T>(work: Promise<T>, failure: string): Promise<T | undefined> {
    try {
      return await work;
    } catch (error) {
      this.#playground.notify(`${failure} ${problemOf(error).message}`);
      return undefined;
    }
  }

  #keep(state: PlaygroundState): void {
    const visiting = this.#linked || state.kind !== this.kind;
    if (visiting !== (visitOfEntry() !== undefined))
      history.replaceState(visiting ? { visit: String(Math.random()) } : null, "");
    markSection(state.kind);
    save(state, visiting ? visitPlace(visitOfEntry()!) : ownPlace(this.kind)).catch(() => {
      if (!this.#warned)
        this.#playground.notify(
          "This browser’s storage is full or blocked, so a reload would lose your work.",
        );
      this.#warned = true;
    });
  }
}
