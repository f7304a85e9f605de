import { NONE, readOrZero } from "../../engine/formats/columns.ts";
import { playSound } from "../cues.ts";
import { EffectorKind, effectorState, findEffectorIn } from "../effectors/effector.ts";
import { damageLights } from "../effectors/flickering_light.ts";
import { shootOutLights } from "../effectors/switched_light.ts";
import { shatterCeiling } from "../effects/glass.ts";
import { Sound } from "../sounds.ts";
import type { World } from "../world.ts";
import { LIGHTS } from "./wall_tiles.ts";

/** Breaks a ceiling light, and darkens what it lit: the channel in the sector's hitag, or else its own switch's. */
export function strikeCeiling(world: World, sector: number): void {
  const { ceilingTile, hitag } = world.sector;
  if (!LIGHTS.has(readOrZero(ceilingTile, sector))) return;
  shatterCeiling(world, world.players[0].id, sector, 10);
  for (const player of world.players) playSound(world, Sound.GlassBreak, player.id, player.number);
  ceilingTile[sector]++;
  const switched = hitag[sector] === 0 ? findEffectorIn(world, sector, EffectorKind.SwitchedLight) : NONE;
  if (switched !== NONE) shootOutLights(world, effectorState(world).channel[switched]);
  damageLights(world, hitag[sector]);
}
