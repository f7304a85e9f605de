/** Immutable look-ups by tile number, fast enough for the inner loops. */

/** `count` consecutive tiles, such as the frames of an animation. */
export function tileRange(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

export class TileSet {
  readonly #members: Uint8Array;

  constructor(readonly tiles: readonly number[]) {
    this.#members = new Uint8Array(Math.max(0, ...tiles) + 1);
    for (const tile of tiles) this.#members[tile] = 1;
  }

  has(tile: number): boolean {
    return tile >= 0 && tile < this.#members.length && this.#members[tile] === 1;
  }
}

export class TileMap<Value> {
  readonly #values: (Value | undefined)[];

  /** Each row gives one value to one or more tiles. No tile may be named twice. */
  constructor(rows: readonly (readonly [tiles: number | readonly number[], value: Value])[]) {
    this.#values = new Array(Math.max(0, ...rows.flatMap(([tiles]) => tiles)) + 1).fill(undefined);
    for (const [tiles, value] of rows) {
      for (const tile of [tiles].flat()) {
        if (this.#values[tile] !== undefined) throw new Error(`Tile ${tile} is in a table twice`);
        this.#values[tile] = value;
      }
    }
  }

  get(tile: number): Value | undefined {
    return tile >= 0 && tile < this.#values.length ? this.#values[tile] : undefined;
  }
}
