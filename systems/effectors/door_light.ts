/** Light that spills into the sectors on a channel while a door opens, and fades as it closes; or the reverse. */
import { deleteSprite } from "../../components/entities.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { endWall } from "../../engine/geometry/walls.ts";
import { clamp, int8 } from "../../engine/math/fixed.ts";
import { isOpen } from "../sectors/door_state.ts";
import { darkestWallShade, KEEPS_SHADE } from "../sectors/lighting.ts";
import { isMoving, Part } from "../sectors/plane_motion.ts";
import { SectorTagBit } from "../tags.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState, nextOnChannel } from "./effector.ts";

const FLARE_TICS = 8;

/** An inverse light this far from the ceiling, in z units, shows that its door starts open. */
const OPEN_GAP = 1024;

/** The effector's own shade is the brightest that its sector gets. */
const lightState = defineState(({ scratch }) => ({
  darkFloorShade: scratch.a,
  darkCeilingShade: scratch.b,
  darkWallShade: scratch.c,
  /** Counts up once an explosive has set it off. */
  flareTics: scratch.e,
}));

function setUp(world: World, id: number, sector: number): void {
  const { lotag, ceilingZ, floorShade, ceilingShade } = world.sector, light = lightState(world);
  const inverse = effectorState(world).kind[id] === EffectorKind.InverseDoorLight;
  if (inverse && lotag[sector] !== 0 && Math.abs(ceilingZ[sector] - world.sprite.z[id]) > OPEN_GAP) {
    lotag[sector] |= SectorTagBit.Open;
  }
  light.darkFloorShade[id] = floorShade[sector];
  light.darkCeilingShade[id] = ceilingShade[sector];
  light.darkWallShade[id] = darkestWallShade(world, sector);
}

/** Lights the channel for good, as when a wall has been blown open. */
export function flareDoorLight(world: World, id: number): void {
  lightState(world).flareTics[id] = 1;
}

function tick(world: World, id: number, sector: number): void {
  const { flareTics } = lightState(world), flaring = flareTics[id] !== 0;
  if (flaring && ++flareTics[id] > FLARE_TICS) return deleteSprite(world, id);
  if (!flaring && !isMoving(world, Part.Ceiling, sector)) return;
  const { kind, channel } = effectorState(world);
  const brightens = (flaring || isOpen(world, sector)) === (kind[id] === EffectorKind.DoorLight);
  for (let light = NONE; (light = nextOnChannel(world, kind[id], channel[id], light)) !== NONE;) {
    changeShade(world, light, brightens ? -1 : 1);
  }
}

function changeShade(world: World, id: number, change: number): void {
  const { wall } = world, { floorShade, ceilingShade } = world.sector, light = lightState(world);
  const sector = world.sprite.sector[id], brightest = world.sprite.shade[id];
  for (let index = world.sector.firstWall[sector]; index < endWall(world, sector); index++) {
    if (wall.hitag[index] === KEEPS_SHADE) continue;
    wall.shade[index] = clamp(int8(wall.shade[index] + change), brightest, light.darkWallShade[id]);
    const behind = wall.nextWall[index];
    if (behind >= 0 && wall.hitag[behind] !== KEEPS_SHADE) wall.shade[behind] = wall.shade[index];
  }
  floorShade[sector] = clamp(int8(floorShade[sector] + change), brightest, light.darkFloorShade[id]);
  ceilingShade[sector] = clamp(int8(ceilingShade[sector] + change), brightest, light.darkCeilingShade[id]);
}

export const doorLight: Effector = { kinds: [EffectorKind.DoorLight, EffectorKind.InverseDoorLight], setUp, tick };
