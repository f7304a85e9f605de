/** Holds a world to a recorded run, and words the differences. */
import { FREE_STATUS } from "../../engine/geometry/sprite_lists.ts";
import { nextSeed } from "../../engine/math/random.ts";
import type { World } from "../world.ts";
import { createLedgers, type Difference, type Ledger, soundsAskedFor } from "./ledger.ts";
import type { ChangeRow, Changes, ColumnNames } from "./run.ts";
import { STATUS_COLUMN } from "./tables.ts";

/** More random numbers than any one tic draws. */
const DRAW_SEARCH_LIMIT = 100_000;

function countDraws(from: number, to: number): number | string {
  for (let seed = from, draws = 0; draws < DRAW_SEARCH_LIMIT; seed = nextSeed(seed), draws++) {
    if (seed === to) return draws;
  }
  return "?";
}

function changeIn(rows: readonly ChangeRow[], { index, column }: Difference): number {
  const row = rows.find(([rowIndex]) => rowIndex === index) ?? [];
  const pair = row.findIndex((value, place) => place % 2 === 1 && value === column);
  return pair < 0 ? 0 : row[pair + 1];
}

/** Of a sprite that should not exist, its status says all. */
function dropNoise(ledger: Ledger, differences: Difference[]): Difference[] {
  const isStatus = ({ column }: Difference): boolean => ledger.columns[column] === STATUS_COLUMN;
  const unexpected = new Set(differences.filter((d) => isStatus(d) && d.reported === FREE_STATUS).map((d) => d.index));
  return differences.filter((difference) => isStatus(difference) || !unexpected.has(difference.index));
}

export class Checker {
  readonly #ledgers: Ledger[];
  #lastSeed?: number;

  constructor(private readonly world: World, columns: ColumnNames) {
    this.#ledgers = createLedgers(world, columns);
  }

  /** Call it after every tic, tic 0 included. Gives a line for each difference; none if the tic has no seed. */
  check(changes: Changes): string[] {
    for (const ledger of this.#ledgers) ledger.apply(changes[ledger.table] ?? []);
    const lines = changes.seed === undefined ? [] : [
      ...this.#ledgers.flatMap((ledger) => this.#checkTable(ledger, changes[ledger.table] ?? [])),
      ...this.#checkSeed(changes.seed),
      ...this.#checkSounds(changes.sounds ?? []),
    ];
    this.#lastSeed = this.world.game.seed;
    return lines;
  }

  #checkTable(ledger: Ledger, rows: readonly ChangeRow[]): string[] {
    const { table, columns, rowCount } = ledger, { tile, status } = this.world.sprite;
    const lines = dropNoise(ledger, ledger.differences()).map((difference) => {
      const { index, column, reported, actual } = difference;
      const about = table === "sprite" ? `; tile ${tile[index]}, status ${status[index]}` : "";
      const was = (reported - changeIn(rows, difference)) | 0;
      return `${table} ${index} ${columns[column]}: expected ${reported}, got ${actual} (was ${was}${about})`;
    });
    const beyond = rows.find(([index]) => index >= rowCount);
    return beyond ? [...lines, `${table} ${beyond[0]}: expected it to exist, but there are only ${rowCount}`] : lines;
  }

  #checkSeed(expected: number): string[] {
    const actual = this.world.game.seed, from = this.#lastSeed;
    if (actual === expected) return [];
    const draws = from === undefined
      ? ""
      : ` (expected ${countDraws(from, expected)} draws, made ${countDraws(from, actual)})`;
    return [`seed: expected ${expected}, got ${actual}${draws}`];
  }

  #checkSounds(expected: readonly number[]): string[] {
    const actual = soundsAskedFor(this.world);
    return `${actual}` === `${expected}` ? [] : [`sounds: expected [${expected}], got [${actual}]`];
  }
}
