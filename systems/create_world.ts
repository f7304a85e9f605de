/** Building a world from a loaded map. */
import { reconcileEntities, withEntities } from "../components/entities.ts";
import { EventLog } from "../components/events.ts";
import { carryCheats } from "../components/game.ts";
import { createState, type State } from "../components/state.ts";
import type { Program } from "../con/program.ts";
import type { Report } from "../engine/formats/files.ts";
import { hashMap } from "../engine/formats/hash.ts";
import type { BuildMap } from "../engine/formats/map_schema.ts";
import { findSector } from "../engine/geometry/locate.ts";
import { PRINTED_AS_TABLES } from "./describe.ts";
import type { GameData } from "./game_data.ts";
import {
  checkOptions,
  CLASSIC_CAPACITY,
  DEFAULT_OPTIONS,
  type GameOptions,
  LARGEST_CAPACITY,
  withoutUndefined,
} from "./options.ts";
import { type Profile, profileFor } from "./profile.ts";
import { BEHAVIOURS } from "./registry.ts";
import { scriptsOf } from "./scripts/host.ts";
import type { Run } from "./scripts/run.ts";
import { BUILT_IN_ENEMIES } from "./tile_groups.ts";
import type { World } from "./world.ts";

export interface WorldContext {
  /** Hears of faults in the map and the scripts, each once. By default they go to `console.warn`. */
  readonly report?: Report;
  /** The level just finished, from which the players' health and belongings carry over. */
  readonly previous?: World;
  /** The map's file, for saves to name. */
  readonly mapName?: string;
}

function completeOptions(map: BuildMap, given: Partial<GameOptions>): Required<GameOptions> {
  const players = given.players ?? 1;
  const classic = map.version <= 7 && map.spriteCount + players <= CLASSIC_CAPACITY;
  const options = {
    ...DEFAULT_OPTIONS,
    mode: players > 1 ? "coop" as const : "single" as const,
    capacity: classic ? CLASSIC_CAPACITY : LARGEST_CAPACITY,
    ...withoutUndefined(given),
  };
  checkOptions(options, options.sprites ? map.spriteCount : 0, "options");
  return options;
}

function enemyTilesOf({ actors }: Program, { hasDukeTiles }: Profile): Uint8Array {
  if (!hasDukeTiles) return new Uint8Array(actors.type.length);
  const tiles = actors.type.slice();
  for (const tile of BUILT_IN_ENEMIES.tiles) tiles[tile] = 1;
  return tiles;
}

/** The map as it is, with nothing spawned and no player placed. */
export function stateFor(data: GameData, map: BuildMap, { sprites, players, capacity }: Required<GameOptions>): State {
  return createState(sprites ? map : { ...map, spriteCount: 0 }, data.tiles, players, capacity);
}

/** Joins a state to the rules that it is played by. */
export function assembleWorld(
  data: GameData,
  state: State,
  profile: Profile,
  options: Required<GameOptions>,
  origin: World["map"],
  report: Report,
): World {
  const [first] = state.players;
  const multiplayer = options.players > 1;
  const run: Run = { world: undefined as never, id: 0, player: first, distance: 0, rival: first };
  run.world = withEntities({
    ...state,
    data,
    map: origin,
    profile,
    ...rulesOf(data.program, run, profile),
    options,
    multiplayer,
    coop: multiplayer && options.mode === "coop",
    deathmatch: multiplayer && options.mode !== "coop",
    behaviours: BEHAVIOURS,
    events: new EventLog(),
    report,
    reported: new Set<string>(),
    probe: undefined,
  });
  return Object.assign(run.world, PRINTED_AS_TABLES);
}

/** The parts of a world that follow from its scripts. */
export function rulesOf(
  program: Program,
  run: Run,
  profile: Profile = run.world.profile,
): Pick<World, "program" | "settings" | "enemyTiles" | "scripts"> {
  const scripts = { byTile: scriptsOf(program), run };
  return { program, settings: program.settings, enemyTiles: enemyTilesOf(program, profile), scripts };
}

/** A level at tic 0. The map and the data are only read, so they can serve any number of worlds. */
export function createWorld(
  data: GameData,
  map: BuildMap,
  given: Partial<GameOptions> = {},
  { report = console.warn, previous, mapName = "" }: WorldContext = {},
): World {
  const options = completeOptions(map, given), origin = { name: mapName, hash: hashMap(map) };
  const world = assembleWorld(data, stateFor(data, map, options), profileFor(map.version), options, origin, report);
  const [first] = world.players;

  // Some spawn rules look to where the first player will stand.
  const start = { ...map.start, sector: findSector(world, map.start.x, map.start.y, map.start.sector) };
  first.x = start.x;
  first.y = start.y;
  world.game.returnLevel = previous?.game.returnLevel ?? 0;
  if (previous) carryCheats(previous.game, world.game);

  world.profile.populate(world, start, previous);
  reconcileEntities(world);
  return world;
}
