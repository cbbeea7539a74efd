/** The opening example's text, and its result laid out by scripts/opening.js. */
declare module "virtual:opening-layout" {
  const opening: { text: string; dot: string; layout: import("../drawing/layout.ts").Layout };
  export default opening;
}
