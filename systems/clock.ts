import { NONE } from "../engine/formats/columns.ts";
import { int16 } from "../engine/math/fixed.ts";
import { random } from "./random.ts";
import type { World } from "./world.ts";

export function advanceClock({ game }: World): void {
  game.tic++;
  game.demoCamera = NONE;
  if (game.quakeTics > 0) game.quakeTics--;
}

export function drawTicRandom(world: World): void {
  world.game.ticRandom = int16(random(world));
}
