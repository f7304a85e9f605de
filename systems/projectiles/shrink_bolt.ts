/** The shrinker's bolt. It does no damage: scripts shrink whatever its burst reaches. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { NO_CONTACT } from "../../engine/geometry/contact.ts";
import { QUARTER_TURN } from "../../engine/math/angle.ts";
import { int16 } from "../../engine/math/fixed.ts";
import type { Behaviour } from "../behaviour.ts";
import { aimAtHeight } from "../combat/autoaim.ts";
import { hitRadius } from "../combat/hitradius.ts";
import { playSound } from "../cues.ts";
import { flatDistance, nearestPlayer } from "../proximity.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { Tile } from "../tiles.ts";
import { launch, lightShooter, offsetMuzzle } from "../weapons/shot.ts";
import type { World } from "../world.ts";
import { fly, glanceOffMirror, strikeContact } from "./flight.ts";
import { aimForPlayer, BOLT_VIEW_RATE } from "./launching.ts";

const SPEED = 768;

/** Enemies aim it as if it were this slow, and so overshoot in height. */
const ENEMY_AIMING_SPEED = 512;

export const shrinkRay: Behaviour = {
  tiles: [Tile.ShrinkRay],
  shoot(world, shot) {
    const { sprite } = world;
    lightShooter(world, shot);
    if (shot.player) aimForPlayer(world, shot, shot.player, SPEED, 4 << 8, BOLT_VIEW_RATE);
    else if (sprite.status[shot.shooter] !== Status.Effector) {
      const victim = nearestPlayer(world, shot.shooter);
      aimAtHeight(shot, victim.previousZ, ENEMY_AIMING_SPEED, int16(flatDistance(world, victim.id, shot.shooter)));
    }
    offsetMuzzle(shot, QUARTER_TURN, 12);
    shot.z += 2 << 8;
    const id = launch(world, shot, Tile.ShrinkBolt, SPEED, -16, 28);
    sprite.flags[id] = SpriteFlag.Centered;
    sprite.clipDistance[id] = 32;
  },
};

export const shrinkBolt: Behaviour = {
  tiles: [Tile.ShrinkBolt],
  tick: { [Status.Projectile]: flyBolt },
};

function flyBolt(world: World, id: number): void {
  const contact = fly(world, id);
  if (contact === NO_CONTACT || glanceOffMirror(world, id, contact)) return;
  if (strikeContact(world, id, contact)) {
    spawn(world, id, Tile.ShrinkBurst);
    playSound(world, Sound.ShrinkerHit, id);
    hitRadius(world, id, world.settings.shrinkerRadius, 0, 0, 0, 0);
  }
  deleteSprite(world, id);
}
