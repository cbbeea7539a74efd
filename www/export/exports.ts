// Makes the file for each entry of the Export menu. It is loaded when the first one is chosen.
import type { Diagram } from "../drawing/diagram.ts";
import type { Figure } from "../drawing/figure.ts";
import type { MachineFormat, Picture, SampleFormat } from "../library/index.ts";
import { ask } from "../player/asking.ts";
import type { Playback } from "../player/playback.ts";
import { files } from "../playground/files.ts";
import type { Playground } from "../shell/playground.ts";
import { pngOf, svgOf } from "./image.ts";
import type { SolutionFormat } from "./package.ts";
import { Transcript } from "./transcript.ts";

/** A file's content, and what its format could not hold. */
export interface Exported {
  text: string | Blob;
  notes?: string[];
}

/** The page's units, in points. At this scale TikZ's own states have the room that the page's have. */
const POINTS = 0.62;

function diagramOf({ workbench }: Playground): Diagram {
  const diagrams = [...(workbench?.querySelectorAll<Diagram>("sf-diagram") ?? [])];
  const diagram =
    diagrams.find((one) => one.figure && one.closest(".stage")) ??
    diagrams.find((one) => one.figure);
  if (!diagram) throw new Error("Nothing is drawn yet.");
  return diagram;
}

/** The player, if its run belongs to the input as it stands. */
function playbackOf({ workbench }: Playground): Playback<unknown> {
  const playback = workbench?.playback;
  if (playback?.problem) throw new Error(playback.problem.message);
  if (!playback?.outline || playback.interrupted || playback.progress !== undefined)
    throw new Error("The machine is not learned yet.");
  return playback;
}

function pictureOf(figure: Figure, playback: Playback<unknown> | undefined): Picture {
  if (playback?.shown?.figure === figure) return playback.shown.frame.picture;
  const states = figure.states.map(({ facts }) => facts);
  return {
    states,
    arrows: figure.arrows.map(({ from, to, lines }) => ({ from, to, texts: lines, more: 0 })),
    stateCount: states.reduce((count, { hidden = 1 }) => count + hidden, 0),
    partial: states.some(({ hidden }) => hidden !== undefined),
  };
}

export async function figure(playground: Playground, format: string): Promise<Exported> {
  const diagram = diagramOf(playground);
  if (format === "svg") return { text: svgOf(diagram) };
  if (format === "png") return { text: await pngOf(svgOf(diagram)) };
  const picture = pictureOf(diagram.figure!, playground.workbench?.playback);
  const places = new Map(
    diagram.figure!.states.map(({ facts, x, y }) => [facts.key, { x: x * POINTS, y: -y * POINTS }]),
  );
  return files.call((core) => core.tikz(picture, places));
}

export function machine(playground: Playground, format: string): Promise<Exported> {
  return ask(playbackOf(playground), "export", format as MachineFormat);
}

export function input({ kind, state }: Playground, format: string): Promise<Exported> {
  return files.call((core) => core.input(kind!.input!, state!.text, format as SampleFormat));
}

export async function solution(playground: Playground, format: string): Promise<Exported> {
  const [playback, kind, state] = [playbackOf(playground), playground.kind!, playground.state!];
  const { outline, facts } = playback;
  const transcript = new Transcript(
    outline!.sceneCount,
    (frame) => kind.narrate!(frame, facts, state),
    kind.method?.(state),
  );
  for (let at; (at = transcript.next);) {
    const frame = await playback.ask((run) => run.frame(at, []));
    if (!frame || playbackOf(playground).outline !== outline)
      throw new Error("The run changed meanwhile.");
    transcript.add(frame);
  }
  // A run that waits for an answer has no machine yet.
  const learned = await ask(playback, "data").catch(() => undefined);
  const { story } = transcript;
  return {
    text: await files.call((core) =>
      core.solution(format as SolutionFormat, state.text, story, learned),
    ),
    notes: story.omitted > 0 ? ["The run is long, so only its first steps are told."] : [],
  };
}
