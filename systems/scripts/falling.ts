/** A script's `fall` and `ifsquished`: what floors and ceilings do to an actor. */
import { NONE } from "../../engine/formats/columns.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { playSound, showQuote } from "../cues.ts";
import { throwGibs } from "../effects/gibs.ts";
import { gravityIn, probeFloor, REST_HEIGHT, TERMINAL_SPEED } from "../motion/gravity.ts";
import { pushClear } from "../motion/move_sprite.ts";
import { Palette } from "../palettes.ts";
import { Quote } from "../quotes.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { isAvatar, isEnemy } from "../sprites.ts";
import { SectorTag, SectorTagBit } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import type { Run } from "./run.ts";

/** On level ground the floor is probed on one fall in seven. */
const PROBE_DELAY = 6;

/** Landing speeds, in z units a tic. */
const THUD_SPEED = 2048;
const SPLAT_SPEED = 3084;

const WADING_DEPTH = 24 << 8;

export function fall(run: Run): void {
  const { world, id } = run;
  const { sprite, body, sector } = world;
  const startSector = sprite.sector[id];
  sprite.offsetX[id] = sprite.offsetY[id] = 0;
  if (body.probeDelay[id] === 0 || sector.floorFlags[startSector] & SurfaceFlag.Sloped) {
    probeFloor(world, id);
    body.probeDelay[id] = PROBE_DELAY;
  } else body.probeDelay[id]--;

  const restZ = body.floorZ[id] - REST_HEIGHT;
  if (sprite.z[id] < restZ) {
    sprite.speedZ[id] += gravityIn(world, startSector);
    sprite.z[id] += sprite.speedZ[id];
    sprite.speedZ[id] = Math.min(sprite.speedZ[id], TERMINAL_SPEED);
    return;
  }
  sprite.z[id] = restZ;
  if (sprite.speedZ[id] > THUD_SPEED) landHard(run);
  const tile = sprite.tile[id];
  if (sector.lotag[sprite.sector[id]] !== SectorTag.WaterSurface) sprite.speedZ[id] = 0;
  else if (tile !== Tile.Octabrain && tile !== Tile.Commander && tile !== Tile.Drone) sprite.z[id] += WADING_DEPTH;
}

/** A corpse bursts, and something frozen takes the hit that shatters it. The living only thud. */
function landHard({ world, id, player }: Run): void {
  const { sprite } = world;
  const avatar = isAvatar(world, id);
  if (!isEnemy(world, id) && !(avatar && sprite.owner[id] !== NONE)) return;
  if (sprite.speedZ[id] > SPLAT_SPEED && sprite.strength[id] <= 1) {
    const solid = sprite.palette[id] === Palette.Frozen || sprite.tile[id] === Tile.Drone;
    if (!solid && !(avatar && sprite.strength[id] > 0)) {
      throwGibs(world, id, Tile.Gore, 15, player.id);
      playSound(world, Sound.Squish, id);
      spawn(world, id, Tile.BloodPool);
    }
    graze(world, id);
    sprite.speedZ[id] = 0;
  } else if (world.sector.lotag[sprite.sector[id]] !== SectorTag.WaterSurface) {
    pushClear(world, id);
    playSound(world, Sound.Thud, id);
  }
}

/** The smallest hit, as from a bullet. */
function graze({ damage, probe }: World, id: number): void {
  damage.cause[id] = Tile.Bullet;
  damage.pending[id] = 1;
  probe?.deposited(id, NONE, 1);
}

/** Whether floor and ceiling have closed on an actor. One that is frozen shatters instead, under a higher ceiling. */
export function isSquished({ world, id, player }: Run): boolean {
  const { sprite, sector } = world;
  const here = sprite.sector[id], tag = sector.lotag[here];
  const gap = sector.floorZ[here] - sector.ceilingZ[here];
  const frozen = sprite.palette[id] === Palette.Frozen;
  const squeezed = frozen ? gap < 32 << 8 && !(tag & SectorTagBit.Open) : gap < 12 << 8;
  if (!squeezed || tag === SectorTag.SwingingDoor) return false;
  if (world.game.noClipping && sprite.tile[id] === Tile.Player) return false;
  showQuote(world, player, Quote.Squashed);
  if (isEnemy(world, id)) sprite.speed[id] = 0;
  if (frozen) graze(world, id);
  return !frozen;
}
