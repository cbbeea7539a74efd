// Weighs what a visitor downloads, and holds it against the budgets of wasm-pack.toml.
import { gzipSync } from "node:zlib";

export const gzipKilobytes = (contents) =>
  contents.reduce((sum, content) => sum + gzipSync(content).length, 0) / 1000;

/** The files that `isRoot` picks, with all that they import at once. */
function loadedWith(files, isRoot) {
  const loaded = new Set(files.filter(isRoot));
  for (const { imports = [] } of loaded)
    files.filter(({ fileName }) => imports.includes(fileName)).forEach((file) => loaded.add(file));
  return [...loaded];
}

function weight(files, isRoot) {
  return gzipKilobytes(loadedWith(files, isRoot).map((file) => file.code ?? file.source));
}

/** In kB. `site` and `element` are the files of those two bundles. */
export function weigh(site, element) {
  const page = site.find(({ fileName }) => fileName === "index.html");
  const opening = (file) =>
    file === page ||
    page.source.includes(file.fileName) ||
    file.moduleIds?.some((id) => id.endsWith("/automata/kind.ts")) ||
    /core\.worker|\.wasm$/.test(file.fileName);
  return {
    "first-drawing": weight(site, opening),
    "with-graphviz": weight(site, (file) => opening(file) || /layout\.worker/.test(file.fileName)),
    loader: weight(element, ({ fileName }) => fileName === "statefold.js"),
  };
}

/** Prints the weights, and throws if one is past its budget. */
export function checkBudgets(weights, budgets) {
  for (const [name, size] of Object.entries(weights)) {
    const budget = name in budgets ? ` of ${budgets[name]}` : "";
    console.log(`${name}: ${size.toFixed(1)}${budget} kB gzip`);
  }
  const past = Object.keys(budgets).filter((name) => !(weights[name] <= budgets[name]));
  if (past.length > 0) throw new Error(`Past its budget in wasm-pack.toml: ${past.join(", ")}.`);
}
