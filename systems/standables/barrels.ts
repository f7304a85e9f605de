/** Barrels, bins and trestles. They sleep until they are seen or hit; most then run a script. */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { resolveDamage } from "../combat/pending_damage.ts";
import { playSound } from "../cues.ts";
import { throwScrap } from "../effects/scrap.ts";
import { fall } from "../motion/gravity.ts";
import { random } from "../random.ts";
import { runScript } from "../scripts/run.ts";
import { Sound } from "../sounds.ts";
import { spawn } from "../spawn/spawn.ts";
import { setSize } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

function setUpBarrel(world: World, id: number, parent: number): void {
  const { sprite } = world;
  if (parent !== NONE) setSize(world, id, 32);
  sprite.clipDistance[id] = 72;
  fall(world, id);
  sprite.owner[id] = parent === NONE ? id : parent;
  sprite.flags[id] = SpriteFlag.Solid | (random(world) & SpriteFlag.FlipX);
  setStatus(world, id, Status.Asleep);
}

function setUpBin(world: World, id: number, parent: number): void {
  world.sprite.strength[id] = 0;
  setUpBarrel(world, id, parent);
}

/** Any hit bursts it, and lets out the tile in its lotag. */
function tickBin(world: World, id: number): void {
  fall(world, id);
  if (resolveDamage(world, id) === NONE) return;
  playSound(world, Sound.VentBreak, id);
  throwScrap(world, id, 10);
  const contents = world.sprite.lotag[id];
  if (contents !== 0) spawn(world, id, contents);
  deleteSprite(world, id);
}

const SCRIPTED_BARRELS = [
  Tile.ExplodingBarrel,
  Tile.FireBarrel,
  Tile.FireVase,
  Tile.WasteBarrel,
  Tile.WasteBarrelDented,
  Tile.WasteBarrelLeaking,
  Tile.Trestle,
  Tile.TrestleFallen,
];

export const barrels: readonly Behaviour[] = [
  { tiles: SCRIPTED_BARRELS, spawn: setUpBarrel, tick: { [Status.Standable]: runScript } },
  { tiles: [Tile.RubberBin], spawn: setUpBin, tick: { [Status.Standable]: runScript } },
  { tiles: [Tile.Bin, Tile.Bin2, Tile.Bin3, Tile.Bin4], spawn: setUpBin, tick: { [Status.Standable]: tickBin } },
];
