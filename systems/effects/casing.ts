/** Spent casings, thrown out to the left of a gun. */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { EYE_HEIGHT, LEVEL_HORIZON } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { cos, QUARTER_TURN, sin } from "../../engine/math/angle.ts";
import { divide } from "../../engine/math/fixed.ts";
import type { Behaviour } from "../behaviour.ts";
import { advance } from "../motion/move_sprite.ts";
import { random } from "../random.ts";
import { setLook } from "../spawn/create.ts";
import { isAvatar, playerOf } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { debrisState, tumble } from "./debris.ts";

const FRAMES = 4;

/** From the eye down to the gun, in z units. */
const PISTOL_DROP = 3 << 8;
const SHOTGUN_DROP = 6 << 8;

/** It falls this far through the floor before it is deleted. */
const DEEPEST = 24 << 8;

/** Puts it level with the gun on the player's screen. Gives the direction of that gun. */
function leavePlayersGun(world: World, id: number, parent: number): number {
  const { sprite } = world;
  const player = playerOf(world, parent);
  const angle = player.angle + 8 - (random(world) & 63);
  debrisState(world).frame[id] = random(world) & 1;
  const drop = sprite.tile[id] === Tile.ShotgunCasing ? SHOTGUN_DROP : PISTOL_DROP;
  sprite.z[id] = player.z + player.bob + drop - ((player.horizon + player.slopeHorizon - LEVEL_HORIZON) << 4);
  sprite.speedZ[id] = -(random(world) & 255);
  return angle;
}

function eject(world: World, id: number, parent: number): void {
  if (parent === NONE) return;
  const { sprite } = world;
  // An enemy's casing never takes its heading, so it always starts to the east and flies north.
  let angle = sprite.angle[id];
  if (isAvatar(world, parent)) angle = leavePlayersGun(world, id, parent);
  else sprite.z[id] += PISTOL_DROP - EYE_HEIGHT;
  sprite.x[id] += cos(angle) >> 7;
  sprite.y[id] += sin(angle) >> 7;
  sprite.angle[id] = angle - QUARTER_TURN;
  sprite.speed[id] = 20;
  setLook(world, id, -8, 4);
  setStatus(world, id, Status.Effect);
}

function sink(world: World, id: number): void {
  const { sprite } = world;
  if (++debrisState(world).frameTics[id] > 8) tumble(world, id, FRAMES);
  sprite.speedZ[id] += sprite.speedZ[id] < 128 ? divide(world.settings.gravity, 13) : -64;
  sprite.speed[id] = sprite.speed[id] > 0 ? sprite.speed[id] - 4 : 0;
}

function fly(world: World, id: number): void {
  const { sprite } = world;
  if (++debrisState(world).frameTics[id] > 3) tumble(world, id, FRAMES);
  if (sprite.speedZ[id] < 512) sprite.speedZ[id] += divide(world.settings.gravity, 3);
  if (sprite.speed[id] > 0) sprite.speed[id]--;
  else deleteSprite(world, id);
}

function moveCasing(world: World, id: number): void {
  const { sprite, sector } = world;
  advance(world, id);
  if (sprite.z[id] > sector.floorZ[sprite.sector[id]] + DEEPEST) deleteSprite(world, id);
  else if (sector.lotag[sprite.sector[id]] === SectorTag.Underwater) sink(world, id);
  else fly(world, id);
}

export const casing: Behaviour = {
  tiles: [Tile.Casing, Tile.ShotgunCasing],
  spawn: eject,
  tick: { [Status.Effect]: moveCasing },
};
