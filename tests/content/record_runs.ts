/**
 * Plays each level with the autopilot and writes its inputs to content/runs/. Run it after changing a level, a script
 * or a rule: `deno run --allow-write tests/content/record_runs.ts [MAP]...`
 */
import { EPISODE } from "../../content/levels/mod.ts";
import { builtInFiles } from "../../content/mod.ts";
import { createWorld } from "../../systems/create_world.ts";
import { loadGameData, loadMap } from "../../systems/game_data.ts";
import { RUN_OPTION_NAMES, RUN_VERSION } from "../../systems/runs/run.ts";
import { Autopilot, Stranded } from "./autopilot.ts";
import { ROUTES } from "./routes.ts";

const NORMAL_SKILL = 2;
const SIDESTEPS = [14, 11, 17, 9, 20, 13, 8, 16, 12, 24];

const data = loadGameData(builtInFiles(), console.warn);

function attempt(map: string, sidestep: number) {
  const world = createWorld(data, loadMap(data, map, console.warn), { skill: NORMAL_SKILL });
  const pilot = new Autopilot(world, sidestep), [player] = world.players;
  ROUTES[map](pilot);
  if (!pilot.finished) throw new Stranded("the route ended before the level did");
  const options = Object.fromEntries(RUN_OPTION_NAMES.map((name) => [name, world.options[name]]));
  const lines = [
    { version: RUN_VERSION, map, tics: pilot.inputs.length, ...options },
    {},
    ...pilot.inputs.map(({ turn, pitch, pushX, pushY, buttons }) => ({
      input: [[turn, pitch, pushX, pushY, buttons]],
    })),
  ];
  const path = new URL(`../../content/runs/${map.toLowerCase().replace(".map", ".jsonl")}`, import.meta.url);
  Deno.writeTextFileSync(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  console.log(`${map}: ${pilot.inputs.length} tics, ${player.kills} kills, health ${world.sprite.strength[player.id]}`);
}

for (const map of Deno.args.length > 0 ? Deno.args : EPISODE.map(({ file }) => file)) {
  const finished = SIDESTEPS.some((sidestep) => {
    try {
      attempt(map, sidestep);
      return true;
    } catch (error) {
      if (!(error instanceof Stranded)) throw error;
      console.log(`${map}: ${error.message}`);
      return false;
    }
  });
  if (!finished) Deno.exitCode = 1;
}
