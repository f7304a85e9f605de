/** Where a player looks: pitch, the glance to the side, and the bob of the eye. */
import { Button } from "../../components/input.ts";
import { holds, LEVEL_HORIZON, type Player } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { findSector } from "../../engine/geometry/locate.ts";
import { floorZAt } from "../../engine/geometry/slope.ts";
import { ANGLE_MASK, cos, sin } from "../../engine/math/angle.ts";
import { clamp, divide, mulShift } from "../../engine/math/fixed.ts";
import { SectorTag } from "../tags.ts";
import type { World } from "../world.ts";

const LOWEST_HORIZON = -99;
const HIGHEST_HORIZON = 299;
const RECENTRE_TICS = 9;

/** Within this of level, a keyboard player's view snaps to it. */
const SNAP = 4;

/** How far above level a player aims, in rows of the 200-row screen. */
export function elevation(player: Player): number {
  return player.horizon + player.slopeHorizon - LEVEL_HORIZON;
}

export function recentreView(player: Player, tics: number = RECENTRE_TICS): void {
  player.recentreTics = tics;
}

/** Takes `1 / 2 ** shift` off a value, and one more, so that it reaches 0. */
function decay(value: number, shift: number): number {
  return value > 0 ? value - ((value >> shift) + 1) : value < 0 ? value + ((-value >> shift) + 1) : 0;
}

/** Without mouse aiming, the view tips to follow the slope of the ground ahead. */
export function followSlope(world: World, player: Player): void {
  const { sector } = world;
  const here = player.footingSector;
  player.previousHorizon = player.horizon;
  player.previousSlopeHorizon = player.slopeHorizon;
  const onSlope = player.onGround && sector.floorFlags[here] & SurfaceFlag.Sloped;
  if (onSlope && !player.mouseAim && sector.lotag[here] !== SectorTag.Underwater) {
    const x = player.x + (cos(player.angle) >> 5), y = player.y + (sin(player.angle) >> 5);
    const ahead = findSector(world, x, y, here);
    const slopeZ = floorZAt(world, here, x, y);
    if (ahead !== NONE && Math.abs(floorZAt(world, ahead, x, y) - slopeZ) <= 4 << 8) {
      player.slopeHorizon += mulShift(player.sectorFloorZ - slopeZ, 160, 16);
    }
  }
  player.slopeHorizon = decay(player.slopeHorizon, 3);
}

export function glanceAside(_world: World, player: Player): void {
  const side = Number(holds(player, Button.LookRight)) - Number(holds(player, Button.LookLeft));
  player.tilt = decay(player.tilt, 1) - 24 * side;
  player.glance += 152 * side - (player.glance >> 2);
}

/** The slow rise and fall of a player who swims, wades or flies. A smaller `shift` makes it larger. */
export function float(player: Player, shift: number): void {
  player.bobPhase = (player.bobPhase + 32) & ANGLE_MASK;
  player.bob = sin(player.bobPhase) >> shift;
}

/** "Look" keys move twice as fast as "aim" keys, and the view springs back from them. */
function keyboardPitch(player: Player): number {
  const rate = holds(player, Button.Run) ? 12 : 6;
  if (holds(player, Button.LookUp)) return 2 * rate;
  if (holds(player, Button.LookDown)) return -2 * rate;
  return holds(player, Button.AimUp) ? rate : holds(player, Button.AimDown) ? -rate : 0;
}

export function pitchView(_world: World, player: Player): void {
  const looking = holds(player, Button.LookUp | Button.LookDown);
  if (looking || holds(player, Button.CenterView) || player.hardLanding !== 0) recentreView(player);
  let horizon = player.horizon + keyboardPitch(player);
  if (player.recentreTics > 0 && !looking) {
    player.recentreTics--;
    horizon += divide(LEVEL_HORIZON, 3) - divide(horizon, 3);
  }
  if (player.hardLanding > 0) horizon -= --player.hardLanding << 4;

  if (player.mouseAim) horizon += player.pitchInput >> 1;
  else {
    if (Math.abs(horizon - LEVEL_HORIZON) <= SNAP) horizon = LEVEL_HORIZON;
    if (Math.abs(player.slopeHorizon) <= SNAP) player.slopeHorizon = 0;
  }
  player.horizon = clamp(horizon, LOWEST_HORIZON, HIGHEST_HORIZON);
}
