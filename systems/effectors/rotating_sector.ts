/** A sector that turns for ever round a pivot on its channel. The pivot's angle says which way. */
import { deleteSprite } from "../../components/entities.ts";
import type { Player } from "../../components/player.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { isFree } from "../../engine/geometry/sprite_lists.ts";
import { ANGLE_MASK, rotatedX, rotatedY } from "../../engine/math/angle.ts";
import { isAlive } from "../player/harm.ts";
import { flatDistance } from "../proximity.ts";
import { machinery } from "../sectors/door_state.ts";
import { isStandingIn, shiftPlayer } from "../sectors/occupants.ts";
import { SectorTag } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { type Effector, EffectorKind, effectorState, nextOnChannel, Pointing } from "./effector.ts";
import { isCarried, isPlayerBody, swingSprite } from "./riders.ts";
import { setUpBridge, turnBridge } from "./rotating_bridge.ts";
import { dragShape, recordShape, rejectEffector, shapeState } from "./shape.ts";

export const PivotMode = { Waiting: 0, Turning: 1, Finished: 2 } as const;

const SPEED_SHIFT = 3;

export const rotorState = defineState(({ sprite, scratch }) => ({
  pivot: sprite.owner,
  /** The distance to the pivot, once measured. */
  radius: scratch.d,
}));

export const pivotState = defineState(({ sprite, scratch }) => ({
  mode: scratch.a,
  /** NONE until its first tic. */
  startedBy: sprite.owner,
}));

function setUpPivot(world: World, id: number): void {
  pivotState(world).startedBy[id] = NONE;
  pivotState(world).mode[id] = PivotMode.Turning;
}

/** A pivot that shares its channel with a blast shutter waits for the blast. */
function tickPivot(world: World, id: number): void {
  const { startedBy, mode } = pivotState(world);
  if (startedBy[id] !== NONE) return;
  startedBy[id] = id;
  const shutter = nextOnChannel(world, EffectorKind.BlastShutter, effectorState(world).channel[id], NONE);
  if (shutter !== NONE) mode[id] = PivotMode.Waiting;
}

export const pivot: Effector = { kinds: [EffectorKind.Pivot], setUp: setUpPivot, tick: tickPivot };

function setUp(world: World, id: number, sector: number): void {
  const { sprite } = world, { kind, channel } = effectorState(world);
  const pivot = sprite.tile.findIndex((tile, other) =>
    tile === Tile.Effector && !isFree(world, other) && kind[other] === EffectorKind.Pivot &&
    channel[other] === channel[id]
  );
  if (pivot === NONE) return rejectEffector(world, id, `a rotating sector has no pivot on channel ${channel[id]}`);
  if (world.sector.lotag[sector] === SectorTag.RotatingBridge) setUpBridge(world, id, sector);
  // Pointing south, the sector turns on the spot. Any other way, it is flung round at arm's length.
  if (sprite.angle[id] === Pointing.South) moveToPivot(world, id, pivot);
  rotorState(world).pivot[id] = pivot;
  recordShape(world, id, sector);
}

function moveToPivot({ sprite }: World, id: number, pivot: number): void {
  sprite.x[id] = sprite.x[pivot];
  sprite.y[id] = sprite.y[pivot];
}

function tick(world: World, id: number, sector: number): void {
  const { sprite } = world, rotor = rotorState(world);
  const pivot = rotor.pivot[id], speed = machinery(world).speed[sector] >> SPEED_SHIFT;
  // A reactor that blows up wipes the tags of the pivots in its sector.
  if (effectorState(world).kind[pivot] === NONE) return deleteSprite(world, id);
  if (world.sector.lotag[sector] === SectorTag.RotatingBridge) return turnBridge(world, id, sector, speed);

  const mode = pivotState(world).mode[pivot];
  if (mode === PivotMode.Waiting) return;
  if (mode === PivotMode.Finished) return deleteSprite(world, id);
  if (rotor.radius[id] === 0) rotor.radius[id] = flatDistance(world, id, pivot);
  sprite.speed[id] = rotor.radius[id];
  moveToPivot(world, id, pivot);
  turnSector(world, id, sprite.angle[pivot] > Pointing.West ? 0 - speed : speed, 0);
}

export const rotatingSector: Effector = { kinds: [EffectorKind.RotatingSector], setUp, tick };

/** Only a floor whose texture turns with it takes things along. */
export function turnSector(world: World, id: number, turn: number, dz: number): void {
  const { sprite } = world, sector = sprite.sector[id];
  sprite.angle[id] += turn;
  shapeState(world).turn[id] += turn;
  if (world.sector.floorFlags[sector] & SurfaceFlag.AlignToFirstWall) {
    const pivot = rotorState(world).pivot[id];
    for (const player of world.players) if (isStandingIn(player, sector)) turnPlayer(world, player, pivot, turn, dz);
    turnSprites(world, sector, pivot, turn, dz);
  }
  dragShape(world, id);
}

function turnPlayer(world: World, player: Player, pivot: number, turn: number, dz: number): void {
  const { sprite } = world, { x, y } = player;
  const newX = rotatedX(sprite.x[pivot], sprite.y[pivot], x, y, turn);
  const newY = rotatedY(sprite.x[pivot], sprite.y[pivot], x, y, turn);
  shiftPlayer(player, newX - x, newY - y);
  player.z += dz;
  player.angle = (player.angle + turn) & ANGLE_MASK;
  if (isAlive(world, player)) return;
  sprite.x[player.id] = newX;
  sprite.y[player.id] = newY;
}

function turnSprites(world: World, sector: number, pivot: number, turn: number, dz: number): void {
  const { sprite, bySector } = world;
  for (let id = bySector.first[sector]; id > NONE; id = bySector.next[id]) {
    if (!isCarried(world, id) || sprite.tile[id] === Tile.LaserLine || isPlayerBody(world, id)) continue;
    sprite.angle[id] = (sprite.angle[id] + turn) & ANGLE_MASK;
    sprite.z[id] += dz;
    swingSprite(world, id, sprite.x[pivot], sprite.y[pivot], turn);
  }
}
