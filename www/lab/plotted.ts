// What a learning curve can show.
import type { CurvePoint, Spread } from "../library/index.ts";

export interface Plotted {
  id: string;
  label: string;
  axis: string;
  percent: boolean;
  of(point: CurvePoint): Spread;
}

export const PLOTTED: Plotted[] = [
  {
    id: "accuracy",
    label: "Accuracy",
    axis: "Test words right (%)",
    percent: true,
    of: ({ accuracy }) => accuracy,
  },
  {
    id: "identified",
    label: "Same language",
    axis: "Runs that find the language (%)",
    percent: true,
    of: ({ identified }) => ({ mean: identified, deviation: undefined }),
  },
  {
    id: "states",
    label: "States",
    axis: "States of the learned machine",
    percent: false,
    of: ({ states }) => ({ mean: states, deviation: undefined }),
  },
];
