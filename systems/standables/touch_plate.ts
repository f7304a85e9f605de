/**
 * Triggers its channel when a player stands in its sector, or merely enters it if the plate points south. The floor
 * starts at the plate's height, and goes between there and the map's at each trigger.
 */
import type { Player } from "../../components/player.ts";
import { defineState } from "../../components/views.ts";
import type { Behaviour } from "../behaviour.ts";
import { Pointing } from "../effectors/effector.ts";
import { isChannelBusy } from "../sectors/activator.ts";
import { triggerActivators } from "../sectors/channels.ts";
import { machinery } from "../sectors/door_state.ts";
import { playerIn } from "../sectors/occupants.ts";
import { discard } from "../spawn/spawn.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { triggerMasterSwitches } from "./master_switch.ts";
import { findStandables, hide, standable } from "./standable.ts";

const plateState = defineState(({ sprite, scratch }) => ({
  channel: sprite.lotag,
  /** 0 for no limit. If it is negative, the floor never moves. */
  usesLeft: sprite.hitag,
  /** 1 until the player who triggered it has stepped off. */
  occupied: scratch.a,
  moving: scratch.b,
  sunkenZ: scratch.c,
  sinking: scratch.d,
  spent: scratch.f,
}));

/** One with a palette is for single-player games only. */
function setUp(world: World, id: number): void {
  const { sprite } = world, { floorZ, lotag } = world.sector, sector = sprite.sector[id];
  plateState(world).sunkenZ[id] = floorZ[sector];
  if (lotag[sector] !== SectorTag.WaterSurface && lotag[sector] !== SectorTag.Underwater) floorZ[sector] = sprite.z[id];
  if (world.multiplayer && sprite.palette[id] !== 0) discard(world, id);
  else hide(world, id);
}

function tick(world: World, id: number): void {
  const plate = plateState(world), sector = world.sprite.sector[id], player = playerIn(world, sector);
  if (plate.moving[id] === 1 && plate.usesLeft[id] >= 0) return moveFloor(world, id, sector, player);
  if (plate.spent[id] === 1) return;
  if (!player || !(player.onGround || world.sprite.angle[id] === Pointing.South)) plate.occupied[id] = 0;
  else if (plate.occupied[id] === 0 && !isChannelBusy(world, plate.channel[id])) press(world, id, player);
  if (plate.moving[id] === 1) moveTogether(world, id);
}

function press(world: World, id: number, player: Player): void {
  const plate = plateState(world);
  plate.occupied[id] = plate.moving[id] = 1;
  plate.sinking[id] ^= 1;
  triggerMasterSwitches(world, plate.channel[id]);
  triggerActivators(world, plate.channel[id], player);
  if (plate.usesLeft[id] > 0 && --plate.usesLeft[id] === 0) plate.spent[id] = 1;
}

function moveTogether(world: World, id: number): void {
  const { channel, moving, sinking } = plateState(world), { tile } = world.sprite;
  const plates = findStandables(world, (other) => tile[other] === Tile.TouchPlate && channel[other] === channel[id]);
  for (const other of plates) {
    moving[other] = 1;
    sinking[other] = sinking[id];
  }
}

function moveFloor(world: World, id: number, sector: number, rider: Player | undefined): void {
  const plate = plateState(world), { floorZ } = world.sector, sinking = plate.sinking[id] === 1;
  if (sinking ? floorZ[sector] >= plate.sunkenZ[id] : floorZ[sector] <= world.sprite.z[id]) {
    if (!sinking) floorZ[sector] = world.sprite.z[id];
    plate.moving[id] = 0;
    return;
  }
  const speed = machinery(world).speed[sector], dz = sinking ? speed : 0 - speed;
  floorZ[sector] += dz;
  if (rider) rider.z += dz;
}

export const touchPlate: Behaviour = standable([Tile.TouchPlate], setUp, tick);
