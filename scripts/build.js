// Builds the wasm module, the npm package and the site. Run it through scripts/build.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "smol-toml";
import { checkBudgets, weigh } from "./budgets.js";
import { buildElement, buildOffline, buildSite } from "./bundles.js";
import { notices } from "./notices.js";
import { buildPackage } from "./package.js";

const dev = process.argv.includes("--dev");
const settings = parse(readFileSync("wasm-pack.toml", "utf8"));
const crate = parse(readFileSync("Cargo.toml", "utf8")).package;
const run = (command, ...args) => execFileSync(command, args, { stdio: "inherit" });

function buildWasm() {
  // wasm-pack would skip a missing wasm-opt with no more than a message.
  if (!dev) run("wasm-opt", "--version");
  if (!dev)
    process.env.CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS = settings["release-flags"].join(" ");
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

rmSync("dist", { recursive: true, force: true });
buildWasm();
await buildPackage(crate, settings["out-dir"]);
const site = await buildSite();
const element = await buildElement("dist/site/embed", "embed/statefold.ts");
const licences = notices();
for (const folder of ["site", "package"])
  writeFileSync(`dist/${folder}/THIRD-PARTY-NOTICES.txt`, licences);
await buildOffline(site, licences);
if (!dev) checkBudgets(weigh(site, element), settings.budgets);
