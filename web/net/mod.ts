/** Multiplayer in the page. It is fetched only when a room is wanted. */
import { InputError } from "../../engine/formats/input_error.ts";
import { unguessableName } from "../../engine/net/link.ts";
import { DEFAULT_RULES, type Rules } from "../../systems/net/protocol/setup.ts";
import type { Game } from "../game.ts";
import { RoomAct } from "./room_act.ts";
import { levelNameOf } from "./rules.ts";

/** An address that names a mode, a level or a map starts the match at once. */
function rulesIn(game: Game, parameters: URLSearchParams): Rules | undefined {
  const { library } = game, stop = library.itinerary.named(parameters), mode = parameters.get("mode");
  if (!stop && mode === null) return undefined;
  const number = (name: string, usual: number): number => Number(parameters.get(name) ?? usual);
  return {
    mode: (mode === "dukematch" ? "deathmatch" : mode ?? DEFAULT_RULES.mode) as Rules["mode"],
    level: stop ? levelNameOf(library, stop) : DEFAULT_RULES.level,
    skill: number("skill", DEFAULT_RULES.skill),
    seats: number("seats", DEFAULT_RULES.seats),
    fragLimit: number("frags", DEFAULT_RULES.fragLimit),
    minutes: number("minutes", DEFAULT_RULES.minutes),
  };
}

/** Gives way once the lobby or the match is on the screen. */
export async function joinRoom(game: Game, parameters: URLSearchParams): Promise<void> {
  const room = parameters.get("room");
  if (!room) throw new InputError("?room=", "it needs a name");
  await new RoomAct(game, {
    room,
    name: parameters.get("name") ?? undefined,
    isSpectator: parameters.has("spectate"),
    rules: rulesIn(game, parameters),
  }).arrival;
}

export async function hostRoom(game: Game): Promise<void> {
  const parameters = new URLSearchParams({ room: unguessableName() });
  await joinRoom(game, parameters);
  history.replaceState(null, "", `?${parameters}`);
}
