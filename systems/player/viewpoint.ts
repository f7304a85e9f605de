/** What a player looks through: water, night vision or a security camera. */
import { Status } from "../../components/status.ts";
import { type Player, ViewPalette } from "../../components/player.ts";
import { defineState } from "../../components/views.ts";
import { NONE, readOrZero } from "../../engine/formats/columns.ts";
import { forEachWithStatus } from "../lists.ts";
import { updatePlayerSector } from "../sprites.ts";
import { SectorTag, sectorTag } from "../tags.ts";
import { tileRange, TileSet } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const SLIME_SURFACES = new TileSet(tileRange(Tile.SlimeFloor, 3));

export const cameraFeed = defineState(({ sprite }) => ({
  /** 1 once a monitor has shown this camera, so that the next press moves on to another. */
  shown: sprite.parameter,
}));

export function updateViewPalette(world: World, player: Player, sector: number = player.sector): void {
  if (player.nightVisionOn || SLIME_SURFACES.has(readOrZero(world.sector.ceilingTile, sector))) {
    player.viewPalette = ViewPalette.Slime;
  } else {
    player.viewPalette = sectorTag(world, sector) === SectorTag.Underwater ? ViewPalette.Water : ViewPalette.Normal;
  }
}

function forgetShown(world: World, id: number): void {
  if (world.sprite.tile[id] === Tile.Camera) cameraFeed(world).shown[id] = 0;
}

/** Puts a player's view back in their body, whether or not it had left. */
export function returnToBody(world: World, player: Player): void {
  player.camera = NONE;
  player.x = player.previousX;
  player.y = player.previousY;
  player.z = player.previousZ;
  player.angle = player.previousAngle;
  updatePlayerSector(world, player);
  updateViewPalette(world, player);
  forEachWithStatus(world, Status.Actor, forgetShown);
}

/** Anything that happens to a player's body ends their look through a camera. */
export function leaveCamera(world: World, player: Player): void {
  if (player.camera !== NONE) returnToBody(world, player);
}
