/** The built-in game is made by code, which takes seconds. Each file is made at most once for a version of that code. */
import { isArtName } from "../engine/formats/art.ts";
import { createFiles, type Files } from "../engine/formats/files.ts";
import { Shelf } from "./play_shelf.ts";
import { announce } from "./progress.ts";

export async function cachedBuiltInFiles(): Promise<Files> {
  const files = (await import("../content/mod.ts")).builtInFiles();
  const shelf = new Shelf("built-in", ["content", "engine"]);
  function make(name: string): Uint8Array {
    if (isArtName(name)) announce("Painting the built-in game's art, which is kept for next time");
    return shelf.keep(name, files.read(name));
  }
  return createFiles(files.names().map((name) => [name, () => shelf.read(name) ?? make(name)]));
}
