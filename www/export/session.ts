// The worker's side of opening and exporting files.
import {
  Automaton,
  exportTikz,
  type FileKind,
  type Picture,
  type Place,
  readPairs,
  readSample,
  recognise,
  type SampleFormat,
  type PairsFormat,
  Transducer,
  type Written,
} from "../library/index.ts";
import type { SolutionFormat } from "./package.ts";
import { writeSolution } from "./solution.ts";
import type { Story } from "./transcript.ts";

/** A machine as it crosses between sessions. */
export interface MachineData {
  translates: boolean;
  bytes: Uint8Array;
}

export class FilesSession {
  holds(text: string): FileKind | undefined {
    return recognise(text)?.kind;
  }

  input(holds: "sample" | "pairs", text: string, format: SampleFormat): Written {
    return holds === "sample"
      ? readSample(text).export(format)
      : readPairs(text).export(format as PairsFormat);
  }

  tikz(picture: Picture, places: Map<number, Place>): Written {
    return exportTikz(picture, places);
  }

  solution(
    format: SolutionFormat,
    input: string,
    story: Story,
    data: MachineData | undefined,
  ): string {
    const machine =
      data && (data.translates ? new Transducer(data.bytes) : new Automaton(data.bytes));
    return writeSolution(format, input, story, machine);
  }

  dispose(): void {}
}
