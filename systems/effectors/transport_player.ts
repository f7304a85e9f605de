/** A player in a transporter's sector. */
import { Button } from "../../components/input.ts";
import { EYE_HEIGHT, holds, type Player } from "../../components/player.ts";
import { playSound, stopAllSounds } from "../cues.ts";
import { isAlive } from "../player/harm.ts";
import { updateViewPalette } from "../player/viewpoint.ts";
import { lowChance, random } from "../random.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { placeBody } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { movePlayerTo } from "./teleport.ts";
import { isTwoWay, RECHARGE_TICS, showBeam, startRecharge, transporterState } from "./transporter.ts";

/** How near to the height of a transporter in the air the eye must be, and how far past the exit it comes out. */
const SHAFT_REACH = 6144;

const TAKE_OFF_TICS = 11;

/** A player whose eye is this near the water goes under, if they crouch or fall this fast. */
const DIVE_HEIGHT = 16 << 8;
const PLUNGE_SPEED = 2048;

const SURFACE_DEPTH = 6 << 8;

/** How far beyond the surface the eye comes out. */
const EMERGE_DEPTH = 7 << 8;

/** A value of `transporterHold` that keeps a swimmer from crossing straight back. */
const JUST_CROSSED = -2;

export function transportPlayer(world: World, id: number, player: Player): void {
  const { sprite } = world, sector = sprite.sector[id], tag = world.sector.lotag[sector];
  const ready = player.transporterHold === 0 && player.jumpPhase === 0;
  const afloat = tag === SectorTag.WaterSurface && player.onGround;
  player.inTransporter = true;
  if (!ready && !afloat) return;

  if (transporterState(world).onFloor[id] === 0) {
    const steering = player.jetpackTics === 0 || holds(player, Button.Jump | Button.Crouch);
    if (steering && Math.abs(sprite.z[id] - player.z) < SHAFT_REACH) passAlongShaft(world, id, player);
  } else if (tag === SectorTag.Plain) {
    if (player.onGround && player.jetpackTics === 0) teleport(world, id, player);
  } else if (afloat) {
    const sinking = holds(player, Button.Crouch) || player.velocityZ > PLUNGE_SPEED;
    if (sinking && player.z > world.sector.floorZ[sector] - DIVE_HEIGHT) dive(world, id, player);
  } else if (tag === SectorTag.Underwater && player.z < world.sector.ceilingZ[sector] + SURFACE_DEPTH) {
    surface(world, id, player);
  }
}

/** Kills every player in the exit's sector, even the traveller if both ends are in one. */
function teleport(world: World, id: number, player: Player): void {
  const { sprite } = world, exit = transporterState(world).exit[id];
  showBeam(world, id, id);
  for (const victim of world.players) {
    if (victim.sector !== sprite.sector[exit]) continue;
    victim.killedBy = player.number;
    sprite.strength[victim.id] = 0;
  }
  startRecharge(world, id);
  if (isTwoWay(world, id)) player.transporterHold = RECHARGE_TICS;
  movePlayerTo(world, player, sprite.x[exit], sprite.y[exit], sprite.z[exit] - EYE_HEIGHT, sprite.sector[exit]);
  player.angle = sprite.angle[exit];
  player.strideX = player.x;
  player.strideY = player.y;
  showBeam(world, id, exit);
}

/** Keeps the player's place relative to the effector. */
function crossOver(world: World, id: number, player: Player, z: number): void {
  const { sprite } = world, exit = transporterState(world).exit[id];
  const x = player.x + sprite.x[exit] - sprite.x[id], y = player.y + sprite.y[exit] - sprite.y[id];
  movePlayerTo(world, player, x, y, z, sprite.sector[exit]);
}

function passAlongShaft(world: World, id: number, player: Player): void {
  const { body } = world, exitZ = world.sprite.z[transporterState(world).exit[id]];
  const rising = player.jetpackTics !== 0 && (holds(player, Button.Jump) || player.jetpackTics < TAKE_OFF_TICS);
  crossOver(world, id, player, rising ? exitZ - SHAFT_REACH : exitZ + SHAFT_REACH);
  body.previousX[player.id] = player.x;
  body.previousY[player.id] = player.y;
  body.previousZ[player.id] = player.z;
}

function exitSector(world: World, id: number): number {
  return world.sprite.sector[transporterState(world).exit[id]];
}

function dive(world: World, id: number, player: Player): void {
  stopAllSounds(world, player.number);
  if (isAlive(world, player)) playSound(world, Sound.Underwater, player.id);
  player.velocityX = 4096 - (random(world) & 8192);
  player.velocityY = 4096 - (random(world) & 8192);
  crossSurface(world, id, player, world.sector.ceilingZ[exitSector(world, id)] + EMERGE_DEPTH);
  for (let count = 0; count < 9; count++) {
    const bubble = spawn(world, player.id, Tile.Bubble);
    world.sprite.z[bubble] += random(world) & 16383;
  }
}

function surface(world: World, id: number, player: Player): void {
  stopAllSounds(world, player.number);
  playSound(world, Sound.Gasp, player.id);
  player.jumpHeld = true;
  player.jumpPhase = 0;
  crossSurface(world, id, player, world.sector.floorZ[exitSector(world, id)] - EMERGE_DEPTH);
}

function crossSurface(world: World, id: number, player: Player, z: number): void {
  crossOver(world, id, player, z);
  if (isTwoWay(world, id)) player.transporterHold = JUST_CROSSED;
  placeBody(world, player);
  updateViewPalette(world, player);
  if (lowChance(world, 32)) spawn(world, player.id, Tile.Splash);
}
