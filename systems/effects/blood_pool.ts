/** Pools of blood, acid, oil and vomit. One spreads for a second, and comes off on the boots of whoever steps in it. */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { Item, type Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag, SurfaceFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSoundOnce } from "../cues.ts";
import { fall, REST_HEIGHT } from "../motion/gravity.ts";
import { Palette } from "../palettes.ts";
import { hurt, MILD_PAIN_FLASH } from "../player/harm.ts";
import { nearestPlayer, playerDistance } from "../proximity.ts";
import { lowChance, random } from "../random.ts";
import { Shade } from "../sectors/lighting.ts";
import { Sound } from "../sounds.ts";
import { addDecal } from "../spawn/decal_ring.ts";
import { discard } from "../spawn/spawn.ts";
import { setSize } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { findUnevenCorner } from "./level_ground.ts";

const REACH = 108;
const SPREAD_TICS = 32;
const TREAD_DISTANCE = 844;

/** Each step in a pool takes this much off its size, and a pool no larger is too small to step in. */
const SIZE_OF_A_STEP = 6;

/** The art is green, so a pool with no palette is acid. */
const ACID = Palette.Normal;

const poolState = defineState(({ scratch, damage }) => ({
  hasSettled: scratch.a,
  /** 1 while a player stands in it. */
  trodden: scratch.b,
  spreadTics: scratch.c,
  sourceTile: damage.cause,
}));

function spillPalette({ sprite }: World, source: number): number {
  const tile = sprite.tile[source], palette = sprite.palette[source];
  if (palette === Palette.Frozen) return Palette.Frozen;
  if (palette === Palette.GreenBlood || tile === Tile.WasteBarrel || tile === Tile.Tyre) return ACID;
  return tile === Tile.Dung ? Palette.Brown : Palette.Red;
}

function spill(world: World, id: number, source: number): void {
  const { sprite } = world;
  if (findUnevenCorner(world, id, REACH) !== NONE) return discard(world, id);
  setStatus(world, id, Status.Effect);
  // What is spilt on water is given no size, and so is gone by the next tic.
  if (world.sector.lotag[sprite.sector[id]] === SectorTag.WaterSurface) return;
  sprite.flags[id] |= SpriteFlag.FloorAligned;
  if (source === NONE) return;
  setSize(world, id, 1);
  if (sprite.tile[id] === Tile.Vomit) return;
  sprite.palette[id] = spillPalette(world, source);
  if (sprite.tile[source] === Tile.Tyre) sprite.shade[id] = Shade.Darkest;
}

function isOil(world: World, id: number): boolean {
  return poolState(world).sourceTile[id] === Tile.Tyre;
}

function spread(world: World, id: number): void {
  const { repeatX, repeatY } = world.sprite;
  const largest = isOil(world, id) ? 64 : 32;
  poolState(world).spreadTics[id]++;
  if (repeatX[id] >= largest || repeatY[id] >= largest) return;
  repeatX[id] += random(world) & 3;
  repeatY[id] += random(world) & 3;
}

function burnFeet(world: World, player: Player): void {
  if (player.items[Item.Boots] > 0) {
    player.items[Item.Boots]--;
  } else {
    playSoundOnce(world, Sound.Pain, player.id);
    hurt(world, player, 1, MILD_PAIN_FLASH);
  }
}

function tread(world: World, id: number, player: Player): void {
  const { sprite } = world;
  const pool = poolState(world);
  if (sprite.palette[id] === ACID && lowChance(world, 16) && sprite.tile[id] !== Tile.Vomit) burnFeet(world, player);
  if (pool.trodden[id] === 1) return;
  pool.trodden[id] = 1;
  player.footprints = isOil(world, id) ? 10 : 3;
  player.footprintPalette = sprite.palette[id];
  player.footprintShade = sprite.shade[id];
  if (pool.spreadTics[id] === SPREAD_TICS) {
    setSize(world, id, sprite.repeatX[id] - SIZE_OF_A_STEP, sprite.repeatY[id] - SIZE_OF_A_STEP);
  }
}

function runPool(world: World, id: number): void {
  const { sprite } = world;
  const pool = poolState(world);
  if (!pool.hasSettled[id]) {
    if (world.sector.floorFlags[sprite.sector[id]] & SurfaceFlag.Sloped) return deleteSprite(world, id);
    pool.hasSettled[id] = 1;
    addDecal(world, id);
  }
  fall(world, id);
  const player = nearestPlayer(world, id);
  const underfoot = playerDistance(world, player, id) < TREAD_DISTANCE;
  sprite.z[id] = world.body.floorZ[id] - REST_HEIGHT;
  if (pool.spreadTics[id] < SPREAD_TICS) spread(world, id);

  if (underfoot && Math.min(sprite.repeatX[id], sprite.repeatY[id]) > SIZE_OF_A_STEP) tread(world, id, player);
  else pool.trodden[id] = 0;
}

export const bloodPool: Behaviour = {
  tiles: [Tile.BloodPool, Tile.Vomit],
  spawn: spill,
  tick: { [Status.Effect]: runPool },
};
