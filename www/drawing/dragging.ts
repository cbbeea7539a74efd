import type { ReactiveControllerHost } from "lit";
import { distance, type Point } from "./geometry.ts";

const SLACK_PIXELS = 6;

/** Dragging one state onto another. A press that hardly moves stays a click. */
export class Dragging {
  /** The state in hand, and where it is in the figure. */
  held?: { key: number; at: Point };

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly drop: (key: number, at: Point) => void,
  ) {}

  start(press: PointerEvent, key: number, space: SVGGraphicsElement): void {
    const listening = new AbortController();
    const listen = (
      type: "pointermove" | "pointerup" | "pointercancel",
      hear: (event: PointerEvent) => void,
    ): void => window.addEventListener(type, hear, { signal: listening.signal });
    const hold = (held: Dragging["held"]): void => {
      this.held = held;
      this.host.requestUpdate();
    };
    const end = (): void => {
      listening.abort();
      hold(undefined);
    };
    listen("pointermove", (event) => {
      if (!this.held && distance(press, event) < SLACK_PIXELS) return;
      const { x, y } = new DOMPoint(event.x, event.y).matrixTransform(
        space.getScreenCTM()!.inverse(),
      );
      hold({ key, at: { x, y } });
    });
    listen("pointerup", () => {
      if (this.held) this.drop(key, this.held.at);
      end();
    });
    listen("pointercancel", end);
  }
}
