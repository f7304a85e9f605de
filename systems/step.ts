/** Running the schedule. */
import { type Input, NO_INPUT } from "../components/input.ts";
import type { Player } from "../components/player.ts";
import { NONE } from "../engine/formats/columns.ts";
import { int16, int8 } from "../engine/math/fixed.ts";
import { END_TURN, type Phase, type Step, type System, When } from "./system.ts";
import type { World } from "./world.ts";

/** Plays one tic, with an input for each player in order. A player who is given none does nothing. */
export function step(world: World, inputs: readonly Input[] = []): void {
  // The caller may have moved walls by writing their columns.
  world.workspace.mapIndex.refresh(world);
  stepUntouched(world, inputs);
}

/** The same, for a world whose walls only the rules have moved. */
export function stepUntouched(world: World, inputs: readonly Input[]): void {
  if (world.probe) world.probe.step(inputs);
  else runSchedule(world, world.profile.schedule, inputs);
}

export function runSchedule(world: World, schedule: readonly System[], inputs: readonly Input[]): void {
  beginTic(world, inputs);
  const { players } = world;
  for (let place = 0; place < schedule.length; place++) {
    const system = schedule[place];
    if (system.kind === "phase" && isDue(world, system)) system.run(world);
    else if (system.kind === "pipeline") {
      for (let number = 0; number < players.length; number++) takeTurn(world, players[number], system.steps);
    }
  }
}

/** The same tic as `runSchedule`, but it stops before each system and gives that system's name. */
export function* walkSchedule(
  world: World,
  schedule: readonly System[],
  inputs: readonly Input[],
): Generator<string, void> {
  beginTic(world, inputs);
  for (const system of schedule) {
    if (system.kind === "phase" && isDue(world, system)) {
      yield system.name;
      system.run(world);
    } else if (system.kind === "pipeline") {
      for (const player of world.players) yield* walkTurn(world, player, system.steps);
    }
  }
}

function beginTic({ events, players }: World, inputs: readonly Input[]): void {
  events.clear();
  for (let number = 0; number < players.length; number++) receive(players[number], inputs[number] ?? NO_INPUT);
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

/** The most that a step may ask and still run. */
function conditionMet({ game }: World, player: Player, ended: boolean): number {
  if (player.hasQuit) return NONE;
  if (game.paused) return When.Always;
  if (ended) return When.Unpaused;
  return player.crane !== NONE ? When.InTurn : When.OnFoot;
}

function takeTurn(world: World, player: Player, steps: readonly Step[]): void {
  let ended = false;
  for (let place = 0; place < steps.length; place++) {
    const { when, run } = steps[place];
    if (when <= conditionMet(world, player, ended) && run(world, player) === END_TURN) ended = true;
  }
}

function* walkTurn(world: World, player: Player, steps: readonly Step[]): Generator<string, void> {
  let ended = false;
  for (const { name, when, run } of steps) {
    if (when > conditionMet(world, player, ended)) continue;
    yield name;
    if (run(world, player) === END_TURN) ended = true;
  }
}
