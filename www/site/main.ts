// A page that is nothing but the playground. Its <body> names the kind.
import { loadKind } from "../playground/kinds.ts";
import "../playground/playground.ts";
import { prepareLayouts } from "../workers/layouts.ts";
import { problemOf } from "../workers/problem.ts";
import { restore, save } from "./autosave.ts";

const playground = document.querySelector("statefold-playground")!;
const kind = document.body.dataset.kind!;
let warned = false;

function warnUnsaved(): void {
  if (!warned)
    playground.notify(
      "This browser’s storage is full or blocked, so a reload would lose your work.",
    );
  warned = true;
}

prepareLayouts();
const saved = await restore(kind).catch((error: unknown) => {
  playground.notify(`Your saved work could not be opened. ${problemOf(error).message}`);
  return undefined;
});
playground.state = saved ?? (await loadKind(kind)).opening;
playground.addEventListener("change", () => void save(playground.state!).catch(warnUnsaved));
document.body.addEventListener(
  "keydown",
  (event) => event.target === document.body && playground.handleKey(event),
);
