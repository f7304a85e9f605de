/** What the weapons that launch one thing at a time have in common. */
import type { Player } from "../../components/player.ts";
import { playSound } from "../cues.ts";
import type { World } from "../world.ts";
import { hasAmmo, reconsiderWeapon, spendRound } from "./arsenal.ts";
import { shoot } from "./shoot.ts";

export function startWithSound(world: World, player: Player, sound: number): boolean {
  if (!hasAmmo(world, player)) return false;
  playSound(world, sound, player.id);
  return true;
}

export function fireRound(world: World, player: Player, shot: number): void {
  spendRound(world, player);
  shoot(world, player.id, shot);
  reconsiderWeapon(world, player);
}
