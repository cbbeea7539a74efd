import { type ProxyMethods, releaseProxy, type Remote } from "comlink";
import { CORE_WORKER, WASM } from "./addresses.ts";
import type { CoreApi } from "./core.worker.ts";
import { Link, startWorker } from "./link.ts";
import type { Sessions } from "./sessions.ts";

/** A core in a worker of its own, for work that must be stoppable in the middle of a call. */
export const ownCore = (): Link<CoreApi> => new Link(() => startWorker(CORE_WORKER));

const core = ownCore();

/** Starts loading the core before it is needed. */
export function prepareCore(): void {
  // A failure shows when a session is really opened.
  core.call((worker) => worker.load(WASM)).catch(() => undefined);
}

/** Like comlink's `Remote`, which would split a result that is a union into several promises. */
type Awaitable<Local> = {
  [Name in keyof Local]: Local[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

export type RemoteSession<Kind extends keyof Sessions> = Awaitable<InstanceType<Sessions[Kind]>> &
  ProxyMethods;

/** One view's objects in the core's worker. */
export class Session<Kind extends keyof Sessions> {
  #opened?: { worker: Remote<CoreApi>; session: Promise<RemoteSession<Kind>> };

  constructor(
    private readonly kind: Kind,
    private readonly link = core,
  ) {}

  call<T>(use: (session: RemoteSession<Kind>) => Promise<T>): Promise<T> {
    return this.link.call(async (worker) => {
      if (this.#opened?.worker !== worker) {
        const session = worker.open(this.kind, WASM) as Promise<RemoteSession<Kind>>;
        this.#opened = { worker, session };
        session.catch(() => (this.#opened = undefined));
      }
      return use(await this.#opened.session);
    });
  }

  /** Frees what the worker holds. A later call starts afresh. */
  close(): void {
    const release = async (
      session: { dispose(): Promise<unknown> } & ProxyMethods,
    ): Promise<void> => {
      await session.dispose();
      session[releaseProxy]();
    };
    // A session that never opened holds nothing.
    this.#opened?.session.then(release, () => undefined).catch(reportError);
    this.#opened = undefined;
  }
}
