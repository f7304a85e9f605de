/** The kinds of switch. Each may be a sprite or a wall; its lotag is its channel. */
import { TileMap, tileRange, TileSet } from "../tile_tables.ts";
import { Sound } from "../sounds.ts";
import { Tile } from "../tiles.ts";

/** A switch on this channel ends the level. */
export const EXIT_CHANNEL = -1;

export const Action = {
  /** Flips together with every other on its channel. */
  Toggle: 0,
  /** Has four positions, and triggers a channel of its own from each. */
  Dial: 1,
  /** Flips alone. The channel is triggered when all the others stand as their hitags say. */
  Combination: 2,
  /** Works once, for a key card of its colour. */
  KeyCard: 3,
} as const;

export interface SwitchKind {
  /** The tile of its first position. The others follow. */
  readonly tile: number;
  readonly action: number;
  readonly shootable?: boolean;
  /** If the map has it in its second position, the lights on its channel start lit. */
  readonly startsLights?: boolean;
  /** As a wall it works, but does not change its look. */
  readonly stiffOnWalls?: boolean;
  /** For a combination switch. */
  readonly click?: number;
}

const KINDS: readonly SwitchKind[] = [
  { tile: Tile.DipSwitch, action: Action.Combination, shootable: true, startsLights: true },
  { tile: Tile.TechSwitch, action: Action.Combination },
  { tile: Tile.AlienSwitch, action: Action.Combination, click: Sound.AlienSwitch },
  { tile: Tile.KeyCardLock, action: Action.KeyCard },
  { tile: Tile.KeyCardLock2, action: Action.KeyCard },
  { tile: Tile.DialSwitch, action: Action.Dial },
  { tile: Tile.DipSwitch2, action: Action.Toggle, shootable: true, startsLights: true },
  { tile: Tile.DipSwitch3, action: Action.Toggle, shootable: true },
  { tile: Tile.HandSwitch, action: Action.Toggle, shootable: true, startsLights: true },
  { tile: Tile.KnifeSwitch, action: Action.Toggle, startsLights: true, stiffOnWalls: true },
  ...[
    Tile.PullSwitch,
    Tile.SlotDoorSwitch,
    Tile.LightSwitch,
    Tile.LightSwitch2,
    Tile.SpaceLightSwitch,
    Tile.SpaceDoorSwitch,
    Tile.PowerSwitch,
    Tile.PowerSwitch2,
    Tile.LockSwitch,
  ].map((tile) => ({ tile, action: Action.Toggle, startsLights: true })),
];

/** A used key card lock shows the next tile, which is no switch. */
function tilesOf({ tile, action }: SwitchKind): number[] {
  return tileRange(tile, action === Action.Dial ? 4 : action === Action.KeyCard ? 1 : 2);
}

export const SWITCH_KINDS = new TileMap(KINDS.map((kind) => [tilesOf(kind), kind] as const));

/** The tile that a switch shows after a press. */
export function nextPosition(kind: SwitchKind, tile: number): number {
  return kind.tile + (tile - kind.tile + 1) % (kind.action === Action.Dial ? 4 : 2);
}

/** The handprint is set up like a switch, but does nothing. */
export const SWITCH_TILES = new TileSet([...KINDS.flatMap(tilesOf), ...tileRange(Tile.HandprintSwitch, 2)]);

export const SHOOTABLE_SWITCHES = new TileSet(KINDS.filter((kind) => kind.shootable).flatMap(tilesOf));

export const SWITCHES_LEFT_ON = new TileSet(KINDS.filter((kind) => kind.startsLights).map(({ tile }) => tile + 1));

/** Pictures of doors. With a lotag, they work as silent switches. */
export const DOOR_TILES = new TileSet([
  ...tileRange(150, 10),
  ...tileRange(447, 3),
  ...[395, 717, 781, 1102, 1144, 1169, 1178, 1179, 4391],
]);
