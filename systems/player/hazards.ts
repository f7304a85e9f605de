/** Floors that hurt, and the boots that take the harm instead. */
import { Item, type Player } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { playSoundOnce, showQuote } from "../cues.ts";
import { Quote } from "../quotes.ts";
import { chance, random } from "../random.ts";
import { Sound } from "../sounds.ts";
import { TileMap } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { FEET_ON_FLOOR } from "./footing.ts";
import { type Flash, hurt } from "./harm.ts";
import { drainItem } from "./inventory.ts";

interface Hazard {
  /** Of biting in a tic, out of 256. */
  readonly odds: number;
  readonly tint: Flash;
  readonly sound: number;
}

const ACID_FLASH: Flash = [0, 8, 0, 32];

export const HAZARDOUS_FLOORS: TileMap<Hazard> = new TileMap<Hazard>([
  [Tile.ElectricRail, { odds: 32, tint: [64, 64, 64, 32], sound: Sound.ShortCircuit }],
  [Tile.SlimeFloor, { odds: 16, tint: ACID_FLASH, sound: NONE }],
  [Tile.PlasmaFloor, { odds: 32, tint: [8, 0, 0, 32], sound: NONE }],
]);

export function sufferFloor(world: World, player: Player): void {
  if (player.onSpriteBridge) return;
  const { sector } = world;
  const here = world.sprite.sector[player.id];
  const floor = sector.floorTile[here];
  if (floor === Tile.PurpleLava || sector.ceilingTile[here] === Tile.PurpleLava) breatheLava(world, player);

  const hazard = HAZARDOUS_FLOORS.get(floor);
  if (!hazard || !player.onGround || player.heightAboveFloor > FEET_ON_FLOOR || !chance(world, hazard.odds)) return;
  if (player.items[Item.Boots] > 0) {
    showQuote(world, player, Quote.BootsOn);
    drainItem(player, Item.Boots, 2);
  } else {
    playSoundOnce(world, Sound.Pain, player.id);
    hurt(world, player, 1 + (random(world) & 3), hazard.tint);
    playSoundOnce(world, hazard.sound, player.id);
  }
}

/** Purple lava burns at any height above it, on every tic. */
function breatheLava(world: World, player: Player): void {
  if (player.items[Item.Boots] > 0) {
    player.selectedItem = Item.Boots;
    drainItem(player, Item.Boots);
  } else {
    playSoundOnce(world, Sound.Pain, player.id);
    hurt(world, player, 1, ACID_FLASH);
  }
}
