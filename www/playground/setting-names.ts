/** What an element's attribute or a link's parameter can say about the state. */
export const SETTING_NAMES = [
  "kind",
  "method",
  "bias",
  "prune",
  "target",
  "view",
  "word",
  "step",
  "settings",
] as const;

export type SettingName = (typeof SETTING_NAMES)[number];
