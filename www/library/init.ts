import instantiate, { type InitInput } from "../wasm/statefold.js";
import * as bindings from "../wasm/statefold.js";

interface NodeGlobals {
  process?: { getBuiltinModule(name: "node:fs"): { readFileSync(url: URL): BufferSource } };
}

let loading: Promise<void> | undefined;
let loaded = false;

function bundledModule(): InitInput {
  const url = new URL("../wasm/statefold_bg.wasm", import.meta.url);
  const node = (globalThis as NodeGlobals).process;
  // Node's fetch cannot read files.
  return url.protocol === "file:" && node
    ? node.getBuiltinModule("node:fs").readFileSync(url)
    : url;
}

/** Loads the WebAssembly module: by default the one beside this script. Later calls do nothing. */
export function init(module?: InitInput): Promise<void> {
  loading ??= instantiate({ module_or_path: module ?? bundledModule() }).then(
    () => {
      loaded = true;
    },
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

/** @internal The bindings, once they are loaded. */
export function core(): typeof bindings {
  if (!loaded) throw new Error("statefold is not loaded yet. Call `await init()` first.");
  return bindings;
}
