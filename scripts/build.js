// Builds the wasm module, the npm package and the site. Run it through scripts/build.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "smol-toml";
import { buildElement, buildSite } from "./bundles.js";

const dev = process.argv.includes("--dev");
const settings = parse(readFileSync("wasm-pack.toml", "utf8"));
const crate = parse(readFileSync("Cargo.toml", "utf8")).package;
const run = (command, ...args) => execFileSync(command, args, { stdio: "inherit" });

function buildWasm() {
  // wasm-pack would skip a missing wasm-opt with no more than a message.
  if (!dev) run("wasm-opt", "--version");
  const options = ["--target", settings.target, "--out-dir", settings["out-dir"], "--no-pack"];
  run(
    "wasm-pack",
    "--quiet",
    "build",
    "--mode",
    "no-install",
    dev ? "--dev" : "--release",
    ...options,
  );
}

function buildPackage() {
  run("tsc", "--project", "www/library/tsconfig.json");
  const filter = (path) => !path.endsWith(".gitignore");
  cpSync(settings["out-dir"], "dist/package/wasm", { recursive: true, filter });
  for (const file of ["README.md", "LICENSE-MIT", "LICENSE-APACHE"].filter(existsSync)) {
    cpSync(file, `dist/package/${file}`);
  }
  const { name, version, description, license, keywords } = crate;
  const exports = {
    ".": { types: "./library/index.d.ts", default: "./library/index.js" },
    "./statefold.wasm": "./wasm/statefold_bg.wasm",
  };
  const manifest = { name, version, description, license, keywords, type: "module", exports };
  writeFileSync(
    "dist/package/package.json",
    JSON.stringify({ ...manifest, engines: { node: ">=20.16" } }, null, 2),
  );
}

rmSync("dist", { recursive: true, force: true });
buildWasm();
buildPackage();
await buildSite();
await buildElement();
