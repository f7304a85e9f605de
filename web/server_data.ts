/** Fetches the game's data. Maps come one at a time, since a folder may hold hundreds. */
import { createFiles, type Files, type Report } from "../engine/formats/files.ts";
import { InputError } from "../engine/formats/input_error.ts";
import type { BuildMap } from "../engine/formats/map_schema.ts";
import { type GameData, loadGameData, loadMap } from "../systems/game_data.ts";
import { type Catalogue, Route } from "./protocol.ts";

async function download(route: string, what: string): Promise<Response> {
  const response = await fetch(route).catch(() => {
    throw new InputError(what, "the server does not answer; start `deno task play` again and reload");
  });
  if (!response.ok) throw new InputError(what, await response.text());
  return response;
}

async function downloadFiles(names: readonly string[]): Promise<Files> {
  return createFiles(
    await Promise.all(names.map(async (name) => {
      const response = await download(`${Route.File}?${new URLSearchParams({ name })}`, name);
      return [name, new Uint8Array(await response.arrayBuffer())] as const;
    })),
  );
}

export async function fetchCatalogue(): Promise<Catalogue> {
  return (await download(Route.Catalogue, "the list of files")).json();
}

export async function fetchGameData(catalogue: Catalogue, report: Report): Promise<GameData> {
  return loadGameData(await downloadFiles(catalogue.gameFiles), report);
}

/** `name` is one of the catalogue's. */
export async function fetchMap(name: string, report: Report): Promise<BuildMap> {
  return loadMap({ files: await downloadFiles([name]) }, name, report);
}
