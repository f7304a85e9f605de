/** A stream of bouncing bolts, one every four tics. */
import { Button } from "../../components/input.ts";
import { holds } from "../../components/player.ts";
import { playSound } from "../cues.ts";
import { SHRUNK_BELOW } from "../player/dimensions.ts";
import { Sound } from "../sounds.ts";
import { Tile } from "../tiles.ts";
import { fireRound, startWithSound } from "./firing.ts";
import type { WeaponRules } from "./weapon.ts";

const Frame = { Fire: 3, End: 4 } as const;

export const freezer: WeaponRules = {
  start: (world, player) => startWithSound(world, player, Sound.LauncherFire),
  cycle(world, player) {
    if (player.weaponFrame < Frame.End) {
      if (++player.weaponFrame === Frame.Fire) fireRound(world, player, Tile.FreezeBolt);
      if (world.sprite.repeatX[player.id] < SHRUNK_BELOW) player.weaponFrame = 0;
    } else if (holds(player, Button.Fire)) {
      player.weaponFrame = 1;
      playSound(world, Sound.LauncherFire, player.id);
    } else player.weaponFrame = 0;
  },
};
