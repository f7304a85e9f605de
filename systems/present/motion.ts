/** Smooth movement between tics. It keeps its own copies of what moved, so the world needs to know nothing of it. */
import type { Player } from "../../components/player.ts";
import { type Column, createColumns } from "../../engine/formats/columns.ts";
import { SECTOR_SCHEMA, WALL_SCHEMA } from "../../engine/formats/map_schema.ts";
import type { Board } from "../../engine/geometry/board.ts";
import { angleDelta } from "../../engine/math/angle.ts";
import type { ShownSprite } from "../../engine/render/mod.ts";
import type { World } from "../world.ts";

/** After more tics than this without a frame, things are shown where they are. */
const LONGEST_GAP = 8;
/** A move this long in one tic is a jump to another place: map units, and z units. */
const LEAP = 2048;
const LEAP_Z = 32 << 10;
/** Map units. More than any train carries a player in a tic. */
const TELEPORT_SLIP = 512;

/** As a leap, lets every change through. */
const ANY_CHANGE = 2 ** 27;

type Values = Int32Array | Int16Array;

/** One column of the world, and by how much each row changed between the last two looks. */
class Trail {
  readonly change: Int32Array;
  private readonly seen: Int32Array;
  private readonly movedRows: Int32Array;
  private movedCount = 0;

  constructor(private readonly column: Values, private readonly leap: number) {
    this.seen = Int32Array.from(column);
    this.change = new Int32Array(column.length);
    this.movedRows = new Int32Array(column.length);
  }

  /** `tics` have passed since the last look, or 0 if the two have nothing to do with each other. */
  look(tics: number): void {
    const { column, seen, change, movedRows } = this, leap = this.leap * tics;
    for (let index = 0; index < this.movedCount; index++) change[movedRows[index]] = 0;
    this.movedCount = 0;
    for (let row = 0; row < column.length; row++) {
      const difference = column[row] - seen[row];
      if (difference === 0) continue;
      seen[row] = column[row];
      if (Math.abs(difference) > leap) continue;
      change[row] = difference;
      movedRows[this.movedCount++] = row;
    }
  }

  /** Takes a copy of the column back by part of its change. */
  rewind(copy: Values, motion: Motion): void {
    for (let index = 0; index < this.movedCount; index++) {
      const row = this.movedRows[index];
      copy[row] -= Math.round(this.change[row] * motion.lag);
    }
  }
}

/** The parts of a player's view that change smoothly. */
export class Pose {
  x = 0;
  y = 0;
  z = 0;
  bob = 0;
  angle = 0;
  glance = 0;
  horizon = 0;
  slopeHorizon = 0;
  tilt = 0;

  /** Becomes a player's pose now. */
  read(player: Player): void {
    this.x = player.x;
    this.y = player.y;
    this.z = player.z;
    this.bob = player.bob;
    this.angle = player.angle;
    this.glance = player.glance;
    this.horizon = player.horizon;
    this.slopeHorizon = player.slopeHorizon;
    this.tilt = player.tilt;
  }
}

export class Motion {
  /** The world's map, with doors and lifts part of the way through their last move. */
  readonly scenery: Board;
  /** The share of the last change that the frame has not reached yet. */
  lag = 0;
  /** Tics between the last two looks, or 0 if there is nothing to go from. */
  tics = 0;

  private tic: number;
  private readonly sectorColumns: { from: Column; to: Column }[];
  private readonly trails: Trail[] = [];
  private readonly ceilingZ: Trail;
  private readonly floorZ: Trail;
  private readonly ceilingSlope: Trail;
  private readonly floorSlope: Trail;
  private readonly wallX: Trail;
  private readonly wallY: Trail;
  private readonly spriteX: Trail;
  private readonly spriteY: Trail;
  private readonly spriteZ: Trail;
  private readonly spriteAngle: Trail;
  private readonly startX: Trail;
  private readonly startY: Trail;
  private poses: Pose[];
  private earlierPoses: Pose[];

  /** One that is not smooth shows everything where it is, and so need not look for what moved. */
  constructor(private readonly world: World, private readonly isSmooth: boolean) {
    const { sectorCount, wallCount, sector, wall, sprite, body, bySector, byStatus, tiles, workspace, players } = world;
    const ownSectors = createColumns(SECTOR_SCHEMA, sector.floorZ.length);
    const ownWalls = Object.assign(createColumns(WALL_SCHEMA, 0), wall, { x: wall.x.slice(), y: wall.y.slice() });
    this.scenery = {
      sectorCount,
      wallCount,
      sector: ownSectors,
      wall: ownWalls,
      sprite,
      bySector,
      byStatus,
      tiles,
      hasHeightmaps: world.hasHeightmaps,
      workspace,
    };
    this.sectorColumns = Object.keys(SECTOR_SCHEMA).map((name) => ({
      from: sector[name as keyof typeof sector],
      to: ownSectors[name as keyof typeof sector],
    }));
    this.tic = world.game.tic;
    const trail = (column: Values, leap: number): Trail => {
      this.trails.push(new Trail(isSmooth ? column : column.subarray(0, 0), leap));
      return this.trails.at(-1)!;
    };
    this.ceilingZ = trail(sector.ceilingZ, LEAP_Z);
    this.floorZ = trail(sector.floorZ, LEAP_Z);
    this.ceilingSlope = trail(sector.ceilingSlope, LEAP);
    this.floorSlope = trail(sector.floorSlope, LEAP);
    this.wallX = trail(wall.x, LEAP);
    this.wallY = trail(wall.y, LEAP);
    this.spriteX = trail(sprite.x, ANY_CHANGE);
    this.spriteY = trail(sprite.y, ANY_CHANGE);
    this.spriteZ = trail(sprite.z, ANY_CHANGE);
    this.spriteAngle = trail(sprite.angle, ANY_CHANGE);
    this.startX = trail(body.previousX, ANY_CHANGE);
    this.startY = trail(body.previousY, ANY_CHANGE);
    this.poses = players.map(() => new Pose());
    this.earlierPoses = players.map(() => new Pose());
    this.look(0);
  }

