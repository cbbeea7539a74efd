// The project's rules, and the direction of imports between the page's folders.
import { defineConfig, globalIgnores } from "eslint/config";
import project from "../eslint.config.js";

/** A folder imports code only from those before it. Types may come from any. */
const FOLDERS = `library base drawing phrases editor workers player playground search-space automata
  theory transducers sharing export shell embed site lab learn`.split(/\s+/);

/** These list what plugs in from the later folders. */
const REGISTRIES = ["playground/kinds.ts", "workers/sessions.ts"];

function importsOf(folder, at) {
  const pattern = {
    regex: `^(\\.\\./)+(${FOLDERS.slice(at + 1).join("|")})/`,
    allowTypeImports: true,
    message: `That folder comes after ${folder} in www/eslint.config.js.`,
  };
  return {
    files: [`${folder}/**/*.ts`],
    ignores: REGISTRIES,
    rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns: [pattern] }] },
  };
}

export default defineConfig(
  project.map((rules) => ({ ...rules, basePath: new URL("..", import.meta.url).pathname })),
  globalIgnores(["wasm"]),
  FOLDERS.slice(0, -1).map(importsOf),
);
