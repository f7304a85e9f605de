/**
 * A window onto space. An explosion in its sector breaks the field across it; the shutter comes down, while the
 * rotating sectors and lights on its channel act as alarms.
 */
import { deleteSprite } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { endWall } from "../../engine/geometry/walls.ts";
import { showQuote } from "../cues.ts";
import { Quote } from "../quotes.ts";
import { shadeSurfaces, tintSurfaces } from "../sectors/lighting.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { clearPane } from "./breaking_glass.ts";
import { type Effector, EffectorKind, effectorsOn, effectorState } from "./effector.ts";
import { PivotMode, pivotState, rotorState } from "./rotating_sector.ts";

const Phase = { Intact: 0, Breached: 1, Closing: 2 } as const;

const ALARMED_KINDS = [EffectorKind.Pivot, EffectorKind.SwitchedLight, EffectorKind.BlastShutter];

const shutterState = defineState(({ sprite, scratch }) => ({
  phase: scratch.a,
  /** The shutter that was hit, or NONE. */
  startedBy: sprite.owner,
}));

function setUp(world: World, id: number): void {
  shutterState(world).startedBy[id] = NONE;
}

function hasExplosion({ sprite, bySector }: World, sector: number): boolean {
  for (let id = bySector.first[sector]; id > NONE; id = bySector.next[id]) {
    if (sprite.tile[id] === Tile.Explosion && sprite.status[id] === Status.Effect) return true;
  }
  return false;
}

function tick(world: World, id: number, sector: number): void {
  const { phase } = shutterState(world), { ceilingZ, floorZ } = world.sector;
  if (phase[id] === Phase.Intact) {
    if (hasExplosion(world, sector)) raiseAlarm(world, id);
    return;
  }
  if (phase[id] === Phase.Breached) breakFields(world, sector);
  phase[id] = Phase.Closing;
  if (ceilingZ[sector] < floorZ[sector]) ceilingZ[sector] += effectorState(world).rate[id];
  else {
    ceilingZ[sector] = floorZ[sector];
    endAlarm(world, effectorState(world).channel[id]);
    deleteSprite(world, id);
  }
}

function breakFields(world: World, sector: number): void {
  const { overTile, nextWall } = world.wall;
  for (let wall = world.sector.firstWall[sector]; wall < endWall(world, sector); wall++) {
    if (overTile[wall] !== Tile.InvisibleForceField) continue;
    overTile[wall] = overTile[nextWall[wall]] = 0;
    clearPane(world, wall);
  }
}

/** The beacons take their pivots' shade and colour. */
function raiseAlarm(world: World, shutter: number): void {
  const { sprite } = world, { running, channel } = effectorState(world), { pivot } = rotorState(world);
  for (const player of world.players) showQuote(world, player, Quote.Unlocked);
  for (const id of effectorsOn(world, EffectorKind.RotatingSector, channel[shutter])) {
    shadeSurfaces(world, sprite.sector[id], sprite.shade[pivot[id]]);
    tintSurfaces(world, sprite.sector[id], sprite.palette[pivot[id]]);
  }
  for (const id of ALARMED_KINDS.flatMap((kind) => effectorsOn(world, kind, channel[shutter]))) {
    if (running[id] !== 0) continue;
    running[id] = 1;
    shutterState(world).startedBy[id] = shutter;
  }
}

/** The beacons stop, and take the light of their pivots' floors. */
function endAlarm(world: World, channel: number): void {
  const { sprite, sector } = world;
  for (const id of effectorsOn(world, EffectorKind.RotatingSector, channel)) {
    const pivot = rotorState(world).pivot[id];
    tintSurfaces(world, sprite.sector[id], sector.floorPalette[sprite.sector[pivot]]);
    shadeSurfaces(world, sprite.sector[id], sector.floorShade[sprite.sector[pivot]]);
    pivotState(world).mode[pivot] = PivotMode.Finished;
  }
}

export const blastShutter: Effector = { kinds: [EffectorKind.BlastShutter], setUp, tick };
