/** After its script has run, an actor carries out the move that the script last set. */
import { deleteSprite } from "../../components/entities.ts";
import { scriptState } from "../../components/views.ts";
import { recordRow } from "../../con/program.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { ceilingZAt, floorZAt } from "../../engine/geometry/slope.ts";
import { divide } from "../../engine/math/fixed.ts";
import { moveAlong } from "../motion/move_sprite.ts";
import { Skill } from "../options.ts";
import { CROUCH_DRAG, scaleVelocity } from "../player/friction.ts";
import { angleToPlayer } from "../proximity.ts";
import { easeShade, isAvatar, isEnemy, updateSector } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { MoveFlag } from "./move_flags.ts";
import type { Run } from "./run.ts";
import { dodge, face, steer } from "./steering.ts";

/** Slower than this is standing still. */
const LEAST_SPEED = 6;

/** An enemy nearer than this to a player backs off and slows the player down, to a stop within `PINNED`. */
const PERSONAL_SPACE = 960;
const PINNED = 512;

export function moveActor(run: Run): void {
  const { world, id } = run;
  const { sprite } = world;
  const script = scriptState(world);
  // Bystanders keep −1 here.
  const flags = script.moveFlags[id] === -1 ? 0 : script.moveFlags[id];
  const count = ++script.count[id];
  if (flags === 0) return settle(world, id);
  face(run, flags, count);
  if (script.move[id] === 0) return settle(world, id);

  const { moves } = world.program;
  const row = recordRow(world.program, script.move[id]);
  const speed = moves.speed[row], speedZ = moves.speedZ[row] << 4;
  if (flags & MoveFlag.EaseSpeed) sprite.speed[id] += (speed - sprite.speed[id]) >> 1;
  if (flags & MoveFlag.EaseVerticalSpeed) sprite.speedZ[id] += (speedZ - sprite.speedZ[id]) >> 1;
  if (flags & MoveFlag.DodgeShots) dodge(world, id);
  if (!isAvatar(world, id)) {
    sprite.speed[id] += divide(speed - sprite.speed[id], 5);
    if (sprite.speedZ[id] < 648) sprite.speedZ[id] += divide(speedZ - sprite.speedZ[id], 5);
    steer(run, flags, count);
  }
  if (Math.abs(sprite.speed[id]) < LEAST_SPEED) sprite.speed[id] = 0;

  const enemy = isEnemy(world, id);
  if (sprite.speed[id] !== 0 || sprite.speedZ[id] !== 0) {
    if (!enemy || sprite.tile[id] === Tile.Turret) drift(world, id);
    else if (!walk(run, count)) return;
  }
  if (!enemy) return;
  easeShade(world, id);
  if (world.sector.floorTile[sprite.sector[id]] === Tile.Mirror) deleteSprite(world, id);
}

/** An actor that is not moving itself may still have been carried into another sector. */
function settle(world: World, id: number): void {
  const { sprite, body } = world;
  const carried = body.previousX[id] !== sprite.x[id] || body.previousY[id] !== sprite.y[id];
  if (!carried && !(sprite.strength[id] <= 0 && isEnemy(world, id))) return;
  body.previousX[id] = sprite.x[id];
  body.previousY[id] = sprite.y[id];
  updateSector(world, id);
}

function go(world: World, id: number, angle: number, speed: number): void {
  world.body.lastContact[id] = moveAlong(world, id, angle, speed, ClipMask.Movement);
}

function drift(world: World, id: number): void {
  const { sprite } = world;
  if (isAvatar(world, id)) sprite.z[id] = Math.max(sprite.z[id], world.body.ceilingZ[id] + (32 << 8));
  go(world, id, sprite.angle[id], sprite.speed[id]);
}

/** Gives false on a tic that the enemy sits out. */
function walk({ world, id, player, distance }: Run, count: number): boolean {
  const { sprite } = world;
  const tile = sprite.tile[id];
  keepHeight(world, id);
  if (distance < PERSONAL_SPACE && sprite.repeatX[id] > 16) {
    scaleVelocity(player, distance < PINNED ? 0 : world.settings.friction - CROUCH_DRAG);
    go(world, id, angleToPlayer(world, id, player), distance - 1024);
    return true;
  }
  let stride = 1;
  if (tile !== Tile.Drone && tile !== Tile.Shark && tile !== Tile.Commander) {
    // Walkers save work by taking one long step in every few tics.
    const easyGame = !world.multiplayer && world.options.skill < Skill.Normal;
    stride = easyGame || world.body.previousZ[id] !== sprite.z[id] ? 2 : 4;
    if ((count & (stride - 1)) !== 0 || player.stompVictim === id) return false;
  }
  go(world, id, sprite.angle[id], sprite.speed[id] * stride);
  return true;
}

function keepHeight(world: World, id: number): void {
  const { sprite, body } = world;
  const tile = sprite.tile[id], alive = sprite.strength[id] > 0;
  if (tile === Tile.Commander && alive) {
    if (hoverAboveFloor(world, id, 8 << 8)) sprite.speedZ[id] = 0;
    hoverBelowCeiling(world, id, 80 << 8);
  } else if (tile === Tile.Drone && alive) {
    if (sprite.speedZ[id] > 0) hoverAboveFloor(world, id, 30 << 8);
    else hoverBelowCeiling(world, id, 50 << 8);
  } else if (tile !== Tile.OrganicTurret) {
    if (sprite.speedZ[id] > 0) sprite.z[id] = Math.min(sprite.z[id], body.floorZ[id]);
    else if (sprite.speedZ[id] < 0) {
      const highest = ceilingZAt(world, sprite.sector[id], sprite.x[id], sprite.y[id]) + (66 << 8);
      if (sprite.z[id] >= highest) return;
      sprite.z[id] = highest;
      sprite.speedZ[id] >>= 1;
    }
  }
}

/** Gives true if the actor had to be lifted. */
function hoverAboveFloor(world: World, id: number, gap: number): boolean {
  const { sprite, body } = world;
  body.floorZ[id] = floorZAt(world, sprite.sector[id], sprite.x[id], sprite.y[id]);
  if (sprite.z[id] <= body.floorZ[id] - gap) return false;
  sprite.z[id] = body.floorZ[id] - gap;
  return true;
}

function hoverBelowCeiling(world: World, id: number, gap: number): void {
  const { sprite, body } = world;
  body.ceilingZ[id] = ceilingZAt(world, sprite.sector[id], sprite.x[id], sprite.y[id]);
  if (sprite.z[id] >= body.ceilingZ[id] + gap) return;
  sprite.z[id] = body.ceilingZ[id] + gap;
  sprite.speedZ[id] = 0;
}
