/** Sectors whose light pulses, between their own shade and that of the cycler that the mapper put in them. */
import { sin } from "../../engine/math/angle.ts";
import { clamp } from "../../engine/math/fixed.ts";
import { Pointing } from "../effectors/effector.ts";
import { reportSprite } from "../reports.ts";
import type { World } from "../world.ts";
import { machinery } from "./door_state.ts";
import { fillWalls, shadeSurfaces, shadeWalls } from "./lighting.ts";

/** A sine shifted by this swings by 16 shades each way. */
const SWING_SHIFT = 10;

export function addCycler(world: World, id: number): void {
  const { sprite, level: { cyclers, counts } } = world;
  if (counts.cyclers === cyclers.sector.length) return reportSprite(world, id, "too many light cyclers");
  const row = counts.cyclers++;
  cyclers.sector[row] = sprite.sector[id];
  cyclers.phase[row] = sprite.lotag[id];
  cyclers.brightest[row] = sprite.shade[id];
  cyclers.darkest[row] = world.sector.floorShade[sprite.sector[id]];
  cyclers.channel[row] = sprite.hitag[id];
  cyclers.on[row] = sprite.angle[id] === Pointing.North ? 1 : 0;
}

export function toggleCyclers(world: World, channel: number): void {
  const { cyclers, counts } = world.level;
  for (let row = counts.cyclers - 1; row >= 0; row--) {
    if (cyclers.channel[row] !== channel) continue;
    cyclers.on[row] ^= 1;
    shadeSurfaces(world, cyclers.sector[row], cyclers.darkest[row]);
    fillWalls(world, cyclers.sector[row], world.wall.shade, cyclers.darkest[row]);
  }
}

export function cycleLights(world: World): void {
  const { cyclers, counts } = world.level, { speed } = machinery(world);
  for (let row = counts.cyclers - 1; row >= 0; row--) {
    const sector = cyclers.sector[row], darkest = cyclers.darkest[row];
    const shade = clamp(darkest + (sin(cyclers.phase[row]) >> SWING_SHIFT), cyclers.brightest[row], darkest);
    cyclers.phase[row] += speed[sector];
    if (cyclers.on[row] === 0) continue;
    shadeWalls(world, sector, shade);
    shadeSurfaces(world, sector, shade);
  }
}
