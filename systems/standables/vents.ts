/** Flames, steam, jets of water and sources of bubbles. Scripts do the rest. */
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { advance } from "../motion/move_sprite.ts";
import { runScript } from "../scripts/run.ts";
import { Shade } from "../sectors/lighting.ts";
import { setSize } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { hide, standable } from "./standable.ts";

function setUpFlame({ sprite }: World, id: number): void {
  sprite.shade[id] = Shade.Brightest;
}

function setUpJet({ sprite }: World, id: number): void {
  sprite.shade[id] = -16;
}

/** From a burst pipe, it starts small and just behind the pipe. */
function setUpSteam(world: World, id: number, parent: number): void {
  if (parent === NONE) return;
  const { sprite } = world;
  sprite.angle[id] = sprite.angle[parent];
  sprite.flags[id] = SpriteFlag.WallAligned | SpriteFlag.Centered | SpriteFlag.Translucent;
  sprite.speed[id] = -8;
  setSize(world, id, 1);
  advance(world, id);
}

export const vents: readonly Behaviour[] = [
  standable([Tile.FloorFlame], setUpFlame, runScript),
  standable([Tile.WaterJet], setUpJet, runScript),
  standable([Tile.Steam], setUpSteam, runScript),
  standable([Tile.CeilingSteam], undefined, runScript),
  standable([Tile.BubbleMaker], hide, runScript),
];
