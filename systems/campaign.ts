/** Ending a level, and choosing the one that follows. */
import { Outcome } from "../components/game.ts";
import type { World } from "./world.ts";

const LEVELS_PER_EPISODE = 11;

/** The sector that ends a level knows the first episode to have this many. */
const FIRST_EPISODE_LEVELS = 6;

/** Goes back from a secret level to where it was entered, or on to the next level, round to the first after `limit`. */
function finish({ game, options }: World, limit: number): void {
  game.outcome = Outcome.LevelFinished;
  if (game.returnLevel !== 0) game.nextLevel = game.returnLevel;
  else game.nextLevel = options.level + 1 < limit ? options.level + 1 : 0;
  game.returnLevel = 0;
}

/** For a switch, the exit button and the exit timer. */
export function finishLevel(world: World): void {
  finish(world, LEVELS_PER_EPISODE);
}

/** For a sector that ends the level when it is entered. */
export function finishLevelBySector(world: World): void {
  finish(world, FIRST_EPISODE_LEVELS);
}

export function takeSecretExit(world: World): void {
  const { game, options } = world;
  if (game.returnLevel !== 0) return finishLevel(world);
  game.outcome = Outcome.LevelFinished;
  game.returnLevel = options.level + 1;
  game.nextLevel = game.secretLevel > 0 && game.secretLevel <= LEVELS_PER_EPISODE
    ? game.secretLevel - 1
    : options.level;
}
