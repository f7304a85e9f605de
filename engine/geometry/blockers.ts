/**
 * A move passes over every sprite in its sector, so a crowd of a thousand projectiles takes a million steps a tic. While
 * no solid sprite comes, goes or changes, moves can share shorter lists that hold only the solid ones, in the same order.
 */
import { NONE } from "../formats/columns.ts";
import { SpriteFlag } from "../formats/map_flags.ts";
import type { Board } from "./board.ts";
import type { SpriteLists } from "./sprite_lists.ts";

const UNLISTED = -2;

export class Blockers {
  isHeld = false;
  first: Int16Array = new Int16Array();
  next: Int16Array = new Int16Array();

  /** Promises that no solid sprite will change until `release`. */
  hold({ bySector }: Board): void {
    if (this.isHeld) return;
    if (this.first.length === 0) {
      this.first = bySector.first.slice();
      this.next = bySector.next.slice();
    }
    this.first.fill(UNLISTED);
    this.isHeld = true;
  }

  release(): void {
    this.isHeld = false;
  }

  list({ bySector, sprite: { flags } }: Board, sector: number): this {
    const { first, next } = this, all = bySector.next;
    if (first[sector] !== UNLISTED) return this;
    first[sector] = NONE;
    for (let id = bySector.first[sector], last = NONE; id > NONE; id = all[id]) {
      if ((flags[id] & SpriteFlag.Solid) === 0) continue;
      if (last === NONE) first[sector] = id;
      else next[last] = id;
      next[last = id] = NONE;
    }
    return this;
  }
}

/** Lists in which a sector's has all its solid sprites, and perhaps others. */
export function blockersIn(board: Board, sector: number): Pick<SpriteLists, "first" | "next"> {
  const { blockers } = board.workspace;
  return blockers.isHeld ? blockers.list(board, sector) : board.bySector;
}
