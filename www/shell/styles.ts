// The style sheets, from every folder's CSS, for all the playgrounds on a page.
import { inPixels } from "../base/rems.ts";

const sources = import.meta.glob<string>(["../*/*.css", "!../site/*"], {
  query: "?inline",
  import: "default",
  eager: true,
});

export const sheets = Object.values(sources).map((source) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(inPixels(source));
  return sheet;
});
