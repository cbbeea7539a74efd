// The files that are fetched by address. A worker is told them, so that it works from anywhere,
// and so that a host's own bundler finds them all here. The offline page has them built in.
import wasm from "../wasm/statefold_bg.wasm?url";
import coreWorker from "./core.worker.ts?worker&url";
import layoutWorker from "./layout.worker.ts?worker&url";

const absolute = (address: string): string => new URL(address, document.baseURI).href;

export const WASM = absolute(wasm);
export const CORE_WORKER = absolute(coreWorker);
export const LAYOUT_WORKER = absolute(layoutWorker);
