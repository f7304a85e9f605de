/** The built-in game is made by code, which takes seconds. Each file is made at most once for a version of that code. */
import { createFiles, type Files } from "../engine/formats/files.ts";
import { Shelf } from "./play_shelf.ts";

export async function cachedBuiltInFiles(): Promise<Files> {
  const files = (await import("../content/mod.ts")).builtInFiles();
  const shelf = new Shelf("built-in", ["content/", "engine/", "deno.json"]);
  return createFiles(files.names().map((name) => [name, () => shelf.read(name) ?? shelf.keep(name, files.read(name))]));
}
