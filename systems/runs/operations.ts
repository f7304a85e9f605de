/** What a run may do to a player before a tic, to reach places and weapons quickly. */
import { ALL_KEYS, EYE_HEIGHT, LEVEL_HORIZON, type Player, Weapon, WeaponRaise } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { placeSprite } from "../../engine/geometry/locate.ts";
import { enterGame, leaveGame } from "../player/entering.ts";
import { fillInventory } from "../player/inventory.ts";
import { createSprite, setLook } from "../spawn/create.ts";
import { spawnFromMap } from "../spawn/map_sprites.ts";
import type { World } from "../world.ts";
import type { Operation, SpawnOperation } from "./run.ts";

/** What the Build editor gives a new sprite. */
const EDITOR_SIZE = 64;
const EDITOR_CLIP_DISTANCE = 32;

const FULL_HEALTH = 100;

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
  fillInventory(player);
  player.keys = ALL_KEYS;
}

/** Ends the gestures that open a level, and looks straight ahead. */
function steady(player: Player): void {
  player.glance = player.knuckles = player.recentreTics = 0;
  player.horizon = player.previousHorizon = LEVEL_HORIZON;
}

/** In hand and ready to fire, at once. */
function wield(player: Player, weapon: number): void {
  player.weapon = weapon;
  player.weaponRaise = WeaponRaise.Ready;
  player.weaponFrame = player.crystalPhase = 0;
  player.lastWeapon = player.wantedWeapon = NONE;
  player.holstered = false;
}

/** Gives the new sprite, which is set up as if the map had placed it. */
export function applySpawn(world: World, [, , x, y, z, sector, angle, tile]: SpawnOperation): number {
  const id = createSprite(world, tile, Status.Scenery, NONE, sector, x, y, z);
  setLook(world, id, 0, EDITOR_SIZE);
  world.sprite.angle[id] = angle;
  world.sprite.clipDistance[id] = EDITOR_CLIP_DISTANCE;
  spawnFromMap(world, id);
  return id;
}

export function applyOperation(world: World, operation: Operation): void {
  const player = world.players[operation[1]];
  if (operation[0] === "warp") {
    const [, , ...place] = operation;
    warp(world, player, ...place);
  } else if (operation[0] === "spawn") applySpawn(world, operation);
  else if (operation[0] === "wield") wield(player, operation[2]);
  else if (operation[0] === "steady") steady(player);
  else if (operation[0] === "enter") enterGame(world, player);
  else if (operation[0] === "leave") leaveGame(world, player);
  else if (operation[0] === "heal") heal(world, player);
  else arm(world, player);
}
