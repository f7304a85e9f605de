/** Neon signs, which blink out about one tic in six. Signs with the same lotag blink together. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { divide } from "../../engine/math/fixed.ts";
import type { Behaviour } from "../behaviour.ts";
import { Shade } from "../sectors/lighting.ts";
import type { World } from "../world.ts";

export const NEON_SIGNS: readonly number[] = [925, 926, 1007, 1008, 1009, 1046];

/** Unlike most effects, a light stops shots and players. */
export function hangLight(world: World, id: number): void {
  world.sprite.flags[id] |= SpriteFlag.Solid;
  setStatus(world, id, Status.Effect);
}

function flicker({ sprite, game }: World, id: number): void {
  const lit = (divide(game.ticRandom, sprite.lotag[id] + 1) & 31) > 4;
  sprite.shade[id] = lit ? Shade.Brightest : Shade.Darkest;
}

export const neon: Behaviour = { tiles: NEON_SIGNS, spawn: hangLight, tick: { [Status.Effect]: flicker } };
