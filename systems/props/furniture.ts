/** Chairs, equipment and hanging lamps. */
import type { Behaviour } from "../behaviour.ts";
import { flingScrap, METAL } from "../effects/scrap.ts";
import { Sound } from "../sounds.ts";
import type { World } from "../world.ts";
import { becomes, breakable, collapses, inOrder, obstacle, sounds, vanishes, wreckage } from "./breakage.ts";

const CHAIRS = [556, 557];
const CHAIR_BROKEN = 559;
const HANGING_LAMP = 979;
const LAMP_POLE = 4465;

const EQUIPMENT = {
  vacuumCleaner: 669,
  scales: 678,
  swivelChair: 680,
  studioLight: 685,
  filmCamera: 686,
  dripStand: 689,
  pot: 694,
  pot2: 695,
  pot3: 697,
  tripodCamera: 4444,
};

function fliesApart(world: World, id: number): void {
  for (let piece = 0; piece < 6; piece++) flingScrap(world, id, METAL, world.sprite.sector[id]);
}

const comesDown = inOrder(fliesApart, sounds(Sound.HeavyGlassBreak), vanishes);

export const FURNITURE: readonly Behaviour[] = [
  obstacle(CHAIRS, becomes(CHAIR_BROKEN), collapses),
  obstacle(Object.values(EQUIPMENT), sounds(Sound.HeavyGlassBreak), wreckage(16), vanishes),
  obstacle([HANGING_LAMP], comesDown),
  breakable([LAMP_POLE], comesDown),
];
