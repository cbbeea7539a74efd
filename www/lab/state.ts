// All that the visitor types or chooses in the lab, and how it outlasts a reload.
import { createStore, get, set } from "idb-keyval";
import type { Bias, Method } from "../library/index.ts";
import type { SampleFile } from "./session.ts";

/** Numbers are kept as typed. */
const OPENING = {
  version: 1,
  seed: "1",
  repeats: "5",
  stronger: true,
  beyond: false,
  /** The measure that each table shows, by its name. */
  measures: {} as Record<string, string>,
  target: "(aa)*(bbb)*",
  learners: ["batch", "batch-positive", "edsm", "mdl"],
  sizes: "5 10 20 40 80 160",
  uniform: false,
  length: "9",
  samples: "20",
  curveSeed: "1",
  plotted: "accuracy",
  method: "edsm" as Method,
  bias: "" as Extract<Bias, string> | "",
};

export type LabState = typeof OPENING;

const KEY = "statefold:lab";

/** Each tab has its own copy, and a new tab starts from the latest. */
const storages = (): Storage[] => [sessionStorage, localStorage];

/** A saved field counts only if it has its usual type. */
export function restored(): LabState {
  try {
    const json = storages()
      .map((storage) => storage.getItem(KEY))
      .find(Boolean);
    const saved = JSON.parse(json ?? "{}") as Partial<LabState>;
    const sound = (Object.keys(OPENING) as (keyof LabState)[])
      .filter((name) => saved[name]?.constructor === OPENING[name].constructor)
      .map((name) => [name, saved[name]] as const);
    return saved.version === OPENING.version
      ? { ...OPENING, ...Object.fromEntries(sound) }
      : OPENING;
  } catch {
    // Blocked storage is reported when there is something to lose.
    return OPENING;
  }
}

export function save(state: LabState): void {
  for (const storage of storages()) storage.setItem(KEY, JSON.stringify(state));
}

export interface SampleFiles {
  training?: SampleFile;
  test?: SampleFile;
}

/** Files are too large for the storages above. */
const FILES_KEY = `files-${OPENING.version}`;
const fileStore = createStore("statefold-lab", "files");

export const restoredFiles = (): Promise<SampleFiles | undefined> => get(FILES_KEY, fileStore);
export const saveFiles = (files: SampleFiles): Promise<void> => set(FILES_KEY, files, fileStore);
