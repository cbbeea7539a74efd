// Which parts of a playground show.

const PANELS = ["input", "sample", "story", "algorithm", "player", "views", "toolbar"] as const;

export type Panel = (typeof PANELS)[number];

export const ALL_PANELS: readonly Panel[] = PANELS;

/** The panels that an attribute names. The picture always shows, and alone with `none`. */
export function panelsFrom(attribute: string | null): readonly Panel[] {
  if (attribute === null) return PANELS.filter((panel) => panel !== "views" && panel !== "toolbar");
  const names = attribute.split(/[\s,]+/).filter((name) => !["", "none", "picture"].includes(name));
  if (names.includes("all")) return PANELS;
  if (names.includes("input")) names.push("sample");
  const stranger = names.find((name) => !PANELS.includes(name as Panel));
  if (stranger === undefined) return names as Panel[];
  throw new Error(
    `There is no panel “${stranger}”. Use all, none, or some of ${PANELS.join(", ")}.`,
  );
}

/** The CSS classes that hide the others. */
export function hidingClasses(shown: readonly Panel[]): string {
  return PANELS.filter((panel) => !shown.includes(panel))
    .map((panel) => `no-${panel}`)
    .join(" ");
}
