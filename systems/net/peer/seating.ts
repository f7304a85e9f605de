/** A world has a player for every seat. The player of an empty seat has left, and enters again when it is taken. */
import { NO_INPUT } from "../../../components/input.ts";
import type { Player } from "../../../components/player.ts";
import type { Operation, RunTic } from "../../runs/run.ts";
import type { Moves } from "../protocol/packets.ts";

export function ticOf(players: readonly Pick<Player, "hasQuit">[], moves: Moves): RunTic {
  const before: Operation[] = [];
  players.forEach(({ hasQuit }, seat) => {
    if (hasQuit === (moves[seat] !== undefined)) before.push([hasQuit ? "enter" : "leave", seat]);
  });
  return { before, inputs: players.map((_, seat) => moves[seat] ?? NO_INPUT), changes: {} };
}
