/** The star and the beam that show where something has teleported. Scripts animate both. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { advance } from "../motion/move_sprite.ts";
import { runScript } from "../scripts/run.ts";
import { Shade } from "../sectors/lighting.ts";
import { setLook } from "../spawn/create.ts";
import { isEnemy, setMotion, updateSector } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const DISTANCE_AHEAD = 128;

function shineAhead(world: World, id: number, traveller: number, width: number, height: number): void {
  setLook(world, id, Shade.Brightest, width, height);
  world.sprite.flags[id] = SpriteFlag.Centered | SpriteFlag.Translucent;
  setMotion(world, id, world.sprite.angle[traveller], DISTANCE_AHEAD, 0);
  setStatus(world, id, Status.Effect);
  advance(world, id);
  updateSector(world, id);
}

function spawnBeam(world: World, id: number, traveller: number): void {
  if (traveller === NONE) return;
  world.sprite.z[id] = world.sector.floorZ[world.sprite.sector[traveller]] - (40 << 8);
  shineAhead(world, id, traveller, 31, 1);
}

function spawnStar(world: World, id: number, traveller: number): void {
  if (traveller === NONE) return;
  const status = world.sprite.status[traveller];
  if (status === Status.Projectile) return shineAhead(world, id, traveller, 8, 8);
  if (status === Status.Player || isEnemy(world, traveller)) world.sprite.z[id] -= 32 << 8;
  shineAhead(world, id, traveller, 48, 64);
}

export const teleportBeam: Behaviour = {
  tiles: [Tile.TeleportBeam],
  spawn: spawnBeam,
  tick: { [Status.Effect]: runScript },
};

export const teleportStar: Behaviour = {
  tiles: [Tile.TeleportStar],
  spawn: spawnStar,
  tick: { [Status.Effect]: runScript },
};
