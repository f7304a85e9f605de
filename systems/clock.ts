import { NONE } from "../engine/formats/columns.ts";
import { random } from "./random.ts";
import type { World } from "./world.ts";

export function advanceClock({ game }: World): void {
  game.tic++;
  game.demoCamera = NONE;
  if (game.quakeTics > 0) game.quakeTics--;
}

export function drawTicRandom(world: World): void {
  world.game.ticRandom = random(world);
}
