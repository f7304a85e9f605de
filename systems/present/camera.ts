/** Where the picture is taken from: a player's eye, the air behind them, a security camera or a demo's camera. */
import { CLOCK_PER_TIC } from "../../components/game.ts";
import { LEVEL_HORIZON } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { WallFlag } from "../../engine/formats/map_flags.ts";
import { findSector } from "../../engine/geometry/locate.ts";
import { castRay } from "../../engine/geometry/ray.ts";
import { ceilingZAt, floorZAt } from "../../engine/geometry/slope.ts";
import { cos, QUARTER_TURN, sin } from "../../engine/math/angle.ts";
import { clamp } from "../../engine/math/fixed.ts";
import {
  CLASSIC_HEIGHT,
  Field,
  measureHeight,
  RADIANS_PER_ANGLE,
  type Scene,
  type View,
} from "../../engine/render/mod.ts";
import { demoCameraState } from "../effectors/demo_camera.ts";
import { Palette } from "../palettes.ts";
import type { World } from "../world.ts";
import { type Motion, Pose } from "./motion.ts";
import { FIELD_OF_VIEW_RANGE, type PendingLook } from "./settings.ts";
import type { Viewing } from "./viewing.ts";

const LOWEST_HORIZON = -99;
const HIGHEST_HORIZON = 299;
/** z units that the eye keeps from a floor or ceiling. */
const HEADROOM = 4 << 8;
/** A frozen player's eye, and their body as others see it, are this many z units higher. */
export const FROZEN_LIFT = 18 << 8;
const QUAKE_JOLT = 256;
const QUAKE_TWIST = 8;
/** A shrunk player sees a wider view: the zoom is (`repeatY` + this) / 64. */
const ZOOM_BIAS = 28;

/** The chase camera is up to 1,024 map units back, and this many z units down for each row looked up. */
const CHASE_SHIFT = 4;
const CHASE_DROP = 128;
/** The share of its full distance that it keeps from a wall, and that it moves back in a count of the clock. */
const CHASE_CLEARANCE = 1 / 16;
const CHASE_RETREAT = 1 / 64;

export class Camera {
  private readonly pose = new Pose();
  private readonly height = new Field();
  /** The share of its full distance that the chase camera is at, and when. */
  private chaseShare = 0;
  private chaseTime = 0;
  /** Where the eye last was within the map. */
  private lastSector: number = NONE;
  private lastX = 0;
  private lastY = 0;

  constructor(private readonly motion: Motion) {}

  place(viewing: Viewing, scene: Scene, look: PendingLook | undefined): void {
    const { world, player, settings, view } = viewing;
    const degrees = Math.max(FIELD_OF_VIEW_RANGE.narrowest, Math.min(FIELD_OF_VIEW_RANGE.widest, settings.fieldOfView));
    view.zoom = degrees === 90 ? 1 : 1 / Math.tan(degrees * Math.PI / 360);
    view.skyStretch = Math.max(1, scene.height / (CLASSIC_HEIGHT * scene.unitY * view.zoom));
    view.roll = 0;
    if (world.game.demoCamera !== NONE) return this.placeDemoCamera(viewing, world.game.demoCamera);

    if (player.camera === NONE) this.placeEye(viewing, look);
    else {
      placeOnCamera(view, world, player.camera);
      view.angle += player.glance - this.motion.spriteTurn(player.camera) * this.motion.lag;
    }
    if (world.game.quakeTics > 0 && player.onGround) {
      view.z += world.game.quakeTics & 1 ? -QUAKE_JOLT : QUAKE_JOLT;
      view.angle += world.game.quakeTics & 2 ? 0 : QUAKE_TWIST;
    }
    if (world.sprite.palette[player.id] === Palette.Frozen) view.z -= FROZEN_LIFT;
    // The player has no floor and ceiling until the first tic has measured them.
    if (player.camera === NONE && !player.onSpriteBridge && !settings.chase && world.game.tic > 0) {
      if (view.z < player.sectorCeilingZ + HEADROOM) view.z = world.body.ceilingZ[player.id] + HEADROOM;
      else if (view.z > player.sectorFloorZ - HEADROOM) view.z = world.body.floorZ[player.id] - HEADROOM;
    }
    this.keepInSector(viewing);
    const stature = (world.sprite.repeatY[player.id] + ZOOM_BIAS) / 64;
    view.zoom *= stature;
    view.horizon = Math.max(LOWEST_HORIZON, Math.min(HIGHEST_HORIZON, view.horizon));
    view.horizon = LEVEL_HORIZON + (view.horizon - LEVEL_HORIZON) / stature;
  }

