/** What the experiments share: a bare range under the scripts being studied, and a dummy to shoot at. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { compileScripts, ENTRY_SCRIPT } from "../../con/compile.ts";
import { readTileSizes } from "../../content/art/tile_sizes.ts";
import { packTiles } from "../../engine/formats/art.ts";
import type { Files, Report } from "../../engine/formats/files.ts";
import type { Palette } from "../../engine/formats/palette.ts";
import type { GameData } from "../../systems/game_data.ts";
import { Tile } from "../../systems/tiles.ts";
import type { Entity } from "../entity.ts";
import { Lab } from "../lab.ts";
import type { Where } from "../places.ts";

/** A number, or the least and the greatest, or a list. Null when the scripts leave nothing to measure. */
export type Value = number | readonly number[] | null;

interface Figure {
  readonly what: string;
  readonly measured: Value;
  /** For version 1.5 with its own scripts. */
  readonly published?: Value;
}

export interface Result {
  /** The row in brief, as `--json` gives it. */
  readonly summary: Value | Readonly<Record<string, Value>>;
  readonly figures: readonly Figure[];
}

/** It gets a range of its own. */
export type Experiment = (lab: Lab) => Result;

export const RANGE_SIZE = 49152;
const DUMMY_HEALTH = 32767;

/** An enemy that stands still and takes its damage. */
const DUMMY_SCRIPT =
  `action LAB_STANDING 0 1 1 1 30000 actor ${Tile.PigCop} ${DUMMY_HEALTH} LAB_STANDING ifhitweapon nullop enda`;

/** Tiles have their usual sizes but no pixels, so it can be played at once, and never drawn. */
export function dataWithoutArt(files: Files, report: Report): GameData {
  const sizes = readTileSizes(), pixels = new Uint8Array();
  const tiles = packTiles(Array.from({ length: Math.max(...sizes.keys()) + 1 }, (_, tile) => {
    const size = sizes.get(tile);
    return size && { ...size, pixels };
  }));
  return { files, tiles, palette: {} as Palette, program: compileScripts(files, ENTRY_SCRIPT, report) };
}

export function createRange(data: GameData): Lab {
  return Lab.room({ size: RANGE_SIZE }, { data, history: 0 }).compile(DUMMY_SCRIPT).play(10);
}

export function addDummy(lab: Lab, where: Where, status: number = Status.Actor): Entity {
  const dummy = lab.spawn("PigCop", where);
  setStatus(lab.world, dummy.id, status);
  return dummy;
}

/** Samples for each value that could come up. The chance of missing an end of the range is then e to minus this. */
const THOROUGHNESS = 20;
const LEAST_SAMPLES = 60;
const MOST_EMPTY_TRIALS = 20;

/** The range of what `trial` gives, which is repeated until an unseen value is all but impossible. */
export function sampleRange(trial: () => readonly number[]): Value {
  let low = Infinity, high = -Infinity;
  for (let samples = 0, empty = 0; samples < Math.max(LEAST_SAMPLES, THOROUGHNESS * (high - low + 1));) {
    const values = trial();
    if (values.length === 0 && ++empty > MOST_EMPTY_TRIALS) break;
    samples += values.length;
    low = Math.min(low, ...values);
    high = Math.max(high, ...values);
  }
  return low <= high ? [low, high] : null;
}

/** The greatest whole number from `low` to `high` for which `holds`, given that it holds up to some point. */
export function lastThatHolds(low: number, high: number, holds: (value: number) => boolean): number {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Gives a function that runs a trial, and then puts all but the random generator back as it is now. */
export function thenUndo(lab: Lab): <Outcome>(trial: () => Outcome) => Outcome {
  const saved = lab.snapshot(), { game } = lab.world;
  return (trial) => {
    const outcome = trial(), { seed } = game;
    lab.restore(saved);
    game.seed = seed;
    return outcome;
  };
}

/** To the digits that the figure was published with. */
export const rounded = (value: number, digits: number): number | null =>
  Number.isFinite(value) ? Number(value.toFixed(digits)) : null;
