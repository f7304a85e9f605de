/** A player's input by name. */
import { Button, type Input, weaponButton } from "../components/input.ts";
import { type Player, Weapon } from "../components/player.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { type Controls, makeInput } from "../systems/player/controls.ts";
import type { World } from "../systems/world.ts";
import { checkKeys } from "./checks.ts";
import { type WeaponName, weaponNumber } from "./names.ts";

type ButtonName = Uncapitalize<Exclude<keyof typeof Button, "WeaponChoice">>;

/** What one player holds for a tic: `{ forward: RUN, turn: 15, fire: true }`. Giving `pitch` also holds `mouseAim`. */
export type Move = Controls & { readonly [Name in ButtonName]?: boolean } & {
  /** Presses that weapon's key. */
  readonly weapon?: WeaponName;
};

/** The first player's move, or one for each player in order. */
export type Moves = Move | readonly Move[];

const AXES = ["forward", "strafe", "turn", "pitch", "buttons"] as const;

const BUTTONS: ReadonlyMap<string, number> = new Map(
  Object.entries(Button).filter(([name]) => name !== "WeaponChoice")
    .map(([name, bit]) => [name[0].toLowerCase() + name.slice(1), bit]),
);

const KEYS = [...AXES, "weapon", ...BUTTONS.keys()];

/** The last two weapons have no key of their own. */
const SHARED_KEYS: Readonly<Record<number, number>> = {
  [Weapon.Detonator]: Weapon.PipeBomb,
  [Weapon.Expander]: Weapon.Shrinker,
};

function toControls(move: Move): Controls {
  checkKeys(move, KEYS, "input");
  for (const axis of AXES) {
    const value = move[axis] ?? 0;
    if (!Number.isFinite(value)) throw new InputError(axis, `it takes a number, such as RUN, not ${value}`);
  }
  const { forward = 0, strafe = 0, turn = 0, pitch, weapon } = move;
  let buttons = (move.buttons ?? 0) | (pitch === undefined ? 0 : Button.MouseAim);
  for (const [name, isHeld] of Object.entries(move)) if (isHeld) buttons |= BUTTONS.get(name) ?? 0;
  if (weapon !== undefined) buttons |= weaponButton(SHARED_KEYS[weaponNumber(weapon)] ?? weaponNumber(weapon));
  return { forward, strafe, turn, pitch: pitch ?? 0, buttons };
}

/** Checks moves, and gives the controls of each player. */
export function readMoves({ players }: World, moves: Moves): Controls[] {
  const list: readonly Move[] = Array.isArray(moves) ? moves : [moves];
  if (list.length > players.length) {
    throw new InputError("moves", `there are ${list.length}, one for each player, but ${players.length} playing`);
  }
  return players.map((_, number) => toControls(list[number] ?? {}));
}

export function inputsFor(players: readonly Player[], controls: readonly Controls[]): Input[] {
  return players.map((player, number) => makeInput(player, controls[number]));
}
