/** Searching for the best sequence of moves, on every core. */
import { InputError } from "../engine/formats/input_error.ts";
import { formatTable } from "../engine/formats/text_table.ts";
import { checkKeys, checkWhole } from "./checks.ts";
import { type Attempt, better, Explorer, openingTurns, type SearchPlan } from "./explorer.ts";
import type { Lab } from "./lab.ts";
import { type Moves, readMoves } from "./moves.ts";
import { packLab } from "./packed_lab.ts";
import { countWorkers, Remote, type WorkerOptions } from "./remote.ts";

export interface SearchProgress {
  /** Sequences that have been tried or ruled out. */
  readonly tried: number;
  readonly total: number;
  readonly best: Attempt | undefined;
}

export interface SearchOptions extends SearchPlan, WorkerOptions {
  /** Ends the search early, with the best so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: SearchProgress) => void;
}

export interface SearchResult {
  /** One for each turn. There are none if the search was cancelled before it had tried any. */
  readonly moves: readonly Moves[];
  readonly tics: number;
  readonly reached: boolean;
  readonly score: number;
  readonly tried: number;
  readonly total: number;
  /** A fork in which the moves have been played. Its `run()` is the best sequence as a run. */
  readonly lab: Lab;
}

const KEYS = ["moves", "depth", "hold", "goal", "score", "workers", "share", "signal", "onProgress"];
const MOST_SEQUENCES = 2 ** 40;
const DEEPEST = 40;
const NOTHING: Attempt = { path: [], tics: 0, reached: false, score: -Infinity };

type Explore = (batch: number, mostTics: number) => Promise<Attempt | undefined>;

/** Gives how many sequences there are. */
function checkPlan(lab: Lab, options: SearchOptions): number {
  checkKeys(options, KEYS, "option of a search");
  const { moves, depth, hold = 1, goal, score } = options;
  checkWhole("the number of moves", moves?.length, 1);
  for (const choice of moves) readMoves(lab.world, choice);
  checkWhole("hold", hold, 1);
  if (!goal && !score) throw new InputError("search", "it needs a goal, a score or both");
  const total = moves.length ** checkWhole("depth", depth, 1, DEEPEST);
  if (total <= MOST_SEQUENCES) return total;
  throw new InputError("search", `there are ${total} sequences, and the limit is ${MOST_SEQUENCES}; hold moves longer`);
}

/** It lets other work run between batches, so that it can be cancelled. */
function exploreHere(lab: Lab, plan: SearchPlan): Explore {
  const explorer = new Explorer(lab.fork(0), plan);
  return async (batch, mostTics) => {
    await new Promise((resolve) => setTimeout(resolve));
    return explorer.explore(batch, mostTics);
  };
}

function conclude(lab: Lab, { moves, hold = 1 }: SearchPlan, progress: SearchProgress): SearchResult {
  const { path, tics, reached, score } = progress.best ?? NOTHING, { tried, total } = progress;
  const turns = path.map((choice, turn) => ({ move: moves[choice], tics: Math.min(hold, tics - turn * hold) }));
  for (const turn of turns) lab.play(turn.tics, turn.move);
  const result = { moves: turns.map(({ move }) => move), tics, reached, score, tried, total, lab };
  const rows = turns.map(({ move, tics }) => ({ tics, move: JSON.stringify(move) }));
  const print = (): string => `${formatTable([{ reached, tics, score, tried, total }])}\n\n${formatTable(rows)}`;
  return Object.defineProperty(result, Symbol.for("Deno.customInspect"), { value: print });
}

/** Tries every sequence from where `from` stands, which it leaves as it is. With `workers: 0` it uses this thread. */
export async function search(from: Lab, options: SearchOptions): Promise<SearchResult> {
  const total = checkPlan(from, options), lab = from.fork();
  const { moves, depth, hold, goal, score, signal, onProgress } = options;
  const batches = moves.length ** openingTurns(options);
  const remotes = Array.from({ length: Math.min(countWorkers(options, 0), batches) }, () => new Remote());
  const close = (): void => remotes.forEach((remote) => remote.close());
  let taken = 0, tried = 0, best: Attempt | undefined;

  async function work(explore: Explore): Promise<void> {
    while (taken < batches && !signal?.aborted) {
      const found = await explore(taken++, best?.reached ? best.tics : Infinity);
      best = better(best, found);
      tried += total / batches;
      onProgress?.({ tried, total, best });
    }
  }

  signal?.addEventListener("abort", close);
  try {
    if (remotes.length === 0) await work(exploreHere(lab, options));
    else {
      const packed = packLab(lab, options.share), functions = { goal: goal?.toString(), score: score?.toString() };
      await Promise.all(remotes.map(async (remote) => {
        await remote.call("openSearch", packed, { moves, depth, hold }, functions);
        await work((batch, mostTics) => remote.call("explore", batch, mostTics));
      }));
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener("abort", close);
    close();
  }
  return conclude(lab, options, { tried, total, best });
}
