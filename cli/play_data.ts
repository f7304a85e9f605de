/** What the page may have of the mounted data: the files that the game loads, and maps. Nothing else in a folder. */
import { type Files, normalName } from "../engine/formats/files.ts";
import { findMap, loadGameData, overBuiltIn } from "../systems/game_data.ts";
import { type Catalogue, Route } from "../web/protocol.ts";
import { warn } from "./command.ts";
import type { Resource, Site } from "./play_site.ts";

const isMapName = (name: string): boolean => name.endsWith(".MAP");

/** Loads the data as the page will, so that a fault shows at the prompt, and learns which files that takes. */
export function offerData(builtIn: Files, mounted: Files): Site {
  const files = overBuiltIn(builtIn, mounted), used = new Map<string, Uint8Array>();
  const { program } = loadGameData({
    ...files,
    read(name: string): Uint8Array {
      const bytes = files.read(name);
      used.set(normalName(name), bytes);
      return bytes;
    },
  }, warn);

  const levelMaps = program.levels.flatMap(({ file }) => findMap(files, file) ?? []).map(normalName);
  const maps = [...new Set([...files.names().filter(isMapName), ...levelMaps])].sort();
  const catalogue: Catalogue = {
    gameFiles: [...used.keys()],
    maps,
    mountedMaps: maps.filter((name) => mounted.has(name)),
  };
  function readFile(parameters: URLSearchParams): Uint8Array | undefined {
    const name = parameters.get("name") ?? "";
    return maps.includes(name) ? files.read(name) : used.get(name);
  }
  return new Map<string, Resource>([
    [Route.Catalogue, { type: "application/json", read: () => JSON.stringify(catalogue) }],
    [Route.File, { type: "application/octet-stream", read: readFile }],
  ]);
}
