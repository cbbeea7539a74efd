// What is written on states and arrows, and the room that it needs. Widths are estimated, not
// measured, so that a machine has the same layout on every device.
import type { Arrow, PictureState } from "../wasm/statefold.js";

export interface Size {
  width: number;
  height: number;
}

const NAME_SIZE = 17;
const NOTE_SIZE = 11.5;
const LABEL_SIZE = 17;
export const LINE_HEIGHT = 19;
export const STATE_HEIGHT = 48;
const LONGEST_TEXT = 44;
/** The characters on a line of an arrow's label. */
const LINE = { least: 14, most: 46 };
const USUAL_LINES = 2.5;

const graphemes = new Intl.Segmenter();
const letters = (text: string): string[] =>
  Array.from(graphemes.segment(text.slice(0, 8 * LONGEST_TEXT)), ({ segment }) => segment);

/** Slightly generous widths for Times, in ems. */
function emWidth(letter: string): number {
  if (/^[ ,.:;'|!Iijlt/(){}₀-₉]$/u.test(letter)) return 0.36;
  if (/^[a-ln-vx-z0-9α-ω]$/u.test(letter)) return 0.52;
  return /^[^MW@%\u0530-\u{10ffff}]/u.test(letter) || letter === "−" ? 0.76 : 1.25;
}

export function textWidth(text: string, size: number): number {
  return Math.ceil(letters(text).reduce((sum, letter) => sum + emWidth(letter), 0) * size);
}

function shortened(text: string): string {
  const all = letters(text);
  return all.length > LONGEST_TEXT ? `${all.slice(0, LONGEST_TEXT - 1).join("")}…` : text;
}

/** A class as it is printed: the hyphen becomes a minus sign. */
export const printed = (name: string): string => (name === "-" ? "−" : name);

export const isSign = (name: string): boolean => name === "+" || name === "-";

/** A state's label in brief: +, − or ±, or the initials of named classes. */
export function labelText(label: string[]): string {
  if (label.length === 2 && label.every(isSign)) return "±";
  return label.length > 4 ? "…" : label.map((name) => letters(printed(name))[0]).join(" ");
}

/** The two lines inside a state or stub. */
export function stateText(state: PictureState): { name: string; note: string } {
  if (state.hidden !== undefined) {
    return { name: state.hidden.toLocaleString("en"), note: "more" };
  }
  const named = state.marks.every(isSign) ? undefined : state.marks.map(printed).join(", ");
  const output = state.output === undefined ? undefined : `# ${state.output}`;
  return {
    name: shortened(state.name),
    note: shortened(output ?? named ?? labelText(state.label)),
  };
}

export function stateSize(state: PictureState): Size {
  const { name, note } = stateText(state);
  const needed = Math.max(textWidth(name, NAME_SIZE) + 19, textWidth(note, NOTE_SIZE) + 30);
  return { width: Math.max(STATE_HEIGHT, needed), height: STATE_HEIGHT };
}

/** Writes four or more consecutive characters as a range. */
function withRanges(texts: string[]): string[] {
  const follows = (i: number): boolean =>
    texts[i]?.length === 1 &&
    texts[i - 1]?.length === 1 &&
    texts[i].charCodeAt(0) === texts[i - 1]!.charCodeAt(0) + 1;
  const runs: string[][] = [];
  texts.forEach((text, i) => (follows(i) ? runs.at(-1)!.push(text) : runs.push([text])));
  return runs.flatMap((run) => (run.length < 4 ? run : `${run[0]}–${run.at(-1)}`));
}

/** The lines of an arrow's label. */
export function arrowLines({ texts, more }: Arrow): string[] {
  const items = [
    ...withRanges(texts).map(shortened),
    ...(more > 0 ? [`${more.toLocaleString("en")} more`] : []),
  ];
  // A long label grows wide before it grows tall, since a stage is wider than it is high.
  const longest = Math.min(LINE.most, Math.max(LINE.least, items.join(", ").length / USUAL_LINES));
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + item.length < longest)
      lines[lines.length - 1] = `${last}, ${item}`;
    else lines.push(item);
  }
  return lines;
}

export function labelSize(lines: string[]): Size {
  const width = Math.max(0, ...lines.map((line) => textWidth(line, LABEL_SIZE)));
  return { width: width + 6, height: lines.length * LINE_HEIGHT + 2 };
}
