/**
 * A world's past, as a chain of moments. Each holds the bits that changed, so going back plays nothing again and is exact
 * whatever was edited. Moments only point backwards, so snapshots and forks share their past.
 */
import type { Input } from "../components/input.ts";
import type { Program } from "../con/program.ts";
import { TIC_LIMIT } from "../systems/runs/parse.ts";
import type { Operation } from "../systems/runs/run.ts";
import type { World } from "../systems/world.ts";
import { copyParts, liveParts, loadParts, type Parts } from "./components.ts";
import type { Observer } from "./runner.ts";
import { renumberReferences } from "./scripts.ts";

/** For each part that changed, pairs of a word's index and the bits of it that flipped. */
type Changes = Map<string, Int32Array>;

/** A tic, or what was done between two. */
export interface Moment {
  readonly previous: Moment | undefined;
  readonly tic: number;
  readonly program: Program;
  readonly operations: readonly Operation[];
  /** Only a tic has these. */
  readonly inputs: readonly Input[] | undefined;
  /** Without these it cannot be undone. */
  changes: Changes | undefined;
}

/** A world's whole state, with your own components. Scripts and systems are not state. */
export interface Snapshot {
  readonly tic: number;
  readonly parts: Parts;
  readonly moment?: Moment;
}

/** Old changes are dropped once in this many tics. */
const PRUNING_INTERVAL = 256;
const NO_OPERATIONS: readonly Operation[] = [];

/** Brings `known` up to `live`, and gives the difference. Few words change, so it compares two at a time. */
function takeChanges(live: Uint8Array, known: Uint8Array): number[] {
  const livePairs = new BigInt64Array(live.buffer), knownPairs = new BigInt64Array(known.buffer);
  const liveWords = new Int32Array(live.buffer), knownWords = new Int32Array(known.buffer), flips: number[] = [];
  for (let pair = 0, end = livePairs.length; pair < end; pair++) {
    if (livePairs[pair] === knownPairs[pair]) continue;
    for (let word = 2 * pair; word < 2 * pair + 2; word++) {
      if (liveWords[word] !== knownWords[word]) flips.push(word, liveWords[word] ^ knownWords[word]);
      knownWords[word] = liveWords[word];
    }
  }
  return flips;
}

export class History implements Observer {
  #now: Moment;
  /** What was undone, the next moment last. */
  #future: Moment[] = [];
  /** The state at `#now`; empty while no changes are kept. */
  #known = new Map<string, Uint8Array>();
  #operations: readonly Operation[] = NO_OPERATIONS;

  /** `limit` is how many tics can be undone. */
  constructor(private readonly world: World, readonly limit: number) {
    this.#now = this.#append(undefined, undefined, undefined);
    if (limit > 0) this.#known = copyParts(liveParts(world));
  }

  get earliest(): number {
    let moment = this.#now;
    while (moment.changes) moment = moment.previous!;
    return moment.tic;
  }

  get latest(): number {
    // A fork that has played far on may have dropped the changes of moments that it shares.
    const lost = this.#future.findLastIndex(({ changes }) => !changes);
    return (this.#future[lost + 1] ?? this.#now).tic;
  }

  /** Notes an operation that has just been done. */
  note(operation: Operation): void {
    this.#operations = [...this.#operations, operation];
  }

  ticStarts(): void {
    this.#keepEdits();
    this.#future.length = 0;
  }

  ticEnds(inputs: readonly Input[]): void {
    // With no changes kept, the past serves only to write a run.
    const isOfUse = this.limit > 0 || this.#now.tic < TIC_LIMIT;
    this.#append(isOfUse ? this.#now : undefined, [...inputs], this.#changes());
    if (this.limit > 0 && this.#now.tic % PRUNING_INTERVAL === 0) this.#prune();
  }

  /** From the first to the present. */
  moments(): Moment[] {
    this.#keepEdits();
    const moments: Moment[] = [];
    for (let moment: Moment | undefined = this.#now; moment; moment = moment.previous) moments.push(moment);
    return moments.reverse();
  }

  snapshot(reuse?: Snapshot): Snapshot {
    this.#keepEdits();
    return { tic: this.#now.tic, parts: copyParts(liveParts(this.world), reuse?.parts), moment: this.#now };
  }

  restore({ parts, moment }: Snapshot): void {
    this.#load(parts, moment?.program);
    if (this.limit > 0) this.#known = copyParts(parts, this.#known);
    this.#now = moment ?? this.#append(undefined, undefined, undefined);
    this.#future.length = 0;
  }

  /** Goes to the end of a tic from `earliest` to `latest`. Edits made part of the way back are dropped. */
  seek(tic: number): void {
    const future = this.#future;
    if (future.length === 0) this.#keepEdits();
    if (this.limit === 0) return;
    while (this.#now.tic > tic) {
      this.#flip(this.#now);
      future.push(this.#now);
      this.#now = this.#now.previous!;
    }
    while (future.length > 0 && future.at(-1)!.tic <= tic) this.#flip(this.#now = future.pop()!);
    this.#load(this.#known, this.#now.program);
  }

  #load(parts: Parts, program: Program = this.world.program): void {
    loadParts(this.world, parts);
    renumberReferences(this.world, program);
    this.world.events.clear();
    this.#operations = NO_OPERATIONS;
  }

  #append(previous: Moment | undefined, inputs: readonly Input[] | undefined, changes: Changes | undefined): Moment {
    const { game, program } = this.world, operations = this.#operations;
    this.#operations = NO_OPERATIONS;
    return this.#now = { previous, tic: game.tic, program, operations, inputs, changes };
  }

  #keepEdits(): void {
    const changes = this.#changes(), now = this.#now;
    // With no changes to go by, an edit is assumed, so that nothing is undone across it.
    const isEdited = changes ? changes.size > 0 : now.changes !== undefined;
    if (!isEdited && this.#operations.length === 0 && now.program === this.world.program) return;
    this.#append(now, undefined, changes);
    this.#future.length = 0;
  }

  #changes(): Changes | undefined {
    if (this.limit === 0) return undefined;
    const changes: Changes = new Map();
    for (const [key, live] of liveParts(this.world)) {
      if (!this.#known.has(key)) this.#known.set(key, new Uint8Array(live.length));
      const flips = takeChanges(live, this.#known.get(key)!);
      if (flips.length > 0) changes.set(key, Int32Array.from(flips));
    }
    return changes;
  }

  #flip({ changes }: Moment): void {
    for (const [key, flips] of changes!) {
      const words = new Int32Array(this.#known.get(key)!.buffer);
      for (let at = 0; at < flips.length; at += 2) words[flips[at]] ^= flips[at + 1];
    }
  }

  /** Inputs are small, and stay so that the whole can be written as a run. */
  #prune(): void {
    const oldest = this.#now.tic - this.limit;
    for (let moment = this.#now; moment.changes; moment = moment.previous!) {
      if (moment.tic <= oldest) moment.changes = undefined;
    }
  }
}
