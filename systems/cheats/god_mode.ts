/** God mode. Most harm is still done to the player, and undone later in the same tic. */
import { Item, type Player } from "../../components/player.ts";
import { scriptState } from "../../components/views.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { saturate16 } from "../spawn/create.ts";
import type { World } from "../world.ts";

/** One short of a full tank. */
const ENDLESS_FUEL = 1599;

const SCRIPT_MEMORY = ["count", "move", "actionCount", "frame", "action", "ai", "moveFlags", "frameClock"] as const;

export function sustain({ sprite, settings }: World, player: Player): void {
  sprite.strength[player.id] = saturate16(settings.maxHealth);
  sprite.flags[player.id] = SpriteFlag.Solid;
  player.items[Item.Jetpack] = ENDLESS_FUEL;
}

/** Gives whether it is now on. Either way the player is healed; turning it on also starts the body's script afresh. */
export function toggleGodMode(world: World, player: Player): boolean {
  const { game, sprite } = world, { id } = player;
  game.godMode = !game.godMode;
  sprite.strength[id] = saturate16(world.settings.maxHealth);
  world.damage.pending[id] = 0;
  if (game.godMode) {
    sprite.flags[id] = SpriteFlag.Solid;
    sprite.palette[id] = player.colour;
    for (const name of SCRIPT_MEMORY) scriptState(world)[name][id] = 0;
  } else player.lastHealth = sprite.strength[id];
  return game.godMode;
}
