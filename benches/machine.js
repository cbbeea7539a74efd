// Prints what a reader of the figures needs to know about the machine and the module.
import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { gzipKilobytes } from "../scripts/budgets.js";

const wasm = readFileSync(new URL("../dist/package/wasm/statefold_bg.wasm", import.meta.url));
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
console.log(`Load average: ${loadavg().join(", ")}`);
console.log(
  `wasm: ${Math.round(wasm.length / 1e3)} kB, ${Math.round(gzipKilobytes([wasm]))} kB gzip`,
);
