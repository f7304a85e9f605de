/** The built-in game's data, and a bare room in which to try its things. */
import { Button, type Input, NO_INPUT, weaponButton } from "../../components/input.ts";
import { buildMap } from "../../content/mapping/build_map.ts";
import { DUSK, Plan, type Thing } from "../../content/mapping/plan.ts";
import { builtInFiles } from "../../content/mod.ts";
import { isFree } from "../../engine/geometry/sprite_lists.ts";
import { createWorld } from "../../systems/create_world.ts";
import { loadGameData } from "../../systems/game_data.ts";
import { applyOperation } from "../../systems/runs/operations.ts";
import { step } from "../../systems/step.ts";
import type { World } from "../../systems/world.ts";

/** A warning from a loader or the simulation fails the test. */
export function refuse(message: string): never {
  throw new Error(message);
}

export const data = loadGameData(builtInFiles(), refuse);

/** The player stands at the origin and faces east. Each thing's sprite is its place in the list. */
export function provingGround(...things: Thing[]) {
  const plan = new Plan(DUSK, [0, 0], "east");
  plan.room([-12, -12, 24, 12], {
    floor: 0,
    ceiling: 7,
    ground: "concrete",
    roof: "concrete",
    wall: "concrete",
    shade: 0,
  });
  for (const thing of things) plan.put({ angle: 1024, ...thing });
  return createWorld(data, buildMap(plan), { skill: 2 }, { report: refuse });
}

export function play(world: World, tics: number, input: Partial<Input> = {}, until = () => false) {
  for (let tic = 0; tic < tics && !until(); tic++) step(world, [{ ...NO_INPUT, ...input }]);
}

export function wield(world: World, weapon: number) {
  applyOperation(world, ["arm", 0]);
  play(world, 20);
  play(world, 1, { buttons: weaponButton(weapon) });
  play(world, 30);
}

/** Holds the trigger, and keeps the player alive meanwhile. */
export function fireUntil(world: World, tics: number, done: () => boolean) {
  play(world, tics, { buttons: Button.Fire }, () => {
    applyOperation(world, ["heal", 0]);
    return done();
  });
}

export const healthOf = (world: World) => world.sprite.strength[world.players[0].id];

export const liveTiles = (world: World) => [...world.sprite.tile].filter((_, id) => id < 4096 && !isFree(world, id));
