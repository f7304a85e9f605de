/** Trying sequences of moves, depth first. The sequences are cut into batches that any thread can take. */
import type { Controls } from "../systems/player/controls.ts";
import { step } from "../systems/step.ts";
import type { Snapshot } from "./history.ts";
import type { Lab } from "./lab.ts";
import { inputsFor, type Moves, readMoves } from "./moves.ts";

export interface SearchPlan {
  /** The choices at each turn. */
  readonly moves: readonly Moves[];
  /** How many turns a sequence has. */
  readonly depth: number;
  /** Tics for which each move is held: 1 by default. */
  readonly hold?: number;
  /** Asked after each tic. The sequence that meets it soonest wins. */
  readonly goal?: (lab: Lab) => unknown;
  /** Asked at a sequence's end. The highest wins among those that are level on `goal`. */
  readonly score?: (lab: Lab) => number;
}

export interface Attempt {
  /** Indices into `moves`. */
  readonly path: readonly number[];
  readonly tics: number;
  readonly reached: boolean;
  readonly score: number;
}

/** Sequences in a batch: few enough that progress shows and cores finish together. */
const BATCH_SIZE = 256;

/** How many opening turns the sequences of one batch have in common. */
export function openingTurns({ moves, depth }: SearchPlan): number {
  let turns = depth;
  while (turns > 1 && moves.length ** (depth - turns + 1) <= BATCH_SIZE) turns--;
  return turns;
}

/** Ties go to the earlier moves, so the result does not depend on how the work was shared out. */
export function better(one: Attempt | undefined, other: Attempt | undefined): Attempt | undefined {
  if (!one || !other) return one ?? other;
  const fork = one.path.findIndex((choice, turn) => choice !== other.path[turn]);
  const lead = Number(one.reached) - Number(other.reached) || other.tics - one.tics || one.score - other.score ||
    other.path[fork] - one.path[fork];
  return lead < 0 ? other : one;
}

export class Explorer {
  readonly #controls: Controls[][];
  /** The state before each turn. */
  readonly #saved: Snapshot[];
  #prefix: number[] = [];
  #mostTics = 0;

  constructor(private readonly lab: Lab, private readonly plan: SearchPlan) {
    this.#controls = plan.moves.map((moves) => readMoves(lab.world, moves));
    this.#saved = [lab.snapshot()];
  }

  /** The best of a batch, leaving out what takes longer than `mostTics`. */
  explore(batch: number, mostTics: number): Attempt | undefined {
    const turns = openingTurns(this.plan), count = this.plan.moves.length;
    this.#prefix = Array.from({ length: turns }, (_, turn) => Math.floor(batch / count ** (turns - 1 - turn)) % count);
    this.#mostTics = mostTics;
    this.lab.restore(this.#saved[0]);
    return this.#branch([]);
  }

  #branch(path: readonly number[]): Attempt | undefined {
    const { lab } = this, turn = path.length, saved = this.#saved;
    if (turn * (this.plan.hold ?? 1) >= this.#mostTics) return undefined;
    if (turn < this.#prefix.length) return this.#follow([...path, this.#prefix[turn]]);
    saved[turn] = lab.snapshot(saved[turn]);
    let best: Attempt | undefined;
    for (let choice = 0; choice < this.#controls.length; choice++) {
      if (choice > 0) lab.restore(saved[turn]);
      best = better(best, this.#follow([...path, choice]));
    }
    return best;
  }

  /** Plays the last move of `path`, and goes on from there. */
  #follow(path: readonly number[]): Attempt | undefined {
    const { lab } = this, { depth, hold = 1, goal, score } = this.plan;
    let tics = (path.length - 1) * hold, reached = false;
    for (const end = tics + hold; tics < end && !reached; tics++) {
      step(lab.world, inputsFor(lab.players, this.#controls[path.at(-1)!]));
      reached = Boolean(goal?.(lab));
    }
    if (!reached && path.length < depth) return this.#branch(path);
    if (reached) this.#mostTics = Math.min(this.#mostTics, tics);
    const value = Number(score?.(lab) ?? 0);
    return { path, tics, reached, score: Number.isNaN(value) ? -Infinity : value };
  }
}
