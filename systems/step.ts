/** Running the schedule. */
import { type Input, NO_INPUT } from "../components/input.ts";
import type { Player } from "../components/player.ts";
import { NONE } from "../engine/formats/columns.ts";
import { int16, int8 } from "../engine/math/fixed.ts";
import { END_TURN } from "./player/turn.ts";
import { SCHEDULE } from "./schedule.ts";
import { type Phase, type Step, When } from "./system.ts";
import type { World } from "./world.ts";

/** Plays one tic, with an input for each player in order. A player who is given none does nothing. */
export function step(world: World, inputs: readonly Input[] = []): void {
  const { players } = world;
  world.events.clear();
  for (let number = 0; number < players.length; number++) receive(players[number], inputs[number] ?? NO_INPUT);
  for (const system of SCHEDULE) {
    if (system.kind === "phase" && isDue(world, system)) system.run(world);
    else if (system.kind === "pipeline") { for (const player of players) takeTurn(world, player, system.steps); }
  }
}

/** With the widths of the original's packet. */
function receive(player: Player, input: Input): void {
  player.turnInput = int8(input.turn);
  player.pitchInput = int8(input.pitch);
  player.pushX = int16(input.pushX);
  player.pushY = int16(input.pushY);
  player.buttons = input.buttons;
}

function isDue({ game }: World, { when }: Phase): boolean {
  return when === When.EvenTic ? (game.tic & 1) === 0 : when === When.Always || !game.paused;
}

function takeTurn(world: World, player: Player, steps: readonly Step[]): void {
  let ended = false;
  for (const { when, run } of steps) {
    const met = world.game.paused
      ? When.Always
      : ended
      ? When.Unpaused
      : player.crane !== NONE
      ? When.InTurn
      : When.OnFoot;
    if (when <= met && run(world, player) === END_TURN) ended = true;
  }
}
