/** Wet or bloody feet leave a few prints on plain, level ground. */
import type { Player } from "../../components/player.ts";
import { NONE, readOrZero } from "../../engine/formats/columns.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { Palette } from "../palettes.ts";
import { random } from "../random.ts";
import { spawn } from "../spawn/spawn.ts";
import { SectorTag, sectorTag } from "../tags.ts";
import { FOOTPRINTS } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

/** In map units, along each axis. */
const SPACING = 384;

export function wetFeet(world: World, player: Player): void {
  const inSlime = readOrZero(world.sector.floorTile, player.sector) === Tile.SlimeFloor;
  player.footprints = 6;
  player.footprintPalette = inSlime ? Palette.Green : Palette.Normal;
  player.footprintShade = 0;
}

function isNearPrint({ sprite, bySector }: World, player: Player): boolean {
  for (let id = bySector.first[player.footingSector]; id > NONE; id = bySector.next[id]) {
    const near = Math.abs(sprite.x[id] - player.x) < SPACING && Math.abs(sprite.y[id] - player.y) < SPACING;
    if (near && FOOTPRINTS.has(sprite.tile[id])) return true;
  }
  return false;
}

export function leaveFootprints(world: World, player: Player): void {
  const { sprite, sector } = world;
  if (player.footprints <= 0 || !player.onGround) return;
  if (readOrZero(sector.floorFlags, player.sector) & SurfaceFlag.Sloped || isNearPrint(world, player)) return;
  player.footprints--;
  if (sectorTag(world, player.sector) !== SectorTag.Plain || readOrZero(sector.hitag, player.sector) !== 0) return;
  const print = spawn(world, player.id, FOOTPRINTS.tiles[random(world) & 3]);
  sprite.palette[print] = player.footprintPalette;
  sprite.shade[print] = player.footprintShade;
}
