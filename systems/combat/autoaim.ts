/** Autoaim: a player's shot goes to the nearest target in a narrow cone, whatever the crosshair is on. */
import { type Player, Weapon } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { angleOf, cos, sin } from "../../engine/math/angle.ts";
import { divide, mulDivide, mulShift } from "../../engine/math/fixed.ts";
import { Palette } from "../palettes.ts";
import { elevation } from "../player/view.ts";
import { flatDistance, UNREACHABLE } from "../proximity.ts";
import { isAvatar, isEnemy, seesSprite } from "../sprites.ts";
import { SLIMERS } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import type { Shot } from "../weapons/shot.ts";
import type { World } from "../world.ts";

/** To either side: 8.4°. */
export const AUTOAIM_ANGLE = 48;
/** A target must be farther ahead than this, in map units. */
export const NEAREST = 512;

/** Rows of the screen above and below the crosshair. */
const VERTICAL_REACH = 100;

/** Sight is tested from this far above the feet. */
const CHEST = 32 << 8;

/** A target on an earlier list wins over any on a later one, however near. */
const LISTS_BY_PRIORITY = [Status.Player, Status.StandIn, Status.Actor, Status.Asleep];

function isWorthShooting(world: World, player: Player, id: number): boolean {
  const { sprite } = world;
  if (sprite.repeatX[id] === 0 || sprite.strength[id] < 0) return false;
  if ((sprite.flags[id] & (SpriteFlag.Solid | SpriteFlag.Invisible)) !== SpriteFlag.Solid) return false;
  const status = sprite.status[id];
  if (!isEnemy(world, id)) {
    if (status === Status.Actor || status === Status.Asleep) return false;
    if (!isAvatar(world, id)) return true;
  }
  if (world.coop && isAvatar(world, id)) return false;
  // Not at what the weapon has already done its work on.
  if (player.weapon === Weapon.Shrinker) return sprite.repeatX[id] >= 30 || SLIMERS.has(sprite.tile[id]);
  return player.weapon !== Weapon.Freezer || sprite.palette[id] !== Palette.Frozen;
}

/** How far ahead of the shooter a sprite is, or 0 if it is outside the cone. */
function depthInCone({ sprite }: World, shooter: number, id: number): number {
  const angle = sprite.angle[shooter], left = angle - AUTOAIM_ANGLE, right = angle + AUTOAIM_ANGLE;
  const dx = sprite.x[id] - sprite.x[shooter], dy = sprite.y[id] - sprite.y[shooter];
  if (Math.imul(sin(left), dx) > Math.imul(cos(left), dy)) return 0;
  if (Math.imul(sin(right), dx) < Math.imul(cos(right), dy)) return 0;
  return mulShift(cos(angle), dx, 14) + mulShift(sin(angle), dy, 14);
}

function isInView(world: World, player: Player, shooter: number, id: number, depth: number): boolean {
  const { z, tile } = world.sprite;
  if (Math.abs(mulDivide(z[id] - z[shooter], 10, depth) - elevation(player)) >= VERTICAL_REACH) return false;
  const height = tile[id] === Tile.OrganicTurret || tile[id] === Tile.Turret ? 0 : CHEST;
  return seesSprite(world, id, height, shooter, CHEST);
}

/** Gives NONE if nothing qualifies. */
export function findTarget(world: World, player: Player, shooter: number): number {
  const { first, next } = world.byStatus;
  let target = NONE, nearest = UNREACHABLE;
  for (const status of LISTS_BY_PRIORITY) {
    for (let id = first[status]; id !== NONE; id = next[id]) {
      if (!isWorthShooting(world, player, id)) continue;
      const depth = depthInCone(world, shooter, id);
      if (depth <= NEAREST || depth >= nearest || !isInView(world, player, shooter, id, depth)) continue;
      target = id;
      nearest = depth;
    }
    if (target !== NONE) break;
  }
  return target;
}

/** Sets the descent that takes a shot of this speed to height `z` over `distance`. */
export function aimAtHeight(shot: Shot, z: number, speed: number, distance: number): void {
  shot.descent = divide(Math.imul(z - shot.z, speed), distance);
}

/** Points a player's shot `lift` above a target's middle, which is reckoned from its width. */
export function aimAtTarget(
  world: World,
  shot: Shot,
  player: Player,
  target: number,
  speed: number,
  lift: number,
): void {
  const { sprite } = world;
  const middle = sprite.z[target] - ((sprite.repeatX[target] * world.tiles.height[sprite.tile[target]]) << 1);
  aimAtHeight(shot, middle - lift, speed, flatDistance(world, player.id, target));
  shot.angle = angleOf(sprite.x[target] - shot.x, sprite.y[target] - shot.y);
}
