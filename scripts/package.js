// Writes dist/package, the npm package.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import ts from "typescript";
import { buildElement, buildSolution, source } from "./bundles.js";

/** Each entry's types and code. */
const ENTRIES = {
  ".": ["library/index", "library/index.js"],
  "./embed": ["embed/api", "embed/statefold.js"],
  "./solution": ["export/package", "solution.js"],
};

/** The bundles' types. These files import types only from each other and from the library. */
function writeTypes() {
  for (const name of ["embed/api", "playground/state", "export/package"]) {
    const { outputText } = ts.transpileDeclaration(readFileSync(source(`${name}.ts`), "utf8"), {});
    mkdirSync(dirname(`dist/package/${name}`), { recursive: true });
    writeFileSync(`dist/package/${name}.d.ts`, outputText);
  }
}

function writeManifest({ name, version, description, license, keywords, repository }) {
  const entries = Object.entries(ENTRIES).map(([path, [types, code]]) => [
    path,
    { types: `./${types}.d.ts`, default: `./${code}` },
  ]);
  const exports = {
    ...Object.fromEntries(entries),
    "./statefold.wasm": "./wasm/statefold_bg.wasm",
  };
  const manifest = {
    name,
    version,
    description,
    license,
    keywords,
    repository,
    type: "module",
    exports,
  };
  writeFileSync(
    "dist/package/package.json",
    JSON.stringify({ ...manifest, engines: { node: ">=20.16" } }, null, 2),
  );
}

/** `crate` is the package section of Cargo.toml. */
export async function buildPackage(crate, wasmFolder) {
  execFileSync("tsc", ["--project", "www/library/tsconfig.json"], { stdio: "inherit" });
  const filter = (path) => !path.endsWith(".gitignore");
  cpSync(wasmFolder, "dist/package/wasm", { recursive: true, filter });
  for (const file of ["README.md", "LICENSE-MIT", "LICENSE-APACHE"].filter(existsSync))
    cpSync(file, `dist/package/${file}`);
  // The package has no site beside it, so its element links to none unless it is told of one.
  await buildElement("dist/package/embed", "embed/element.ts");
  await buildSolution();
  writeTypes();
  writeManifest(crate);
}
