/** A kick is a short ray. An unseen sprite at its end carries the damage, and is gone in the next projectile phase. */
import { deleteSprite } from "../../components/entities.ts";
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import type { RayHit } from "../../engine/geometry/ray.ts";
import { angleOf } from "../../engine/math/angle.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSound } from "../cues.ts";
import { advance } from "../motion/move_sprite.ts";
import { isOnSteroids } from "../player/inventory.ts";
import { nearestPlayer, playerDistance } from "../proximity.ts";
import { strikeWall } from "../sectors/breakable_walls.ts";
import { Sound } from "../sounds.ts";
import { createSprite } from "../spawn/create.ts";
import { spawn } from "../spawn/spawn.ts";
import { setMotion } from "../sprites.ts";
import { pressSpriteSwitch, pressWallSwitch } from "../switches/press.ts";
import { SectorTag } from "../tags.ts";
import { KEY_CARD_LOCKS } from "../tile_groups.ts";
import { Tile } from "../tiles.ts";
import { aimAlongView, RAY_SPEED, type Shot, traceShot } from "../weapons/shot.ts";
import type { World } from "../world.ts";
import { aimAtHeight } from "./autoaim.ts";
import { visibleSide } from "./marks.ts";
import { addStrength, varyStrength } from "./pending_damage.ts";
import { strikeSprite } from "./strike.ts";

/** As the sum of the distances along x and y. */
const REACH = 1024;

export const kick: Behaviour = {
  tiles: [Tile.Kick],
  shoot(world, shot) {
    aim(world, shot);
    const hit = traceShot(world, shot);
    if (hit.sector === NONE || Math.abs(shot.x - hit.x) + Math.abs(shot.y - hit.y) >= REACH) return;
    if (hit.wall !== NONE || hit.sprite !== NONE) land(world, shot, hit);
    else if (shot.player && shot.descent > 0 && world.sector.lotag[hit.sector] === SectorTag.WaterSurface) {
      kickWater(world, shot.player, hit);
    }
  },
};

export const spentBlows: Behaviour = {
  tiles: [Tile.Kick, Tile.Blast],
  tick: { [Status.Projectile]: deleteSprite },
};

function aim(world: World, shot: Shot): void {
  const { sprite } = world;
  if (shot.player) {
    aimAlongView(shot, shot.player);
    shot.z += 6 << 8;
    shot.angle += 15;
  } else {
    const victim = nearestPlayer(world, shot.shooter);
    aimAtHeight(shot, sprite.z[victim.id], RAY_SPEED, playerDistance(world, victim, shot.shooter) + 1);
    shot.angle = angleOf(sprite.x[victim.id] - shot.x, sprite.y[victim.id] - shot.y);
  }
}

function land(world: World, { shooter, player, angle }: Shot, hit: RayHit): void {
  const { sprite } = world;
  const blow = createSprite(world, Tile.Kick, Status.Projectile, shooter, hit.sector, hit.x, hit.y, hit.z);
  sprite.shade[blow] = -15;
  setMotion(world, blow, angle, 32, 0);
  varyStrength(world, blow);
  if (player) {
    sprite.z[spawn(world, blow, Tile.Smoke)] -= 8 << 8;
    playSound(world, Sound.KickHit, blow);
    if (isOnSteroids(player)) addStrength(world, blow, world.settings.maxHealth >> 2);
  }

  // A kick works any switch but a lock.
  if (hit.sprite !== NONE) {
    if (KEY_CARD_LOCKS.has(sprite.tile[hit.sprite])) return;
    strikeSprite(world, hit.sprite, blow);
    if (player) pressSpriteSwitch(world, player, hit.sprite);
  } else {
    const wall = visibleSide(world, hit);
    if (KEY_CARD_LOCKS.has(world.wall.tile[wall])) return;
    strikeWall(world, blow, wall, hit.x, hit.y, hit.z, Tile.Kick);
    if (player) pressWallSwitch(world, player, wall);
  }
}

function kickWater(world: World, player: Player, hit: RayHit): void {
  const { sprite } = world;
  const splash = spawn(world, player.id, Tile.Splash);
  sprite.x[splash] = hit.x;
  sprite.y[splash] = hit.y;
  sprite.angle[splash] = player.angle;
  // The original means to nudge the splash and moves the kicker's body.
  advance(world, player.id);
}
