/** Electric arcs, which crackle and blink while a player is near. One that stands on the floor flashes its sector. */
import { defineState } from "../../components/views.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSound } from "../cues.ts";
import { distanceToNearestPlayer } from "../proximity.ts";
import { random } from "../random.ts";
import { shadeSurfaces } from "../sectors/lighting.ts";
import { Sound } from "../sounds.ts";
import { setSize } from "../sprites.ts";
import { tileRange } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { standable } from "./standable.ts";

const FRAMES = 4;
const ACTIVE_RANGE = 20480;
const LIT_SHADE = 0;
const DARK_SHADE = 20;

const boltState = defineState(({ scratch }) => ({
  shownWidth: scratch.a,
  shownHeight: scratch.b,
  hiddenTics: scratch.c,
}));

function rememberSize(world: World, id: number): void {
  boltState(world).shownWidth[id] = world.sprite.repeatX[id];
  boltState(world).shownHeight[id] = world.sprite.repeatY[id];
}

function setUp(world: World, id: number): void {
  rememberSize(world, id);
  // The original clears it too, and never reads it.
  world.sprite.parameter[id] = 0;
}

/** Gives whether the bolt shows in this tic. `restless` says that it may vanish again as soon as it is back. */
function blink(world: World, id: number, restless: boolean): boolean {
  const { repeatX, repeatY } = world.sprite, bolt = boltState(world);
  while (bolt.hiddenTics[id] === 0) {
    const wasHidden = (repeatX[id] | repeatY[id]) === 0;
    if (wasHidden) setSize(world, id, bolt.shownWidth[id], bolt.shownHeight[id]);
    if ((wasHidden && !restless) || random(world) & 8) return true;
    rememberSize(world, id);
    setSize(world, id, 0);
    bolt.hiddenTics[id] = world.game.ticRandom & 4;
  }
  bolt.hiddenTics[id]--;
  return false;
}

function animate(world: World, id: number, firstTile: number): void {
  const { tile, flags } = world.sprite;
  tile[id] = firstTile + (tile[id] - firstTile + 1) % FRAMES;
  if (world.level.shared.boltFlicker) flags[id] ^= SpriteFlag.Translucent;
}

function crackle(world: World, id: number): void {
  if (world.sector.floorTile[world.sprite.sector[id]] === Tile.ElectricRail) playSound(world, Sound.ShortCircuit, id);
}

/**
 * In the original, whether it flickers depends on a variable that it never sets, and that the last floor bolt or trip
 * bomb in this tic has left behind. `boltFlicker` is that variable.
 */
function tickSideBolt(world: World, id: number): void {
  if (distanceToNearestPlayer(world, id) > ACTIVE_RANGE || !blink(world, id, true)) return;
  animate(world, id, Tile.SideBolt);
  if (random(world) & 1) crackle(world, id);
}

function tickFloorBolt(world: World, id: number): void {
  if (distanceToNearestPlayer(world, id) > ACTIVE_RANGE) return;
  const { sprite } = world, swell = world.game.ticRandom & 7;
  if (!blink(world, id, false)) return shadeSurfaces(world, sprite.sector[id], DARK_SHADE);
  sprite.repeatX[id] = 8 + swell;
  world.level.shared.boltFlicker = (swell & 1) !== 0;
  animate(world, id, Tile.FloorBolt);
  if (sprite.tile[id] === Tile.FloorBolt + 1 && (random(world) & 7) === 0) crackle(world, id);
  shadeSurfaces(world, sprite.sector[id], sprite.tile[id] & 1 ? LIT_SHADE : DARK_SHADE);
}

export const bolts: readonly Behaviour[] = [
  standable(tileRange(Tile.FloorBolt, FRAMES), setUp, tickFloorBolt),
  standable(tileRange(Tile.SideBolt, FRAMES), setUp, tickSideBolt),
];
