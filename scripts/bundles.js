// The bundles that Vite makes from www.
import { cpSync } from "node:fs";
import { build } from "vite";
import site from "../vite.config.js";

const source = (file) => new URL(`../www/${file}`, import.meta.url).pathname;

/** Builds like the site, but with these settings. Returns the files. */
async function bundle(settings, overrides = {}) {
  const config = { ...site, ...overrides, build: { ...site.build, ...settings } };
  return (await build({ ...config, configFile: false, logLevel: "warn" })).output;
}

export const buildSite = () => bundle({});

/** The element for other pages, as one flat folder that can be served or bundled again. */
export async function buildElement() {
  const files = await bundle({
    outDir: "../dist/site/embed",
    assetsDir: "",
    modulePreload: false,
    rolldownOptions: {
      input: { statefold: source("embed/statefold.ts"), element: source("embed/element.ts") },
      output: { entryFileNames: "[name].js" },
    },
  });
  cpSync("dist/site/embed", "dist/package/embed", { recursive: true });
  return files;
}
