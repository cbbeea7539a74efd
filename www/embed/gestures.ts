// Keys and dropped files. A playground hears only those that are aimed at it.
import { handleKey } from "../player/keys.ts";
import type { Playground } from "../shell/playground.ts";

export function passKey(event: KeyboardEvent, { workbench, panels }: Playground): void {
  if (workbench?.playback && panels.includes("player")) handleKey(event, workbench.playback);
}

export function listenForKeys(element: HTMLElement, playground: Playground): void {
  element.addEventListener("keydown", (event) => {
    passKey(event, playground);
    // A host cannot see that the focus is in a text box, and would take typing for its shortcuts.
    const typing = (event.composedPath()[0] as Element).matches("input, textarea, select");
    const chord = event.ctrlKey || event.metaKey || ["Escape", "Tab"].includes(event.key);
    if (event.defaultPrevented || (typing && !chord)) event.stopPropagation();
  });
}

export function listenForFiles(element: HTMLElement, playground: Playground): void {
  const wanted = (event: DragEvent): boolean =>
    playground.panels.includes("sample") && (event.dataTransfer?.types.includes("Files") ?? false);
  element.addEventListener("dragover", (event) => {
    playground.dropping = wanted(event);
    if (playground.dropping) event.preventDefault();
  });
  element.addEventListener("dragleave", () => (playground.dropping = false));
  element.addEventListener("drop", (event) => {
    playground.dropping = false;
    if (!wanted(event)) return;
    event.preventDefault();
    void playground.open(event.dataTransfer!.files[0]);
  });
}
