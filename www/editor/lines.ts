/** A text with an index of its lines, so that a large one is never split into strings. */
export class Lines {
  readonly #starts = [0];

  constructor(readonly text: string) {
    for (const ending = /\r\n?|\n/g; ending.test(text);) this.#starts.push(ending.lastIndex);
  }

  get count(): number {
    return this.#starts.length;
  }

  /** The line with this number, counted from 1. */
  at(line: number): string {
    return this.text.slice(this.#starts[line - 1], this.#starts[line]).replace(/\r?\n?$/, "");
  }

  /** The whole text, with one line changed. */
  replacing(line: number, content: string): string {
    const start = this.#starts[line - 1]!;
    return this.text.slice(0, start) + content + this.text.slice(start + this.at(line).length);
  }
}

const MOST_LINES = 1000;
const MOST_CHARACTERS = 100_000;

/** Whether a text is more than a text box, or the browser's small storage, takes without a stall. */
export function isLarge(text: string): boolean {
  return text.length > MOST_CHARACTERS || new Lines(text).count > MOST_LINES;
}
