/** Draws the weapon in hand from its table. */
import { type Player, Weapon } from "../../../../components/player.ts";
import { NONE } from "../../../../engine/formats/columns.ts";
import { sin } from "../../../../engine/math/angle.ts";
import { type Overlay, OverlayFlag } from "../../../../engine/render/overlay.ts";
import { IN_HAND } from "../layout.ts";
import type { Hands } from "../hands.ts";
import { CHAINGUN } from "./chaingun.ts";
import { DEVASTATOR } from "./devastator.ts";
import { FOOT } from "./foot.ts";
import { FREEZER } from "./freezer.ts";
import { DETONATOR, PIPE_BOMB } from "./pipe_bomb.ts";
import { PISTOL } from "./pistol.ts";
import { Light, type Part, type WeaponLook } from "./pose.ts";
import { ROCKET_LAUNCHER } from "./rocket_launcher.ts";
import { SHOTGUN } from "./shotgun.ts";
import { EXPANDER, SHRINKER } from "./shrinker.ts";
import { TRIP_BOMB } from "./trip_bomb.ts";

export const WEAPON_LOOKS: Readonly<Record<number, WeaponLook>> = {
  [Weapon.Foot]: FOOT,
  [Weapon.Pistol]: PISTOL,
  [Weapon.Shotgun]: SHOTGUN,
  [Weapon.Chaingun]: CHAINGUN,
  [Weapon.RocketLauncher]: ROCKET_LAUNCHER,
  [Weapon.PipeBomb]: PIPE_BOMB,
  [Weapon.Shrinker]: SHRINKER,
  [Weapon.Devastator]: DEVASTATOR,
  [Weapon.TripBomb]: TRIP_BOMB,
  [Weapon.Freezer]: FREEZER,
  [Weapon.Detonator]: DETONATOR,
  [Weapon.Expander]: EXPANDER,
};

const FLASH_SHADE = -32;
const PULSE_SHADE = 16;

function shadeOf(part: Part, player: Player, hands: Hands): number {
  if (part.light === Light.Flash) return FLASH_SHADE;
  return part.light === Light.Pulse ? PULSE_SHADE - (sin(player.crystalPhase) >> 10) : hands.shade;
}

export function drawWeapon(overlay: Overlay, player: Player, hands: Hands): void {
  const look = WEAPON_LOOKS[player.lastWeapon === NONE ? player.weapon : player.lastWeapon];
  const frame = player.weaponFrame, poses = look.otherPoses && player.throwCharge !== 0 ? look.otherPoses : look.poses;
  const pose = poses[frame < poses.length ? frame : 0];

  const shake = frame > 0 ? look.shake : undefined;
  const sway = frame < (look.steadyFrom ?? Infinity) ? hands.sway : 0;
  const x = sway + (look.isShouldered ? 0 : hands.glanceX) + (shake?.x ?? 0) * hands.tremble(0, 3);
  const y = (look.isShouldered ? 2 : 1) * hands.glanceY - hands.height + (shake?.y ?? 0) * hands.tremble(1, 3);
  const outwards = Math.max(0, overlay.marginX - (look.overhang ?? Infinity));
  const palette = look.wearsPlayerColour ? hands.legPalette : hands.palette;

  for (let index = 0; index < pose.length; index++) {
    const part = pose[index], flicker = part.flickers ? hands.tremble(2 + index, 7) : 0;
    overlay.tile(
      part.tile,
      x + part.x + flicker + (part.isMirrored ? -outwards : outwards),
      y + part.y + flicker,
      shadeOf(part, player, hands),
      part.palette ?? palette,
      IN_HAND | (part.isMirrored ? OverlayFlag.FlipX : 0),
    );
  }
}
