/** The original's cheats. See docs/cheats.md. */
import type { Player } from "../../components/player.ts";
import { findLevel } from "../../con/program.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { showQuote } from "../cues.ts";
import { Skill } from "../options.ts";
import { triggerForceFields } from "../sectors/force_fields.ts";
import { operateSector } from "../sectors/operate.ts";
import { SectorTag, SectorTagBit } from "../tags.ts";
import type { World } from "../world.ts";
import { giveEverything, giveInventory, giveItems, giveKeys, giveRush, giveWeapons } from "./gifts.ts";
import { toggleGodMode } from "./god_mode.ts";
import { cycleMonsterCheat } from "./monsters.ts";

/** Quote numbers. Scripts supply the words. */
export const CheatQuote = {
  MapOff: 1,
  Everything: 5,
  GodOn: 17,
  GodOff: 18,
  Time: 21,
  TooGood: 22,
  Steroids: 37,
  Allen: 79,
  Todd: 99,
  Unlocked: 100,
  Beta: 105,
  MapOn: 111,
  ClippingOn: 112,
  ClippingOff: 113,
  Weapons: 119,
  Inventory: 120,
  Keys: 121,
} as const;

/** What a cheat asks of whoever runs the game, because it is not the simulation's to do. */
export type CheatRequest =
  /** Start this level afresh. Both count from 0, and the scripts define it. */
  | { readonly kind: "warp"; readonly episode: number; readonly level: number }
  /** Start the same level afresh at this skill. */
  | { readonly kind: "skill"; readonly skill: number }
  /** Turn on or off: the chase view, the whole automap, the position, the frame rate, the debugging figures. */
  | { readonly kind: "view" | "map" | "coords" | "rate" | "debug" };

export interface CheatResult {
  /** Why nothing happened, in words for the player. */
  readonly refusal?: string;
  readonly request?: CheatRequest;
}

/** `digits` is what was typed for the code's # signs. */
type Cheat = (world: World, player: Player, digits: string) => CheatResult | void;
type Change = (world: World, player: Player) => void;

function say(quote: number, change?: Change): Cheat {
  return (world, player) => {
    change?.(world, player);
    showQuote(world, player, quote);
  };
}

function toggle(flip: (world: World, player: Player) => boolean, on: number, off: number): Cheat {
  return (world, player) => showQuote(world, player, flip(world, player) ? on : off);
}

function ask(kind: "view" | "map" | "coords" | "rate" | "debug"): Cheat {
  return () => ({ request: { kind } });
}

function warp({ program }: World, _player: Player, digits: string): CheatResult {
  const episode = Number(digits[0]) - 1, level = Number(digits.slice(1)) - 1;
  return findLevel(program, episode, level)
    ? { request: { kind: "warp", episode, level } }
    : { refusal: `Episode ${episode + 1} has no level ${level + 1}` };
}

function changeSkill(_world: World, _player: Player, digit: string): CheatResult {
  const skill = Number(digit) - 1;
  return skill >= 0 && skill <= Skill.Hardest
    ? { request: { kind: "skill", skill } }
    : { refusal: `The digit after "skill" is 1 to ${Skill.Hardest + 1}` };
}

/** Unlocks and works every door and lift, and toggles every force field. */
function unlockAll(world: World, player: Player): void {
  const { lotag } = world.sector;
  for (let sector = world.sectorCount - 1; sector >= 0; sector--) {
    const tag = lotag[sector];
    const isExit = tag === SectorTag.EndLevel || tag === SectorTag.DelayedEndLevel;
    if (isExit || tag === SectorTag.Secret || (tag & ~SectorTagBit.Open & 0xffff) <= SectorTag.Underwater) continue;
    lotag[sector] &= ~SectorTagBit.Locked;
    operateSector(world, sector, player.id);
  }
  triggerForceFields(world, player.id, NONE);
}

const godMode = toggle(toggleGodMode, CheatQuote.GodOn, CheatQuote.GodOff);

/** By the code that follows "dn". A # stands for a digit. */
export const CHEATS: Readonly<Record<string, Cheat>> = {
  "cornholio": godMode,
  "kroz": godMode,
  "stuff": say(CheatQuote.Everything, giveEverything),
  "items": say(CheatQuote.Everything, giveItems),
  "weapons": say(CheatQuote.Weapons, giveWeapons),
  "inventory": say(CheatQuote.Inventory, giveInventory),
  "keys": say(CheatQuote.Keys, giveKeys),
  "hyper": say(CheatQuote.Steroids, giveRush),
  "clip": toggle(({ game }) => game.noClipping = !game.noClipping, CheatQuote.ClippingOff, CheatQuote.ClippingOn),
  "unlock": say(CheatQuote.Unlocked, unlockAll),
  "cashman": ({ game }) => void (game.cashman = !game.cashman),
  "monsters": cycleMonsterCheat,
  "showmap": ask("map"),
  "scotty###": warp,
  "skill#": changeSkill,
  "view": ask("view"),
  "coords": ask("coords"),
  "rate": ask("rate"),
  "debug": ask("debug"),
  "time": say(CheatQuote.Time),
  "beta": say(CheatQuote.Beta),
  "todd": say(CheatQuote.Todd),
  "allen": say(CheatQuote.Allen),
};

/** A code as `CHEATS` has it: in lower case, with no "dn", and with # for each digit. */
export function patternOf(code: string): string {
  return code.toLowerCase().replace(/^dn/, "").replaceAll("#", "?").replace(/\d/g, "#");
}

/** Acts on a code such as "dnkroz" or "scotty102", between tics. Say whether a demo is being recorded or watched. */
export function enterCheat(world: World, code: string, isInDemo: boolean = false): CheatResult {
  const pattern = patternOf(code), [player] = world.players;
  if (!Object.hasOwn(CHEATS, pattern)) return { refusal: "There is no such cheat" };
  if (world.multiplayer) return { refusal: "Cheats are off in a game of several players" };
  if (isInDemo) return { refusal: "Cheats are off in a demo" };
  if (world.options.skill === Skill.Hardest) {
    showQuote(world, player, CheatQuote.TooGood);
    return { refusal: "Cheats are off at the hardest skill" };
  }
  return CHEATS[pattern](world, player, code.replace(/\D/g, "")) ?? {};
}
