/** Putting a trip bomb on the wall ahead. The player hangs in place while the arm is out. */
import { type Player, WeaponRaise } from "../../components/player.ts";
import { Tile } from "../tiles.ts";
import { hasAmmo, reconsiderWeapon } from "./arsenal.ts";
import { shoot } from "./shoot.ts";
import { facesMount } from "./trip_bomb_mount.ts";
import type { WeaponRules } from "./weapon.ts";

const Frame = { Stick: 3, End: 16 } as const;

function hang(player: Player): void {
  player.z = player.previousZ;
  player.velocityZ = 0;
}

export const tripBomb: WeaponRules = {
  start(world, player) {
    if (!hasAmmo(world, player) || !facesMount(world, player)) return false;
    hang(player);
    return true;
  },
  cycle(world, player) {
    const frame = player.weaponFrame++;
    if (frame <= Frame.Stick) hang(player);
    if (frame === Frame.Stick) shoot(world, player.id, Tile.TripBombInHand);
    if (frame !== Frame.End) return;
    player.weaponFrame = 0;
    reconsiderWeapon(world, player);
    player.weaponRaise = WeaponRaise.Lowered;
  },
};
