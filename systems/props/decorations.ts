/** Scenery that does not break, but that the game sets up in some way. */
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { admitToGame, discard } from "../spawn/spawn.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { becomeScenery, opens } from "./breakage.ts";

const MAGAZINES = [568, 577];
const SIGNS = [4900, 4909, 4912];
const POLE = 977;
const RAILINGS = [255, 285, 387, 391, 514, 609, 830, 913, 914, 915, 988, 1024, 1059, 1124, 1174];

function layMagazine(world: World, id: number): void {
  opens(world, id);
  becomeScenery(world, id);
}

/** Stops players, but not shots. */
function fixRailing(world: World, id: number): void {
  const { flags } = world.sprite;
  flags[id] = (flags[id] & (SpriteFlag.FlipX | SpriteFlag.FlipY | SpriteFlag.Alignment)) | SpriteFlag.Blocking;
  becomeScenery(world, id);
}

/** The storm's effector shows it for the moment of a strike. */
function hideLightning(world: World, id: number): void {
  opens(world, id);
  world.sprite.flags[id] |= SpriteFlag.Invisible;
}

/** Keeps it scenery even if it has a script. */
function leaveAsPlaced(): void {}

export const DECORATIONS: readonly Behaviour[] = [
  { tiles: MAGAZINES, spawn: layMagazine },
  { tiles: [...SIGNS, POLE], spawn: admitToGame },
  { tiles: RAILINGS, spawn: fixRailing },
  { tiles: [Tile.Lightning], spawn: hideLightning },
  { tiles: [Tile.Spotlight], spawn: leaveAsPlaced },
  { tiles: [Tile.StackWindow], spawn: discard },
];
