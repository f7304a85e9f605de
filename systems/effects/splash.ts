/** The splash where something passes through the surface of water. */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { ceilingZAt, floorZAt } from "../../engine/geometry/slope.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSoundOnce } from "../cues.ts";
import { Palette } from "../palettes.ts";
import { random } from "../random.ts";
import { Sound } from "../sounds.ts";
import { setLook } from "../spawn/create.ts";
import { updateSector } from "../sprites.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const FRAMES = 5;
const TICS_PER_FRAME = 3;

export const splashState = defineState(({ scratch }) => ({
  frameTics: scratch.a,
  /** Added to the tile when it is drawn. */
  frame: scratch.b,
}));

/** Seen from below, the surface is the ceiling and the splash hangs from it. */
function moveToSurface(world: World, id: number, tag: number): void {
  const { sector, x, y, z, flags } = world.sprite;
  updateSector(world, id);
  if (tag === SectorTag.WaterSurface) {
    z[id] = floorZAt(world, sector[id], x[id], y[id]);
  } else if (tag === SectorTag.Underwater) {
    z[id] = ceilingZAt(world, sector[id], x[id], y[id]) + (16 << 8);
    flags[id] |= SpriteFlag.FlipY;
  }
}

function spawnSplash(world: World, id: number, parent: number): void {
  const { sprite, sector } = world;
  const water = sprite.sector[id];
  if (parent !== NONE) moveToSurface(world, id, sector.lotag[water]);
  setLook(world, id, -16, parent === NONE ? 16 + (random(world) & 15) : 8 + (random(world) & 7));
  sprite.flags[id] |= SpriteFlag.Centered;
  if (sector.floorTile[water] === Tile.SlimeFloor || sector.ceilingTile[water] === Tile.SlimeFloor) {
    sprite.palette[id] = Palette.Brown;
  }
  setStatus(world, id, Status.Effect);
}

function runSplash(world: World, id: number): void {
  const { frameTics, frame } = splashState(world);
  if (++frameTics[id] === 1) {
    const tag = world.sector.lotag[world.sprite.sector[id]];
    if (tag !== SectorTag.WaterSurface && tag !== SectorTag.Underwater) return deleteSprite(world, id);
    playSoundOnce(world, Sound.Splash, id);
  } else if (frameTics[id] === TICS_PER_FRAME) {
    frameTics[id] = 0;
    if (++frame[id] === FRAMES) deleteSprite(world, id);
  }
}

export const splash: Behaviour = { tiles: [Tile.Splash], spawn: spawnSplash, tick: { [Status.Effect]: runSplash } };
