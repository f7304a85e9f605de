/** What subways, two-way trains and gunships share: a track to run on, a gun, and running things over. */
import { deleteSprite } from "../../components/entities.ts";
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE, readOrZero } from "../../engine/formats/columns.ts";
import { findSector, placeSprite } from "../../engine/geometry/locate.ts";
import { endWall } from "../../engine/geometry/walls.ts";
import { angleDelta, angleOf } from "../../engine/math/angle.ts";
import { playSound } from "../cues.ts";
import { sprayGibs } from "../effects/gibs.ts";
import { isAlive, obliterate } from "../player/harm.ts";
import { angleToSprite, playerDistance } from "../proximity.ts";
import { machinery } from "../sectors/door_state.ts";
import { settlePlayer } from "../sectors/occupants.ts";
import { Sound } from "../sounds.ts";
import { isEnemy } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import { shoot } from "../weapons/shoot.ts";
import type { World } from "../world.ts";
import { recordShape, rejectEffector } from "./shape.ts";

/** A vehicle with less room than this between floor and ceiling is a solid thing, which kills what it hits. */
const CRUSHING_HEIGHT = 108 << 8;

/** A vehicle turns by an eighth of its error in each tic. */
const STEERING_SHIFT = 3;

export const vehicleState = defineState(({ sprite, scratch }) => ({
  /** The sector that it travels through. */
  track: scratch.a,
  /** The locator that it is heading for, or NONE. */
  target: sprite.owner,
  /** 0 for a car ahead of its engine, which mappers mark with a sector hitag of −1. */
  trailing: sprite.strength,
}));

function findTrack(world: World, sector: number): number {
  for (let wall = world.sector.firstWall[sector]; wall < endWall(world, sector); wall++) {
    const beside = world.wall.nextSector[wall];
    if (beside >= 0 && world.sector.hitag[beside] === 0 && world.sector.lotag[beside] <= SectorTag.Underwater) {
      return beside;
    }
  }
  return NONE;
}

export function setUpVehicle(world: World, id: number, sector: number): void {
  const vehicle = vehicleState(world), { driver } = machinery(world);
  vehicle.trailing[id] = driver[sector] === NONE ? 0 : 1;
  driver[sector] = id;
  vehicle.target[id] = NONE;
  vehicle.track[id] = findTrack(world, sector);
  if (vehicle.track[id] !== NONE) recordShape(world, id, sector);
  else rejectEffector(world, id, "a moving sector has no untagged sector beside it to run in");
}

/** Turns the effector towards its target, and gives the turn. */
export function steer(world: World, id: number): number {
  const { sprite } = world, target = vehicleState(world).target[id];
  const bearing = angleOf(sprite.x[target] - sprite.x[id], sprite.y[target] - sprite.y[id]);
  const turn = angleDelta(sprite.angle[id], bearing) >> STEERING_SHIFT;
  sprite.angle[id] += turn;
  return turn;
}

/** The shot starts along the line from the player to the effector, and the vehicle keeps its heading. */
export function fireIfNear(world: World, id: number, player: Player, range: number, tile: number): void {
  if (playerDistance(world, player, id) >= range) return;
  const { angle } = world.sprite, heading = angle[id];
  angle[id] = angleToSprite(world, player, id);
  shoot(world, id, tile);
  angle[id] = heading;
}

export function isSolid({ sector }: World, index: number): boolean {
  return sector.floorZ[index] - sector.ceilingZ[index] < CRUSHING_HEIGHT;
}

/** The markers that lay out the route stay where they are. */
export function isCargo({ sprite }: World, id: number): boolean {
  return sprite.tile[id] !== Tile.Effector && sprite.tile[id] !== Tile.Locator;
}

/** A player who started the level on board starts again on board. */
export function moveStart({ starts }: World, number: number, sector: number, dx: number, dy: number): void {
  if (starts.sector[number] !== sector) return;
  starts.x[number] += dx;
  starts.y[number] += dy;
}

/** Kills any player who is in the vehicle without having walked in, and any who is outside the map altogether. */
export function runOverPlayers(world: World, id: number, afterMoving: boolean): void {
  if (world.game.noClipping) return;
  const { sprite } = world, sector = sprite.sector[id];
  for (let number = 0; number < world.players.length; number++) {
    const player = world.players[number];
    if (!isAlive(world, player)) continue;
    const found = findSector(world, player.x, player.y, player.sector);
    if (found !== NONE && (found !== sector || player.sector === sector)) continue;
    player.x = sprite.x[id];
    player.y = sprite.y[id];
    player.sector = sector;
    if (afterMoving) settlePlayer(player);
    placeSprite(world, player.id, player.x, player.y, sprite.z[id]);
    obliterate(world, player);
  }
}

/** Enemies in the target's sector that the vehicle has come to cover burst into so many gibs. */
export function runOverEnemies(world: World, id: number, gibs: number): void {
  const { sprite, bySector } = world;
  const track = readOrZero(sprite.sector, vehicleState(world).target[id]);
  for (let other = bySector.first[track], following; other > NONE; other = following) {
    following = bySector.next[other];
    if (sprite.status[other] !== Status.Actor || !isEnemy(world, other) || sprite.strength[other] < 0) continue;
    if (findSector(world, sprite.x[other], sprite.y[other], track) !== sprite.sector[id]) continue;
    sprayGibs(world, other, Tile.Gore, gibs);
    playSound(world, Sound.Squish, other);
    deleteSprite(world, other);
  }
}
