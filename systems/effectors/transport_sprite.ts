/** Anything but a player in a transporter's sector. */
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { advance } from "../motion/move_sprite.ts";
import { playerIn } from "../sectors/occupants.ts";
import { spawn } from "../spawn/spawn.ts";
import { SectorTag } from "../tags.ts";
import { SLIMERS } from "../tile_groups.ts";
import { TileSet } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { moveSpriteTo } from "./teleport.ts";
import { isTwoWay, showBeam, startRecharge, transporterState } from "./transporter.ts";

/** How near to the height of a transporter in the air a sprite must be, and how far below the exit it comes out. */
const SHAFT_REACH = 4096;

/** While they live, these keep to their own side. */
const TERRITORIAL = new TileSet([Tile.Shark, Tile.Commander, Tile.Octabrain, ...SLIMERS.tiles]);

const ANCHORED = new TileSet([
  Tile.TeleportStar,
  Tile.TeleportBeam,
  Tile.TripBomb,
  Tile.LaserLine,
  Tile.BulletHole,
  Tile.Splash,
  Tile.WaterJet,
  Tile.Burning,
  Tile.Burning2,
  Tile.Fire,
  Tile.Fire2,
]);

function canTravel({ sprite }: World, id: number): boolean {
  const status = sprite.status[id];
  if (status === Status.Actor) return sprite.strength[id] <= 0 || !TERRITORIAL.has(sprite.tile[id]);
  return status === Status.Projectile || status === Status.Effect || status === Status.Faller ||
    status === Status.StandIn;
}

/** Gives false if the sprite blocks a recharging pad, which then takes nothing else in this tic. */
export function transportSprite(world: World, transporter: number, id: number): boolean {
  if (!canTravel(world, id)) return true;
  const { sprite } = world, tag = world.sector.lotag[sprite.sector[transporter]];
  if (tag === SectorTag.WaterSurface || tag === SectorTag.Underwater) crossSurface(world, transporter, id, tag);
  if (tag !== SectorTag.Plain) return true;

  const { onFloor, recharge, exit } = transporterState(world);
  const isEffect = sprite.status[id] === Status.Effect;
  if (onFloor[transporter] !== 0 && recharge[transporter] > 0 && !isEffect && isTwoWay(world, transporter)) {
    recharge[transporter]++;
    return false;
  }
  if (ANCHORED.has(sprite.tile[id]) || (isEffect && sprite.tile[id] !== Tile.Bubble)) return true;
  if (onFloor[transporter] !== 0) teleport(world, transporter, id);
  else if (Math.abs(sprite.z[id] - sprite.z[transporter]) < SHAFT_REACH) {
    crossOver(world, transporter, id, sprite.z[exit[transporter]] + SHAFT_REACH);
  }
  return true;
}

/** Keeps the sprite's place relative to the effector. */
function crossOver(world: World, transporter: number, id: number, z: number): void {
  const { x, y, sector } = world.sprite, exit = transporterState(world).exit[transporter];
  moveSpriteTo(world, id, x[id] + x[exit] - x[transporter], y[id] + y[exit] - y[transporter], z, sector[exit]);
}

/** Only a projectile goes through while a player stands at either end. */
function teleport(world: World, transporter: number, id: number): void {
  const { sprite } = world, exit = transporterState(world).exit[transporter];
  const occupied = playerIn(world, sprite.sector[transporter]) ?? playerIn(world, sprite.sector[exit]);
  if (occupied && sprite.status[id] !== Status.Projectile) return;
  const { x, y, z } = sprite;
  x[id] += x[exit] - x[transporter];
  y[id] += y[exit] - y[transporter];
  z[id] += world.sector.floorZ[sprite.sector[exit]] - z[transporter];
  sprite.angle[id] = sprite.angle[exit];
  // The beams are spawned first, so they lie behind the traveller in the exit sector's list.
  showBeam(world, transporter, transporter);
  showBeam(world, transporter, exit);
  startRecharge(world, transporter);
  moveSpriteTo(world, id, x[id], y[id], z[id], sprite.sector[exit]);
}

/** A sprite crosses when it is within one tic's rise or fall of the surface. */
function crossSurface(world: World, transporter: number, id: number, tag: number): void {
  const { sprite } = world, { floorZ, ceilingZ } = world.sector;
  const here = sprite.sector[transporter], beyond = sprite.sector[transporterState(world).exit[transporter]];
  const reach = Math.abs(sprite.speedZ[id]), sinking = tag === SectorTag.WaterSurface;
  const arrived = sinking ? sprite.z[id] > floorZ[here] - reach : sprite.z[id] < ceilingZ[here] + reach;
  if (reach === 0 || !arrived || ANCHORED.has(sprite.tile[id])) return;
  if (!sinking && sprite.tile[id] === Tile.Swimmer) {
    sprite.flags[id] &= ~SpriteFlag.Invisible;
    return;
  }
  const splash = spawn(world, id, Tile.Splash);
  if (sinking && sprite.status[id] === Status.Projectile) {
    sprite.speed[splash] = sprite.speed[id] >> 1;
    sprite.angle[splash] = sprite.angle[id];
    advance(world, splash);
  }
  crossOver(world, transporter, id, sinking ? ceilingZ[beyond] + reach : floorZ[beyond] - reach);
}
