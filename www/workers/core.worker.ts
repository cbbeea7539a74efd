import { expose, proxy } from "comlink";
import { init } from "../library/index.ts";
import { sessions, type Sessions } from "./sessions.ts";

const api = {
  load: (wasm: string): Promise<void> => init(wasm),

  /** Starts a session, which holds one view's sample and run. */
  async open(kind: keyof Sessions, wasm: string): Promise<unknown> {
    await init(wasm);
    return proxy(new sessions[kind]());
  },
};

export type CoreApi = typeof api;
expose(api);
