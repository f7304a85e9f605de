/** What makes one kind of sprite differ from another, and the tables that find it by tile. */
import type { Player } from "../components/player.ts";
import { Status } from "../components/status.ts";
import { TileMap } from "./tile_tables.ts";
import type { Shot } from "./weapons/shot.ts";
import type { World } from "./world.ts";

/** `parent` is the sprite that it came from, or NONE for one that the map placed. */
export type SpawnHook = (world: World, id: number, parent: number) => void;
export type TickHook = (world: World, id: number) => void;
/** `by` is the projectile, spark or explosive that struck it. */
export type HitHook = (world: World, id: number, by: number) => void;
/** Gives true if that is all that the press of the use key does. */
type UseHook = (world: World, id: number, player: Player) => boolean;
type ShootHook = (world: World, shot: Shot) => void;

export interface Behaviour {
  readonly tiles: readonly number[];
  /** Sets it up and puts it on a status list. */
  readonly spawn?: SpawnHook;
  /** What it does each tic, by the status list that it is on. */
  readonly tick?: Readonly<Record<number, TickHook>>;
  /** Takes the place of ordinary damage. */
  readonly hit?: HitHook;
  readonly use?: UseHook;
  /** Aims and fires the kind of shot that the tile names. */
  readonly shoot?: ShootHook;
}

export interface BehaviourTables {
  readonly spawn: TileMap<SpawnHook>;
  /** By status list. */
  readonly tick: readonly TileMap<TickHook>[];
  readonly hit: TileMap<HitHook>;
  readonly use: TileMap<UseHook>;
  readonly shoot: TileMap<ShootHook>;
}

/** Several behaviours may name one tile, as long as they give it different hooks. */
export function tabulateBehaviours(behaviours: readonly Behaviour[]): BehaviourTables {
  const table = <Hook>(pick: (behaviour: Behaviour) => Hook | undefined): TileMap<Hook> =>
    new TileMap(behaviours.flatMap((behaviour) => {
      const hook = pick(behaviour);
      return hook ? [[behaviour.tiles, hook] as const] : [];
    }));
  return {
    spawn: table(({ spawn }) => spawn),
    tick: Array.from({ length: Status.StackMarker + 1 }, (_, status) => table(({ tick }) => tick?.[status])),
    hit: table(({ hit }) => hit),
    use: table(({ use }) => use),
    shoot: table(({ shoot }) => shoot),
  };
}
