/** The cheat that hides monsters. It takes three goes: hidden and still, back and forced solid, then as usual. */
import { MonsterCheat } from "../../components/game.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { isEnemy } from "../sprites.ts";
import type { World } from "../world.ts";

export function cycleMonsterCheat({ game }: World): void {
  game.monsterCheat = game.monsterCheat === MonsterCheat.Forced ? MonsterCheat.Off : game.monsterCheat + 1;
}

/** Applies the cheat to an actor that is about to act, and gives true if it must sit this tic out. */
export function isCheatedAway(world: World, id: number): boolean {
  const stage = world.game.monsterCheat;
  if (stage === MonsterCheat.Off || !isEnemy(world, id)) return false;
  world.sprite.flags[id] = stage === MonsterCheat.Hidden ? SpriteFlag.Invisible : SpriteFlag.Solid;
  return stage === MonsterCheat.Hidden;
}
