/**
 * The surface of a pool and its depths are separate rooms. While a player treads water, a stand-in sinks through the
 * surface's transporter, so that their legs can be seen, and shot, from below.
 */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { strikeBody } from "../combat/strike.ts";
import { forEachWithStatus } from "../lists.ts";
import { spawn } from "../spawn/spawn.ts";
import { playerOf, setSize, updateSector } from "../sprites.ts";
import { SectorTag, sectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { isAlive } from "./harm.ts";

const KICK_FRAMES = 9;

export const standInState = defineState(({ scratch }) => ({ frame: scratch.a }));

export const standIn: Behaviour = {
  tiles: [Tile.Swimmer],
  spawn(world, id, parent) {
    const { sprite } = world;
    if (parent !== NONE) {
      setSize(world, id, sprite.repeatX[parent], sprite.repeatY[parent]);
      sprite.speedZ[id] = 128;
      if (sectorTag(world, sprite.sector[id]) !== SectorTag.Underwater) sprite.flags[id] |= SpriteFlag.Invisible;
    }
    setStatus(world, id, Status.StandIn);
  },
  hit(world, id, by) {
    if (world.sprite.owner[id] !== NONE) strikeBody(world, world.sprite.owner[id], by);
  },
};

export function raiseStandIn(world: World, player: Player): void {
  if (player.standIn === NONE) player.standIn = spawn(world, player.id, Tile.Swimmer);
}

function follow(world: World, id: number): void {
  const { sprite, sector } = world;
  const player = playerOf(world, sprite.owner[id]);
  if (player.crane !== NONE || sectorTag(world, player.sector) !== SectorTag.WaterSurface || !isAlive(world, player)) {
    player.standIn = NONE;
    return deleteSprite(world, id);
  }
  const here = sprite.sector[id];
  if (player.onGround && player.inTransporter) {
    const { frame } = standInState(world);
    sprite.flags[id] = SpriteFlag.Solid;
    sprite.z[id] = sector.ceilingZ[here] + (27 << 8);
    sprite.angle[id] = player.angle;
    frame[id] = (frame[id] + 1) % KICK_FRAMES;
  } else {
    if (sector.lotag[here] !== SectorTag.Underwater) sprite.z[id] = sector.floorZ[here];
    sprite.flags[id] = SpriteFlag.Invisible;
  }
  sprite.x[id] += player.x - player.previousX;
  sprite.y[id] += player.y - player.previousY;
  updateSector(world, id);
}

export function moveStandIns(world: World): void {
  forEachWithStatus(world, Status.StandIn, follow);
}
