/** Fetches the game's data. Maps come one at a time, since a folder may hold hundreds. */
import { createFiles, type Report } from "../engine/formats/files.ts";
import { InputError } from "../engine/formats/input_error.ts";
import type { BuildMap } from "../engine/formats/map_schema.ts";
import { readZip } from "../engine/formats/zip.ts";
import { type GameData, loadGameData, loadMap } from "../systems/game_data.ts";
import { type Catalogue, Route } from "./protocol.ts";

async function download(route: string, what: string): Promise<Response> {
  const response = await fetch(route).catch(() => {
    throw new InputError(what, "the server does not answer; start `deno task play` again and reload");
  });
  if (!response.ok) throw new InputError(what, await response.text());
  return response;
}

async function downloadBytes(route: string, what: string): Promise<Uint8Array> {
  return new Uint8Array(await (await download(route, what)).arrayBuffer());
}

export async function fetchCatalogue(): Promise<Catalogue> {
  return (await download(Route.Catalogue, "the list of maps")).json();
}

export async function fetchGameData(report: Report): Promise<GameData> {
  return loadGameData(readZip(await downloadBytes(Route.GameFiles, "the game's data"), "game.zip"), report);
}

/** `name` is one of the catalogue's. */
export async function fetchMap(name: string, report: Report): Promise<BuildMap> {
  const bytes = await downloadBytes(`${Route.Map}?${new URLSearchParams({ name })}`, name);
  return loadMap({ files: createFiles([[name, bytes]]) }, name, report);
}
