/** How a scripted actor turns, by the flags of its move. */
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { angleDelta, angleOf, cos, HALF_TURN, QUARTER_TURN, sin } from "../../engine/math/angle.ts";
import { divide, sign } from "../../engine/math/fixed.ts";
import { openestHeading, roomAhead } from "../motion/look_ahead.ts";
import { angleToPlayer } from "../proximity.ts";
import { random } from "../random.ts";
import { isAvatar, seesSprite } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { MoveFlag } from "./move_flags.ts";
import type { Run } from "./run.ts";

const JUMP_TICS = 16;

/** Seeking and fleeing work on a cycle of this many tics. */
const CYCLE = 32;

/** A player who is watching a camera is still where their body is. */
function angleToBody(world: World, id: number, player: Player): number {
  if (player.camera === NONE) return angleToPlayer(world, id, player);
  return angleOf(player.previousX - world.sprite.x[id], player.previousY - world.sprite.y[id]);
}

/** A quarter of the way. Shifting rounds down, so small turns to the left are dropped rather than never ending. */
function turnTowards({ sprite }: World, id: number, goal: number): void {
  const turn = angleDelta(sprite.angle[id], goal) >> 2;
  if (turn >= 0 || turn <= -8) sprite.angle[id] += turn;
}

/** The flags that act even on an actor with no speed. */
export function face({ world, id, player }: Run, flags: number, count: number): void {
  const { sprite } = world;
  if (flags & MoveFlag.FacePlayer) turnTowards(world, id, angleToBody(world, id, player));
  if (flags & MoveFlag.Spin) sprite.angle[id] += sin(count << 3) >> 6;
  if (flags & MoveFlag.FacePlayerSlowly) {
    sprite.angle[id] += 32 * sign(angleDelta(sprite.angle[id], angleToBody(world, id, player)));
  }
  if ((flags & MoveFlag.Jump) === MoveFlag.Jump && count < JUMP_TICS) sprite.speedZ[id] -= cos(count << 4) >> 5;
  if (flags & MoveFlag.FaceAhead) {
    const x = player.x + divide(player.velocityX, 768), y = player.y + divide(player.velocityY, 768);
    turnTowards(world, id, angleOf(x - sprite.x[id], y - sprite.y[id]));
  }
}

/** Turns aside from a projectile in the same sector that is ahead and on its way. Gives true if there was one. */
export function dodge(world: World, id: number): boolean {
  const { x, y, angle, sector, owner } = world.sprite;
  const { first, next } = world.byStatus;
  for (let shot = first[Status.Projectile]; shot !== NONE; shot = next[shot]) {
    if (owner[shot] === shot || sector[shot] !== sector[id]) continue;
    const dx = x[shot] - x[id], dy = y[shot] - y[id];
    const headingX = cos(angle[shot]), headingY = sin(angle[shot]);
    const ahead = ((cos(angle[id]) * dx + sin(angle[id]) * dy) | 0) >= 0;
    const closing = ((headingX * dx + headingY * dy) | 0) < 0;
    const missesBy = Math.abs((headingX * dy - headingY * dx) | 0) >> 14;
    if (!ahead || !closing || missesBy >= 256) continue;
    angle[id] -= QUARTER_TURN + (random(world) & HALF_TURN);
    return true;
  }
  return false;
}

/** The flags that choose where to go. */
export function steer(run: Run, flags: number, count: number): void {
  const { world, id } = run;
  const moment = count & (CYCLE - 1);
  if (flags & MoveFlag.SeekPlayer) seek(run, moment);
  if (moment !== 0) return;
  if (flags & MoveFlag.SeekOpenSpace) {
    turnToOpenSpace(world, id, count);
    world.sprite.owner[id] = run.player.id;
  }
  if (flags & MoveFlag.Flee) turnToOpenSpace(world, id, count);
}

/** Every other time it only turns round. */
function turnToOpenSpace(world: World, id: number, count: number): void {
  const { angle } = world.sprite;
  angle[id] = count & CYCLE ? angle[id] + HALF_TURN : openestHeading(world, id, 2);
}

/** Heads for where the quarry was last seen: a swerve at the start of each cycle, a correction late in it. */
function seek({ world, id, player }: Run, moment: number): void {
  const { x, y, angle, owner, speed, tile } = world.sprite;
  const decoy = player.hologram;
  const fooled = decoy !== NONE && seesSprite(world, decoy, 0, id, 0);
  const quarry = owner[id] = fooled ? decoy : player.id;
  const goal = isAvatar(world, quarry)
    ? angleOf(world.body.lastSeenX[id] - x[id], world.body.lastSeenY[id] - y[id])
    : angleOf(x[quarry] - x[id], y[quarry] - y[id]);

  const error = angleDelta(angle[id], goal);
  if (speed[id] === 0 || tile[id] === Tile.Drone) angle[id] = goal;
  else if (moment < 2 && Math.abs(error) < 256) {
    const swerve = 128 - (random(world) & 256);
    angle[id] += swerve;
    if (roomAhead(world, id) < 844) angle[id] -= swerve;
  } else if (moment > 18 && moment < 26) angle[id] = Math.abs(error >> 2) < 128 ? goal : angle[id] + (error >> 2);
}