  /** Moves on to a frame. Gives whether the world is at another tic than in the frame before. */
  advance(viewing: { readonly fraction: number }): boolean {
    const { world, scenery } = this, passed = world.game.tic - this.tic;
    if (passed !== 0) this.look(passed > 0 && passed <= LONGEST_GAP ? passed : 0);
    this.lag = this.tics === 0 ? 0 : (1 - viewing.fraction) / this.tics;
    for (let index = 0; index < this.sectorColumns.length; index++) {
      this.sectorColumns[index].to.set(this.sectorColumns[index].from);
    }
    scenery.wall.x.set(world.wall.x);
    scenery.wall.y.set(world.wall.y);
    this.ceilingZ.rewind(scenery.sector.ceilingZ, this);
    this.floorZ.rewind(scenery.sector.floorZ, this);
    this.ceilingSlope.rewind(scenery.sector.ceilingSlope, this);
    this.floorSlope.rewind(scenery.sector.floorSlope, this);
    this.wallX.rewind(scenery.wall.x, this);
    this.wallY.rewind(scenery.wall.y, this);
    return passed !== 0;
  }

  /** Moves a copy of a sprite back to where it is in this frame. */
  placeSprite(shown: ShownSprite): void {
    if (this.lag === 0) return;
    const { id } = shown, { sprite, body } = this.world;
    let x = this.spriteX.change[id], y = this.spriteY.change[id], z = this.spriteZ.change[id], lag = this.lag;
    // Where the world notes a fresh starting point, that is trusted instead: the slot may hold a new sprite.
    const isRestarted = this.startX.change[id] !== 0 || this.startY.change[id] !== 0;
    if (isRestarted) {
      x = sprite.x[id] - body.previousX[id];
      y = sprite.y[id] - body.previousY[id];
      z = sprite.z[id] - body.previousZ[id];
      lag *= this.tics;
    }
    if (isLeap(x, y, z, isRestarted ? 1 : this.tics)) return;
    shown.x -= x * lag;
    shown.y -= y * lag;
    shown.z -= z * lag;
  }

  /** How far a sprite turned between the last two looks. */
  spriteTurn(id: number): number {
    return angleDelta(0, this.spriteAngle.change[id]);
  }

  /** Sets `pose` to a player's in this frame. */
  placePlayer(pose: Pose, player: Player): void {
    const earlier = this.earlierPoses[player.number];
    pose.read(player);
    if (this.lag === 0 || isLeap(pose.x - earlier.x, pose.y - earlier.y, pose.z - earlier.z, this.tics)) return;
    // A teleport, however short, also moves the place that the world says the player came from.
    const slip = Math.abs(player.previousX - earlier.x) + Math.abs(player.previousY - earlier.y);
    if (this.tics === 1 && slip > TELEPORT_SLIP) return;
    const { lag } = this;
    pose.x += (earlier.x - pose.x) * lag;
    pose.y += (earlier.y - pose.y) * lag;
    pose.z += (earlier.z - pose.z) * lag;
    pose.bob += (earlier.bob - pose.bob) * lag;
    pose.angle += angleDelta(player.angle, earlier.angle | 0) * lag;
    pose.glance += (earlier.glance - pose.glance) * lag;
    pose.horizon += (earlier.horizon - pose.horizon) * lag;
    pose.slopeHorizon += (earlier.slopeHorizon - pose.slopeHorizon) * lag;
    pose.tilt += (earlier.tilt - pose.tilt) * lag;
  }

  private look(tics: number): void {
    const { world, earlierPoses } = this;
    this.tic = world.game.tic;
    this.tics = tics;
    if (!this.isSmooth) return;
    for (let index = 0; index < this.trails.length; index++) this.trails[index].look(tics);
    this.earlierPoses = this.poses;
    this.poses = earlierPoses;
    for (let number = 0; number < world.players.length; number++) this.poses[number].read(world.players[number]);
  }
}

function isLeap(x: number, y: number, z: number, tics: number): boolean {
  return Math.abs(x) + Math.abs(y) > LEAP * tics || Math.abs(z) > LEAP_Z * tics;
}
