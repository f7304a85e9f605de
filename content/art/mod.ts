/** All the built-in tiles. */
import type { ArtTile } from "../../engine/formats/art.ts";
import { addFonts } from "../hud/fonts.ts";
import { addStatusBar } from "../hud/status_bar.ts";
import { addTitle } from "../hud/title.ts";
import { inHandTiles } from "../sprites/in_hand.ts";
import { addCreatures } from "./creature_tiles.ts";
import { addSprites } from "./sprite_tiles.ts";
import { addStandIns } from "./stand_ins.ts";
import { addSurfaces } from "./surface_tiles.ts";
import { TileSheet } from "./tile_sheet.ts";

/** By number. */
export function paintTiles(): (ArtTile | undefined)[] {
  const sheet = new TileSheet();
  for (const [tile, picture] of inHandTiles()) sheet.setCentred(tile, picture);
  for (const add of [addFonts, addStatusBar, addTitle, addSprites, addCreatures, addSurfaces, addStandIns]) add(sheet);
  return sheet.tiles;
}
