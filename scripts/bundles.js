// The bundles that Vite makes from www.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "vite";
import site from "../vite.config.js";
import { offlinePage } from "./pages.js";

export const source = (file) => new URL(`../www/${file}`, import.meta.url).pathname;

/** Builds like the site, but with these settings. Returns the files. */
async function bundle(settings, overrides = {}) {
  const config = { ...site, ...overrides, build: { ...site.build, ...settings } };
  config.build.rolldownOptions = {
    ...config.build.rolldownOptions,
    checks: { pluginTimings: false },
  };
  return (await build({ ...config, configFile: false, logLevel: "warn" })).output;
}

export const buildSite = () => bundle({});

/** The element for other pages, as one flat folder that can be served or bundled again. */
export function buildElement(outDir, entry) {
  return bundle({
    outDir: `../${outDir}`,
    assetsDir: "",
    modulePreload: false,
    rolldownOptions: { input: source(entry), output: { entryFileNames: "statefold.js" } },
  });
}

/** The narration, which is written with Lit's templates, for Node as well as browsers. */
export function buildSolution() {
  const isLibrary = (id) => /\/library\/\w+\.ts$/.test(id);
  const library = {
    name: "statefold-own-library",
    enforce: "pre",
    resolveId: (id) =>
      isLibrary(id)
        ? { id: id.replace(/.*\/library\/(\w+)\.ts$/, "./library/$1.js"), external: true }
        : undefined,
  };
  const rolldownOptions = {
    input: source("export/package.ts"),
    preserveEntrySignatures: "strict",
    treeshake: { moduleSideEffects: false },
    output: { entryFileNames: "solution.js" },
  };
  return bundle(
    {
      outDir: "../dist/package",
      emptyOutDir: false,
      minify: false,
      modulePreload: false,
      rolldownOptions,
    },
    { plugins: [library], resolve: { conditions: ["node"] } },
  );
}

/** One page with everything in it. Its workers and wasm module are those of the built site. */
export async function buildOffline(siteFiles, notices) {
  const inline = (pattern, type) => {
    const { fileName } = siteFiles.find((file) => pattern.test(file.fileName));
    return `export default "data:${type};base64,${readFileSync(`dist/site/${fileName}`, "base64")}"`;
  };
  const builtIn = {
    name: "statefold-built-in",
    enforce: "pre",
    resolveId: (id) => (/[?&]url$/.test(id) ? `\0inline:${/(\w+)\.w/.exec(id)[1]}` : undefined),
    load: (id) =>
      ({
        "\0inline:statefold_bg": () => inline(/\.wasm$/, "application/wasm"),
        "\0inline:core": () => inline(/core\.worker/, "text/javascript"),
        "\0inline:layout": () => inline(/layout\.worker/, "text/javascript"),
      })[id]?.(),
  };
  const rolldownOptions = {
    input: source("site/offline.ts"),
    output: { codeSplitting: false },
  };
  const files = await bundle(
    { write: false, modulePreload: false, chunkSizeWarningLimit: Infinity, rolldownOptions },
    { plugins: [builtIn, ...site.plugins] },
  );
  const script = files.find((file) => file.isEntry).code;
  const style = siteFiles.find(
    ({ source, fileName }) => fileName.endsWith(".css") && source.includes(".masthead"),
  ).source;
  writeFileSync("dist/site/offline.html", offlinePage({ script, style, notices }));
}
