import { Tile } from "../../../tiles.ts";
import { HudTile } from "../hud_tiles.ts";
import { cycle, MIRRORED, part, type Pose, type WeaponLook } from "./pose.ts";

const BOMB = part(Tile.TripBomb, 150, 244);

/** Both hands, which open by one tile every four frames. */
function hands(frame: number, drop: number): Pose {
  const tile = HudTile.PressingHand + (frame >> 2);
  return [part(tile, 138, 259 + drop), part(tile, 160, 259 + drop, MIRRORED)];
}

export const TRIP_BOMB: WeaponLook = {
  poses: cycle(
    [3, (frame) => [BOMB, ...hands(frame, 0)]],
    [6, (frame) => hands(frame, 0)],
    [16, (frame) => hands(frame, 8 * frame)],
  ),
};
