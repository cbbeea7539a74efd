import { END, type Playback, SPEEDS, START } from "./playback.ts";

type Action = (playback: Playback<unknown>) => void;

function changeSpeed(by: number): Action {
  return (playback) =>
    playback.setSpeed(SPEEDS[SPEEDS.indexOf(playback.speed) + by] ?? playback.speed);
}

const ACTIONS: Record<string, Action> = {
  " ": (playback) => playback.toggle(),
  k: (playback) => playback.toggle(),
  ArrowRight: (playback) => playback.step(1),
  ArrowLeft: (playback) => playback.step(-1),
  Home: (playback) => void playback.seek(START),
  End: (playback) => void playback.seek(END),
  n: (playback) => playback.nextMerge(),
  ">": changeSpeed(1),
  "<": changeSpeed(-1),
};

/** Drives the player by a key, unless the focused control has its own use for it. */
export function handleKey(event: KeyboardEvent, playback: Playback<unknown>): void {
  const action = ACTIONS[event.key];
  const target = event.composedPath()[0] as Element;
  const busy = `textarea, select, dialog *, [popover] *, input:not([type=range])${event.key === " " ? ", button, summary" : ""}`;
  if (
    !action ||
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    target.matches(busy)
  )
    return;
  event.preventDefault();
  action(playback);
}
