/** Which game's rules a level is played by. A profile is frozen data, and a map's version chooses it. */
import { CLOCK_PER_TIC, TICS_PER_SECOND } from "../components/game.ts";
import { usesHeightmaps } from "../engine/formats/map_layouts.ts";
import type { Placement } from "../engine/formats/map_schema.ts";
import { LAMEDUKE_SCHEDULE } from "./lameduke/schedule.ts";
import { populateLameDuke } from "./lameduke/start.ts";
import { placePlayers } from "./player/starts.ts";
import { SCHEDULE } from "./schedule.ts";
import { scanSectors, scanWalls } from "./sectors/level_scan.ts";
import { spawnMapSprites } from "./spawn/map_sprites.ts";
import type { System } from "./system.ts";
import type { World } from "./world.ts";

export interface Profile {
  readonly name: string;
  /** The version that the game's own maps have. */
  readonly mapVersion: number;
  readonly ticsPerSecond: number;
  /** Counts of the 120 Hz clock in a tic. */
  readonly clockPerTic: number;
  /** Whether tile numbers mean what they do in Duke 1.5: enemies, mirrors, skies, the pictures of the HUD. */
  readonly hasDukeTiles: boolean;
  readonly schedule: readonly System[];
  /** Brings a loaded map to life, and puts the players in it. */
  readonly populate: (world: World, start: Placement, previous: World | undefined) => void;
}

function populateDuke(world: World, start: Placement, previous: World | undefined): void {
  scanSectors(world);
  spawnMapSprites(world);
  scanWalls(world);
  placePlayers(world, start, previous);
}

export const DUKE: Profile = Object.freeze({
  name: "duke",
  mapVersion: 7,
  ticsPerSecond: TICS_PER_SECOND,
  clockPerTic: CLOCK_PER_TIC,
  hasDukeTiles: true,
  schedule: SCHEDULE,
  populate: populateDuke,
});

/** The beta of December 1994. It ran as fast as the machine allowed; this is its pace on a 486. */
export const LAMEDUKE: Profile = Object.freeze({
  name: "lameduke",
  mapVersion: 5,
  ticsPerSecond: 15,
  clockPerTic: 8,
  hasDukeTiles: false,
  schedule: LAMEDUKE_SCHEDULE,
  populate: populateLameDuke,
});

export const PROFILES: readonly Profile[] = Object.freeze([DUKE, LAMEDUKE]);

export function profileFor(mapVersion: number): Profile {
  return usesHeightmaps(mapVersion) ? LAMEDUKE : DUKE;
}
