/** The shrinker and the expander are one gun, with a crystal of another colour. */
import { Palette } from "../../../palettes.ts";
import { cycle, Light, part, type WeaponLook } from "./pose.ts";

/** At rest. The next four tiles are its flare. */
const CRYSTAL = 2558;
const ROW = 258;

/** The tile after `body` is the gun as it fires. */
function crystalGun(body: number, palette: number): WeaponLook {
  return {
    shake: { x: 1, y: -1 },
    poses: cycle(
      [0, [part(CRYSTAL, 212, ROW, { light: Light.Pulse, palette }), part(body, 216, ROW)]],
      [15, (frame) => [
        part(CRYSTAL + 1 + frame % 4, 212, ROW, { light: Light.Flash, palette }),
        part(body + 1, 216, ROW),
      ]],
    ),
  };
}

export const SHRINKER: WeaponLook = crystalGun(2556, Palette.Normal);
export const EXPANDER: WeaponLook = crystalGun(2554, Palette.Red);
