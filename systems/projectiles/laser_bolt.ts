/** The fast red bolt of troopers, turrets and patrol craft. */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NO_CONTACT } from "../../engine/geometry/contact.ts";
import type { Behaviour } from "../behaviour.ts";
import { setLook } from "../spawn/create.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { fly, glanceOffMirror, strikeContact } from "./flight.ts";
import { fireBolt } from "./launching.ts";
import { placeAlongPath } from "./trail.ts";

const SPEED = 840;

export const laserBolt: Behaviour = {
  tiles: [Tile.LaserBolt],
  shoot(world, shot) {
    shot.z -= 2 << 8;
    fireBolt(world, shot, SPEED);
  },
  tick: { [Status.Projectile]: flyBolt },
};

function flyBolt(world: World, id: number): void {
  const { sprite } = world;
  const contact = fly(world, id);
  for (let step = -3; step <= 1; step++) {
    const bead = placeAlongPath(world, id, Tile.LaserBolt, sprite.owner[id], step, 24);
    setLook(world, bead, -40 + 4 * step, sprite.repeatX[id], sprite.repeatY[id]);
    sprite.palette[bead] = sprite.palette[id];
  }
  if (contact === NO_CONTACT || glanceOffMirror(world, id, contact)) return;
  strikeContact(world, id, contact);
  deleteSprite(world, id);
}
