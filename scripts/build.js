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

const bindings = ["--target", settings.target, "--out-dir", settings["out-dir"]];

function buildQuickWasm() {
  run("wasm-pack", "--quiet", "build", "--mode", "no-install", "--dev", "--no-pack", ...bindings);
}

// These are wasm-pack's steps. It would build the rlib too, and then Cargo turns LTO off.
function buildSmallWasm() {
  const target = "wasm32-unknown-unknown";
  const flags = `target.${target}.rustflags = ${JSON.stringify(settings["release-flags"])}`;
  const library = ["--lib", "--crate-type", "cdylib", "--target", target];
  run("cargo", "rustc", "--quiet", "--release", "--config", flags, ...library);
  const folder = process.env.CARGO_TARGET_DIR ?? "target";
  run("wasm-bindgen", ...bindings, `${folder}/${target}/release/${crate.name}.wasm`);
  const wasm = `${settings["out-dir"]}/${crate.name}_bg.wasm`;
  run("wasm-opt", ...crate.metadata["wasm-pack"].profile.release["wasm-opt"], wasm, "-o", wasm);
}

rmSync("dist", { recursive: true, force: true });
if (dev) buildQuickWasm();
else buildSmallWasm();
await buildPackage(crate, settings["out-dir"]);
const site = await buildSite();
const element = await buildElement("dist/site/embed", "embed/statefold.ts");
const licences = notices();
for (const folder of ["site", "package"])
  writeFileSync(`dist/${folder}/THIRD-PARTY-NOTICES.txt`, licences);
await buildOffline(site, licences);
if (!dev) checkBudgets(weigh(site, element), settings.budgets);
