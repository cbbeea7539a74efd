// A control may vanish or be disabled by its own action, which would drop the keyboard's focus.

type Control = HTMLElement | SVGElement;

const usable = (control: Element): boolean => control.isConnected && !control.matches(":disabled");

/** Where the focus goes from a lost control, given the control and then its ancestors. */
function heirOf(line: Control[]): Control | undefined {
  const near = line.find(usable);
  // A state that has merged away hands on to the drawing's first. Elsewhere the focus rests on the
  // group, since one more Enter must not press another button.
  return near?.querySelector<Control>(":scope > [data-key][tabindex='0']") ?? near;
}

/** Focuses a control, or any other element without making it a stop for Tab. */
export function restFocusOn(element: Control): void {
  if (!element.matches("[tabindex], a, button, input, select, textarea")) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** Keeps the keyboard's focus inside `root`, near a control that loses it in this way. */
export function keepFocus(root: HTMLElement): void {
  let line: Control[] = [];
  const watcher = new MutationObserver((records) => {
    const [held] = line;
    const removed = records.flatMap(({ removedNodes }) => [...removedNodes]);
    const lost = held && (!usable(held) || removed.some((node) => node.contains(held)));
    const heir = lost && (held.matches(":focus") || !root.matches(":focus-within")) && heirOf(line);
    if (heir) restFocusOn(heir);
  });
  root.addEventListener("focusin", (event) => {
    const path = event.composedPath() as Control[];
    line = path[0]!.matches(":focus-visible") ? path.slice(0, path.indexOf(root)) : [];
    watcher.observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  });
  // A removal may be reported as leaving too, but the watcher hears of that first.
  root.addEventListener("focusout", () =>
    setTimeout(() => root.matches(":focus-within") || watcher.disconnect()),
  );
}
