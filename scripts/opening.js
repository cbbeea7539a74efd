// Lays the opening example out at build time, so that the first drawing does not wait for Graphviz.
import { instance } from "@viz-js/viz";
import { runnerImport } from "vite";

const ID = "virtual:opening-layout";

async function load(file) {
  return (await runnerImport(new URL(`../www/${file}`, import.meta.url).pathname)).module;
}

async function layOutOpening() {
  const { AutomatonRun, init, readSample } = await load("library/index.ts");
  const { fromGraphviz, toDot } = await load("drawing/layout.ts");
  const { text, options } = (await load("automata/state.ts")).OPENING;
  await init();
  const run = new AutomatonRun(readSample(text), options);
  const dot = toDot(run.frame({ scene: run.sceneCount, beat: 0 }).ground);
  run.dispose();
  const layout = fromGraphviz((await instance()).renderJSON(dot, { format: "json0" }));
  return `export default ${JSON.stringify({ text, dot, layout })}`;
}

let source;

export const openingLayout = {
  name: "statefold-opening-layout",
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  load: (id) => (id === `\0${ID}` ? (source ??= layOutOpening()) : undefined),
};
