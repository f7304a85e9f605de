/** One rocket every twenty tics. */
import { Tile } from "../tiles.ts";
import { hasAmmo } from "./arsenal.ts";
import { fireRound } from "./firing.ts";
import type { WeaponRules } from "./weapon.ts";

const Frame = { Fire: 4, End: 20 } as const;

export const rocketLauncher: WeaponRules = {
  start: hasAmmo,
  cycle(world, player) {
    const frame = ++player.weaponFrame;
    if (frame === Frame.Fire) fireRound(world, player, Tile.Rocket);
    else if (frame === Frame.End) player.weaponFrame = 0;
  },
};
