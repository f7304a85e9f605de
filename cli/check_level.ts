/** Checks a map against the game's rules, by starting its level: each rule reports its own faults. */
import { MAX_STARTS } from "../components/game.ts";
import { NO_INPUT } from "../components/input.ts";
import { compileScripts, ENTRY_SCRIPT } from "../con/compile.ts";
import { packTiles } from "../engine/formats/art.ts";
import { createFiles, type Report } from "../engine/formats/files.ts";
import type { BuildMap } from "../engine/formats/map_schema.ts";
import { COLOR_COUNT, loadPalette, PALETTE_FILE, writePalette } from "../engine/formats/palette.ts";
import { createWorld } from "../systems/create_world.ts";
import type { GameData } from "../systems/game_data.ts";
import { type GameOptions, Skill } from "../systems/options.ts";
import { step } from "../systems/step.ts";
import { Tile } from "../systems/tiles.ts";

/** No fault depends on art or scripts, so a map can be checked with none at hand. */
function createBlankData(): GameData {
  const black = (rows: number): Uint8Array => new Uint8Array(rows * COLOR_COUNT);
  const files = createFiles([
    [ENTRY_SCRIPT, new TextEncoder().encode("nullop")],
    [PALETTE_FILE, writePalette({ colors: black(3), shadeCount: 1, shades: black(1), blend: black(COLOR_COUNT) })],
  ]);
  return { files, tiles: packTiles([]), palette: loadPalette(files), program: compileScripts(files) };
}

/** `map` has been repaired. */
export function checkLevel(map: BuildMap, name: string, report: Report): void {
  const games: Partial<GameOptions>[] = [{ mode: "single" }];
  // Start markers count only in the modes that they are for.
  if (map.sprite.tile.filter((tile) => tile === Tile.Player).length >= MAX_STARTS) {
    games.push({ mode: "coop", players: 2 }, { mode: "dukematch", players: 2 });
  }
  const data = createBlankData(), faults = new Set<string>();
  for (const game of games) {
    // Every sprite appears at the hardest skill.
    const world = createWorld(data, map, { ...game, skill: Skill.Hardest }, { report: (fault) => faults.add(fault) });
    // Vehicles look for their track in the first tic.
    step(world, world.players.map(() => NO_INPUT));
  }
  for (const fault of faults) report(`${name}: ${fault}`);
}
