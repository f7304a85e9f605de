/** A world has a player for every seat. The player of an empty seat has left, and enters again when it is taken. */
import { type Input, NO_INPUT } from "../../components/input.ts";
import type { Operation, RunTic } from "../runs/run.ts";
import type { World } from "../world.ts";

export function ticOf({ players }: World, moves: readonly (Input | undefined)[]): RunTic {
  const before: Operation[] = [];
  for (const { number, hasQuit } of players) {
    if (hasQuit === (moves[number] !== undefined)) before.push([hasQuit ? "enter" : "leave", number]);
  }
  return { before, inputs: players.map(({ number }) => moves[number] ?? NO_INPUT), changes: {} };
}
