/** Bringing the sprites that a map places to life. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { scriptState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { isFree } from "../../engine/geometry/sprite_lists.ts";
import { isSpawnedLast } from "../effectors/mod.ts";
import { assumeSectorRange } from "../motion/gravity.ts";
import { Palette } from "../palettes.ts";
import { Shade } from "../sectors/lighting.ts";
import { setSize } from "../sprites.ts";
import { SWITCH_TILES } from "../switches/kinds.ts";
import { KEY_CARD_LOCKS } from "../tile_groups.ts";
import { tileRange, TileSet } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { applyScriptHeader, resetSpriteState, saturate16 } from "./create.ts";
import { applySpawnRule } from "./spawn.ts";

/** Meant to lie flat, so that lying flat does not make them part of the building. */
const FLAT_BY_NATURE = new TileSet([
  Tile.Speaker,
  Tile.Letter,
  Tile.Duck,
  Tile.Target,
  Tile.TripBomb,
  Tile.Monitor,
  Tile.Monitor2,
  ...tileRange(Tile.Crack, 4),
]);

export function spawnMapSprites(world: World): void {
  for (const last of [false, true]) {
    for (let id = 0; id < world.capacity; id++) {
      if (!isFree(world, id) && isSpawnedLast(world, id) === last) spawnFromMap(world, id);
    }
  }
}

export function spawnFromMap(world: World, id: number): void {
  const { sprite } = world;
  const tile = sprite.tile[id];
  resetSpriteState(world, id, tile, id);
  assumeSectorRange(world, id);
  sprite.owner[id] = id;
  if (sprite.flags[id] & SpriteFlag.Alignment && !FLAT_BY_NATURE.has(tile) && becomesArchitecture(world, id)) return;

  if (sprite.flags[id] & SpriteFlag.Blocking) sprite.flags[id] |= SpriteFlag.Shootable;
  const { actors } = world.program;
  if (actors.hasScript[tile]) {
    applyScriptHeader(world, id);
    scriptState(world).moveFlags[id] ||= actors.moveFlags[tile];
  }
  applySpawnRule(world, id, NONE);
}

/** A flat sprite may be a black shadow, a switch, or a part that falls in a blast, whatever its tile would be otherwise. */
function becomesArchitecture(world: World, id: number): boolean {
  const { sprite } = world;
  if (sprite.shade[id] === Shade.Darkest) return true;
  if (SWITCH_TILES.has(sprite.tile[id]) && sprite.flags[id] & SpriteFlag.WallAligned) {
    mountSwitch(world, id);
    return true;
  }
  if (sprite.hitag[id] === 0) return false;
  setStatus(world, id, Status.Faller);
  sprite.flags[id] |= SpriteFlag.Solid;
  sprite.strength[id] = saturate16(world.settings.impactDamage);
  return true;
}

/** A switch with a palette exists only in a deathmatch. A lock's palette is its key's. */
function mountSwitch(world: World, id: number): void {
  const { sprite } = world;
  const forDeathmatch = sprite.palette[id] !== Palette.Normal && !KEY_CARD_LOCKS.has(sprite.tile[id]);
  if (forDeathmatch && !world.deathmatch) {
    setSize(world, id, 0);
    sprite.flags[id] = sprite.lotag[id] = sprite.hitag[id] = 0;
    return;
  }
  sprite.flags[id] |= SpriteFlag.Solid;
  if (forDeathmatch) sprite.palette[id] = Palette.Normal;
}