  private placeEye(viewing: Viewing, look: PendingLook | undefined): void {
    const { player, settings, view } = viewing, { pose, motion } = this;
    motion.placePlayer(pose, player);
    view.x = pose.x;
    view.y = pose.y;
    view.z = pose.z;
    view.sector = player.sector === NONE ? view.sector : player.sector;
    view.angle = pose.angle + pose.glance;
    view.horizon = pose.horizon + pose.slopeHorizon;
    if (settings.tilt) view.roll = pose.tilt;
    if (look !== undefined) {
      // What the last tic took from the mouse was shown before it, so it must not be played again.
      const isTurning = player.turnInput !== 0 && pose.angle !== player.angle;
      view.angle += look.turn + (isTurning ? player.turnSpeed * motion.tics * motion.lag : 0);
      view.horizon += look.pitch + (player.pitchInput === 0 ? 0 : player.horizon - pose.horizon);
    }
    if (settings.chase) this.pullBack(viewing);
    else {
      if (settings.bob) view.z += pose.bob;
      this.chaseShare = 0;
    }
  }

  /** Moves the eye back along its line of sight, until a wall is in the way. */
  private pullBack({ world, view, fraction }: Viewing): void {
    const backX = -cos(view.angle | 0) >> CHASE_SHIFT, backY = -sin(view.angle | 0) >> CHASE_SHIFT;
    const backZ = (view.horizon - LEVEL_HORIZON) * CHASE_DROP | 0, x = view.x | 0, y = view.y | 0;
    const from = findSector(this.motion.scenery, x, y, view.sector);
    if (from === NONE) return;
    const hit = castRay(this.motion.scenery, x, y, view.z | 0, from, backX, backY, backZ, WallFlag.Shootable);
    const reach = (Math.abs(hit.x - x) + Math.abs(hit.y - y)) / (Math.abs(backX) + Math.abs(backY));
    const time = (world.game.tic + fraction) * CLOCK_PER_TIC;
    const eased = this.chaseShare === 0 ? 1 : this.chaseShare + Math.abs(time - this.chaseTime) * CHASE_RETREAT;
    const share = this.chaseShare = Math.max(CHASE_RETREAT, Math.min(1, eased, reach - CHASE_CLEARANCE));
    this.chaseTime = time;
    const distance = share * (sin(QUARTER_TURN) >> CHASE_SHIFT), radians = view.angle * RADIANS_PER_ANGLE;
    view.x -= Math.cos(radians) * distance;
    view.y -= Math.sin(radians) * distance;
    view.z += backZ * share;
    view.sector = hit.sector !== NONE && reach < 1 ? hit.sector : from;
  }

  private placeDemoCamera({ world, view }: Viewing, id: number): void {
    const horizon = demoCameraState(world).horizon[id];
    placeOnCamera(view, world, id);
    view.z -= HEADROOM;
    view.angle = demoCameraState(world).angle[id];
    view.horizon = horizon < 0 ? -100 : horizon > 199 ? 300 : horizon;
  }

  private keepInSector({ world, view }: Viewing): void {
    const { height } = this, { scenery } = this.motion;
    const found = findSector(scenery, Math.round(view.x) | 0, Math.round(view.y) | 0, view.sector);
    // A crushed player can be pushed out of the map. The eye then stays where it last was.
    if (found !== NONE || this.lastSector === NONE) {
      this.lastSector = found === NONE ? clamp(view.sector, 0, world.sectorCount - 1) : found;
      this.lastX = view.x;
      this.lastY = view.y;
    }
    view.sector = this.lastSector;
    view.x = this.lastX;
    view.y = this.lastY;
    if (scenery.hasHeightmaps) {
      view.z = Math.max(view.z, ceilingZAt(scenery, view.sector, view.x, view.y) + HEADROOM);
      view.z = Math.min(view.z, floorZAt(scenery, view.sector, view.x, view.y) - HEADROOM);
      return;
    }
    measureHeight(height, scenery, view.sector, false);
    view.z = Math.max(view.z, height.atEye + height.perX * view.x + height.perY * view.y + HEADROOM);
    measureHeight(height, scenery, view.sector, true);
    view.z = Math.min(view.z, height.atEye + height.perX * view.x + height.perY * view.y - HEADROOM);
  }
}

/** A security camera's shade is its pitch. */
export function placeOnCamera(view: View, { sprite }: World, id: number): void {
  view.x = sprite.x[id];
  view.y = sprite.y[id];
  view.z = sprite.z[id];
  view.sector = sprite.sector[id];
  view.angle = sprite.angle[id];
  view.horizon = LEVEL_HORIZON + sprite.shade[id];
}
