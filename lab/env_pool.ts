/** Many environments that step together, spread over Workers. */
import { InputError } from "../engine/formats/input_error.ts";
import { checkWhole } from "./checks.ts";
import type { Action, EnvOptions, EnvSnapshot, Observation, StepResult } from "./env.ts";
import { Lab } from "./lab.ts";
import { packLab } from "./packed_lab.ts";
import { countWorkers, Remote, type WorkerOptions } from "./remote.ts";

const LARGEST_POOL = 1024;

/** Each method takes and gives one item for each environment, in order. */
export class EnvPool implements Disposable {
  readonly #remotes: readonly Remote[];
  #wasReset = false;

  constructor(readonly size: number, remotes: readonly Remote[]) {
    this.#remotes = remotes;
  }

  /** Environment n gets `seed + n`. With none, each goes on to its next seed; at first that is as for seed 0. */
  reset(seed: number | undefined = this.#wasReset ? undefined : 0): Promise<Observation[]> {
    const seeds = Array.from({ length: this.size }, (_, index) => seed === undefined ? seed : seed + index);
    this.#wasReset = true;
    return this.#deal(seeds, (remote, own) => remote.call("reset", own));
  }

  /** An environment whose episode ended in the last step ignores its action, and gives the start of a new one. */
  async step(actions: readonly Action[]): Promise<StepResult[]> {
    if (!this.#wasReset) throw new InputError("step", "no episode is being played; call reset first");
    return await this.#deal(actions, (remote, own) => remote.call("step", own));
  }

  async snapshot(): Promise<EnvSnapshot[]> {
    return (await Promise.all(this.#remotes.map((remote) => remote.call("snapshot")))).flat();
  }

  restore(snapshots: readonly EnvSnapshot[]): Promise<Observation[]> {
    this.#wasReset = true;
    return this.#deal(snapshots, (remote, own) => remote.call("restore", own));
  }

  /** Ends the Workers, which would otherwise keep the program running. */
  close(): void {
    for (const remote of this.#remotes) remote.close();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  async #deal<Item, Result>(
    items: readonly Item[],
    call: (remote: Remote, own: Item[]) => Promise<Result[]>,
  ): Promise<Result[]> {
    const { size } = this, remotes = this.#remotes;
    if (items.length !== size) {
      throw new InputError("pool", `it has ${size} environments, but was given ${items.length} items`);
    }
    const first = (worker: number): number => firstOf(worker, remotes.length, size);
    const calls = remotes.map((remote, worker) => call(remote, items.slice(first(worker), first(worker + 1))));
    return (await Promise.all(calls)).flat();
  }
}

/** The first environment that a Worker holds. */
function firstOf(worker: number, workers: number, size: number): number {
  return Math.floor(worker * size / workers);
}

export async function createEnvPool(size: number, options: EnvOptions & WorkerOptions = {}): Promise<EnvPool> {
  const { start = Lab.level(), onReset, reward, done, share, workers: _, ...plain } = options;
  const workers = Math.min(checkWhole("the pool's size", size, 1, LARGEST_POOL), countWorkers(options, 1));
  const functions = { onReset: onReset?.toString(), reward: reward?.toString(), done: done?.toString() };
  const packed = packLab(start, share), remotes = Array.from({ length: workers }, () => new Remote());
  const pool = new EnvPool(size, remotes);
  try {
    await Promise.all(remotes.map((remote, worker) => {
      const count = firstOf(worker + 1, workers, size) - firstOf(worker, workers, size);
      return remote.call("openEnvs", packed, count, plain, functions);
    }));
  } catch (error) {
    pool.close();
    throw error;
  }
  return pool;
}
