/** Calling into a Worker. */
import { InputError } from "../engine/formats/input_error.ts";
import { checkWhole } from "./checks.ts";
import type { Services } from "./worker.ts";

const MOST_WORKERS = 256;
/** `deno pack` turns the source into JavaScript. */
const WORKER_FILE = import.meta.url.endsWith(".ts") ? "./worker.ts" : "./worker.js";

export interface WorkerOptions {
  /** How many Workers to start: one for each core by default. */
  readonly workers?: number;
  /**
   * Functions reach a Worker as their text. There they can use the library's names, your components by the names that
   * they were defined with, and these values.
   */
  readonly share?: Readonly<Record<string, unknown>>;
}

export type Reply = { readonly result: unknown } | {
  readonly error: { readonly name: string; readonly message: string };
};

export function countWorkers({ workers = navigator.hardwareConcurrency }: WorkerOptions, least: number): number {
  return checkWhole("workers", workers, least, MOST_WORKERS);
}

function toError({ name, message }: { name: string; message: string }): Error {
  const advice = name === "ReferenceError" ? "; a Worker gets only a function's text, so put the value in `share`" : "";
  return new InputError("in a Worker", message + advice);
}

/** One Worker, which answers calls in order. */
export class Remote {
  readonly #worker = new Worker(new URL(WORKER_FILE, import.meta.url), { type: "module" });
  readonly #waiting: PromiseWithResolvers<unknown>[] = [];
  #failure: Error | undefined;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const call = this.#waiting.shift();
      if ("error" in data) call?.reject(toError(data.error));
      else call?.resolve(data.result);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.close(new InputError("in a Worker", event.message));
    };
  }

  async call<Name extends keyof Services>(
    name: Name,
    ...values: Parameters<Services[Name]>
  ): Promise<ReturnType<Services[Name]>> {
    if (this.#failure) throw this.#failure;
    const call = Promise.withResolvers<unknown>();
    this.#worker.postMessage([name, values]);
    this.#waiting.push(call);
    return await call.promise as ReturnType<Services[Name]>;
  }

  /** Calls that are waiting, and any later ones, fail. */
  close(reason: Error = new InputError("Worker", "it has been closed")): void {
    this.#worker.terminate();
    this.#failure ??= reason;
    for (const call of this.#waiting.splice(0)) call.reject(reason);
  }
}
