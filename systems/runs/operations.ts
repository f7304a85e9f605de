/** What a run may do to a player before a tic, to reach places and weapons quickly. */
import { ALL_KEYS, EYE_HEIGHT, Item, type Player, Weapon } from "../../components/player.ts";
import { placeSprite } from "../../engine/geometry/locate.ts";
import type { World } from "../world.ts";
import type { Operation } from "./run.ts";

const FULL_HEALTH = 100;
const FULL_ARMOUR = 100;
const FULL_ITEMS = [
  [Item.Medkit, 100],
  [Item.Steroids, 400],
  [Item.Hologram, 2400],
  [Item.Jetpack, 1600],
  [Item.NightVision, 1200],
  [Item.Scuba, 6400],
  [Item.Boots, 200],
] as const;

function warp(world: World, player: Player, x: number, y: number, z: number, sector: number, angle: number): void {
  player.x = player.previousX = player.strideX = x;
  player.y = player.previousY = player.strideY = y;
  player.z = player.previousZ = z;
  player.sector = sector;
  player.angle = player.previousAngle = angle;
  player.velocityX = player.velocityY = player.velocityZ = 0;
  placeSprite(world, player.id, x, y, z + EYE_HEIGHT);
}

function heal(world: World, player: Player): void {
  world.sprite.strength[player.id] = player.lastHealth = FULL_HEALTH;
}

function arm(world: World, player: Player): void {
  player.hasWeapon.fill(1);
  world.settings.maxAmmo.forEach((amount, weapon) => {
    if (weapon !== Weapon.Foot && weapon !== Weapon.Detonator) player.ammo[weapon] = amount;
  });
  for (const [item, amount] of FULL_ITEMS) player.items[item] = amount;
  player.armour = FULL_ARMOUR;
  player.keys = ALL_KEYS;
}

export function applyOperation(world: World, operation: Operation): void {
  const player = world.players[operation[1]];
  if (operation[0] === "warp") {
    const [, , ...place] = operation;
    warp(world, player, ...place);
  } else if (operation[0] === "heal") heal(world, player);
  else arm(world, player);
}
