import { InputError } from "../engine/formats/input_error.ts";
import { createWorld, type WorldContext } from "./create_world.ts";
import { type GameData, loadMap } from "./game_data.ts";
import { type GameOptions, withoutUndefined } from "./options.ts";
import type { World } from "./world.ts";

/** Starts a level of the scripts' campaign by its number, from 1 and on through the episodes, or a map by its name. */
export function startLevel(
  data: GameData,
  level: number | string = 1,
  options: Partial<GameOptions> = {},
  context: WorldContext = {},
): World {
  const report = context.report ?? console.warn;
  const start = (file: string, place: Partial<GameOptions>): World =>
    createWorld(data, loadMap(data, file, report), { ...place, ...withoutUndefined(options) }, {
      ...context,
      mapName: file,
      report: (message) => report(`${file}: ${message}`),
    });
  if (typeof level === "string") return start(level, {});
  const { levels } = data.program;
  const entry = levels[level - 1];
  if (entry === undefined) throw new InputError(`level ${level}`, `the scripts define levels 1 to ${levels.length}`);
  return start(entry.file, { episode: entry.volume, level: entry.level });
}
