// A run in words, gathered step by step from the page's own narration.
import { type Span, spansOf } from "../base/prose.ts";
import type { Frame, Picture, Position } from "../library/index.ts";
import type { Narration } from "../player/stage.ts";

/** Nobody reads more, and a large run has millions. */
const MOST_STEPS = 500;

/** One scene: its last headline, which has the outcome, and all its sentences. */
export interface Paragraph {
  title: Span[];
  sentences: Span[][];
}

export interface Story {
  paragraphs: Paragraph[];
  /** The number of scenes between these and the last that are not told. */
  omitted: number;
  /** The last scene. Its sentences speak to a visitor, and not to a reader. */
  ending?: Paragraph;
  /** The last step's picture, whose states have the names that the steps use. */
  picture?: Picture;
  /** The settings that the run was made with, in a sentence or two. */
  method?: string;
}

/** Give it the frame at `next` until there is none. */
export class Transcript<Step> {
  next?: Position = { scene: 0, beat: 0 };
  readonly story: Story = { paragraphs: [], omitted: 0 };
  #steps = 0;
  /** Each is told where it first applies. */
  readonly #departures = new Set<string>();

  constructor(
    private readonly sceneCount: number,
    private readonly narrate: (frame: Frame<Step>) => Narration,
    method?: string,
  ) {
    this.story.method = method;
  }

  add(frame: Frame<Step>): void {
    const { scene, beat } = frame.position;
    const { title, sentence, departure, written = sentence } = this.narrate(frame);
    const { paragraphs } = this.story;
    const earlier = beat > 0 ? paragraphs.pop()!.sentences : [];
    const isNew = departure && !this.#departures.has(departure);
    const sentences = written === "" ? [] : [written];
    if (isNew) sentences.push(`Unlike the paper: ${departure}`);
    if (isNew) this.#departures.add(departure);
    paragraphs.push({
      title: spansOf(title),
      sentences: [...earlier, ...sentences.map((content) => spansOf(content))],
    });
    this.story.picture = frame.picture;
    this.#steps++;
    this.next = beat + 1 < frame.beats ? { scene, beat: beat + 1 } : this.#after(scene);
  }

  #after(scene: number): Position | undefined {
    const last = this.sceneCount - 1;
    if (scene >= last) {
      this.story.ending = this.story.paragraphs.pop();
      return undefined;
    }
    if (this.#steps < MOST_STEPS) return { scene: scene + 1, beat: 0 };
    this.story.omitted = last - scene - 1;
    return { scene: last, beat: 0 };
  }
}
