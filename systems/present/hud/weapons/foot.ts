import { HudTile } from "../hud_tiles.ts";
import { cycle, part, type WeaponLook } from "./pose.ts";

const BENT = [part(HudTile.Leg, 220, 250)];
const OUTSTRETCHED = [part(HudTile.Leg + 1, 160, 214)];

export const FOOT: WeaponLook = {
  wearsPlayerColour: true,
  poses: cycle([0, []], [4, BENT], [9, OUTSTRETCHED], [14, BENT]),
};
