import { type Remote, wrap } from "comlink";

/** A worker crashed or could not be loaded. The next call starts a new one. */
export class WorkerLost extends Error {
  constructor() {
    super(
      "The computation stopped, perhaps for lack of memory or a connection. Your input is kept.",
    );
  }
}

/** A worker's script must have the page's origin. Any other is imported by one that has. */
export function startWorker(script: string): Worker {
  if (script.startsWith(`${globalThis.origin}/`)) return new Worker(script);
  const importer = new Blob([`importScripts(${JSON.stringify(script)})`], {
    type: "text/javascript",
  });
  return new Worker(URL.createObjectURL(importer));
}

interface Running<Api> {
  remote: Remote<Api>;
  /** Fails the calls that are under way. */
  waiting: Set<(reason: Error) => void>;
  stop: () => void;
}

/** One worker, shared by everything on the page and started on first use. */
export class Link<Api> {
  #running?: Running<Api>;

  constructor(private readonly create: () => Worker) {}

  #start(): Running<Api> {
    const worker = this.create();
    const stop = (): void => {
      worker.terminate();
      if (this.#running === running) this.#running = undefined;
      running.waiting.forEach((reject) => reject(new WorkerLost()));
    };
    const running: Running<Api> = { remote: wrap<Api>(worker), waiting: new Set(), stop };
    worker.addEventListener("error", stop);
    return running;
  }

  /** Ends the worker at once, and fails the calls that are under way. */
  stop(): void {
    this.#running?.stop();
  }

  call<T>(use: (remote: Remote<Api>) => Promise<T>): Promise<T> {
    const { remote, waiting, stop } = (this.#running ??= this.#start());
    return new Promise<T>((resolve, reject) => {
      waiting.add(reject);
      // After a trap, which is how wasm runs out of memory, the module cannot be trusted.
      const fail = (error: Error): void => (error.name === "RuntimeError" ? stop() : reject(error));
      void use(remote)
        .then(resolve, fail)
        .finally(() => waiting.delete(reject));
    });
  }
}
