/** A sector whose two corners nearest the effector slide out, the way it points, as far as the speed setting says. */
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { dragPoint, endWall } from "../../engine/geometry/walls.ts";
import { distance2d } from "../../engine/math/distance.ts";
import { fall } from "../motion/gravity.ts";
import { stepX, stepY } from "../motion/move_sprite.ts";
import { isOpen, toggleOpen } from "../sectors/door_state.ts";
import { isStandingIn, settlePlayer } from "../sectors/occupants.ts";
import { playSectorSound } from "../sectors/sector_sound.ts";
import { placeBody } from "../sprites.ts";
import type { World } from "../world.ts";
import { allEffectors, type Effector, EffectorKind, effectorState } from "./effector.ts";
import { slideSprite } from "./riders.ts";

const Phase = { Still: 0, Extending: 1, Retracting: 2 } as const;

const SPEED = 8;

/** The length is compared in units of 64. */
const LENGTH_SHIFT = 6;

/** Map units to texture panning. */
const PAN_SHIFT = 3;

const bridgeState = defineState(({ scratch }) => ({
  phase: scratch.a,
  firstCorner: scratch.b,
  secondCorner: scratch.c,
  extended: scratch.d,
}));

function nearestCorner(world: World, id: number, sector: number, except: number): number {
  const { sprite, wall } = world;
  let nearest = except, least = Infinity;
  for (let index = world.sector.firstWall[sector]; index < endWall(world, sector); index++) {
    const distance = distance2d(sprite.x[id] - wall.x[index], sprite.y[id] - wall.y[index]);
    if (index === except || distance >= least) continue;
    nearest = index;
    least = distance;
  }
  return nearest;
}

function setUp(world: World, id: number, sector: number): void {
  const bridge = bridgeState(world);
  bridge.firstCorner[id] = nearestCorner(world, id, sector, NONE);
  bridge.secondCorner[id] = nearestCorner(world, id, sector, bridge.firstCorner[id]);
}

export function operateStretchingBridge(world: World, sector: number, by: number): void {
  const { kind } = effectorState(world);
  const id = allEffectors(world).find((other) =>
    kind[other] === EffectorKind.StretchingBridge && world.sprite.sector[other] === sector
  );
  if (id === undefined) return;
  toggleOpen(world, sector);
  bridgeState(world).phase[id] = isOpen(world, sector) ? Phase.Extending : Phase.Retracting;
  playSectorSound(world, sector, by);
}

function tick(world: World, id: number, sector: number): void {
  const { sprite, wall } = world, bridge = bridgeState(world);
  if (bridge.phase[id] === Phase.Still) return;
  sprite.speed[id] = bridge.phase[id] === Phase.Extending ? SPEED : -SPEED;
  const extended = bridge.extended[id] += sprite.speed[id];
  if (extended <= 0 || extended >> LENGTH_SHIFT >= effectorState(world).rate[id] >> LENGTH_SHIFT) {
    bridge.phase[id] = Phase.Still;
    playSectorSound(world, sector, id);
    return;
  }
  const dx = stepX(world, id), dy = stepY(world, id), first = bridge.firstCorner[id], second = bridge.secondCorner[id];
  sprite.x[id] += dx;
  sprite.y[id] += dy;
  carrySprites(world, sector, dx, dy);
  dragPoint(world, first, wall.x[first] + dx, wall.y[first] + dy);
  dragPoint(world, second, wall.x[second] + dx, wall.y[second] + dy);
  carryPlayers(world, sector, dx, dy);
  world.sector.floorPanX[sector] -= dx >> PAN_SHIFT;
  world.sector.floorPanY[sector] -= dy >> PAN_SHIFT;
  world.sector.ceilingPanX[sector] -= dx >> PAN_SHIFT;
  world.sector.ceilingPanY[sector] -= dy >> PAN_SHIFT;
}

function carrySprites(world: World, sector: number, dx: number, dy: number): void {
  const { sprite, bySector } = world;
  for (let id = bySector.first[sector], following; id > NONE; id = following) {
    following = bySector.next[id];
    if (sprite.status[id] === Status.Effector || sprite.speedZ[id] !== 0) continue;
    slideSprite(world, id, dx, dy);
    const onSlope = world.sector.floorFlags[sprite.sector[id]] & SurfaceFlag.Sloped;
    if (onSlope && sprite.status[id] === Status.Asleep) fall(world, id);
  }
}

function carryPlayers(world: World, sector: number, dx: number, dy: number): void {
  for (const player of world.players) {
    if (!isStandingIn(player, sector)) continue;
    player.x += dx;
    player.y += dy;
    settlePlayer(player);
    placeBody(world, player);
  }
}

export const stretchingBridge: Effector = { kinds: [EffectorKind.StretchingBridge], setUp, tick };
