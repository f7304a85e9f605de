/** The `build` command. */
import { createHash } from "node:crypto";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { InputError } from "../engine/formats/input_error.ts";
import { type Catalogue, CATALOGUE_PATH } from "../web/protocol.ts";
import { parseCommandLine, warn } from "./command.ts";
import { mountPaths } from "./data.ts";
import { isOnDisk, onDisk, writeDiskFile } from "./disk.ts";
import { cachedBuiltInFiles } from "./game_files.ts";
import { catalogueData } from "./play_data.ts";
import { pageFiles } from "./play_page.ts";
import { trackProgress } from "./progress.ts";

const DATA_FOLDER = "data";
/** The names that change from build to build. */
const CHUNK_NAME = /-[A-Z0-9]{8}\.(js|css)(\.map)?$/;
const DATA_NAME = /^[0-9a-f]{16}\.bin$/;

export const HELP = `\
Usage: nextsector build [OPTIONS]

Writes the page and the built-in game as a static site, which works from any host and any folder of it.
Whatever is mounted with --data becomes part of the site.

  --out FOLDER  dist by default. It must be new, empty or an earlier build.`;

function namesIn(folder: string): string[] {
  return isOnDisk(folder) ? onDisk(folder, (path) => [...Deno.readDirSync(path)].map(({ name }) => name)) : [];
}

function checkFolder(folder: string): void {
  const names = namesIn(folder).filter((name) => !name.startsWith("."));
  if (names.length === 0 || (names.includes(CATALOGUE_PATH) && names.includes(DATA_FOLDER))) return;
  throw new InputError(folder, "it holds other files than an earlier build; choose another folder with --out");
}

/** Data is named by its contents, so that no cache on the way can mix two builds. */
async function makeSite(paths: readonly string[]): Promise<Map<string, Uint8Array>> {
  const mounted = mountPaths(paths), [site, builtIn] = await Promise.all([pageFiles(), cachedBuiltInFiles()]);
  const progress = trackProgress((done) => `Packing the site: ${done} files so far`);
  const layers = catalogueData(builtIn, mounted, (_, read) => {
    progress(site.size);
    const bytes = read(), path = `${DATA_FOLDER}/${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.bin`;
    site.set(path, gzipSync(bytes));
    return path;
  });
  const catalogue: Catalogue = { ...layers, isGzipped: true };
  return site.set(CATALOGUE_PATH, new TextEncoder().encode(JSON.stringify(catalogue)));
}

/** An earlier build may have held data that is no longer meant to be published. */
function removeLeftovers(folder: string, site: ReadonlyMap<string, Uint8Array>): void {
  const data = namesIn(join(folder, DATA_FOLDER)).filter((name) => DATA_NAME.test(name));
  const made = [
    ...namesIn(folder).filter((name) => CHUNK_NAME.test(name)),
    ...data.map((name) => `${DATA_FOLDER}/${name}`),
  ];
  for (const path of made) if (!site.has(path)) onDisk(join(folder, path), Deno.removeSync);
}

export async function run(args: string[]): Promise<void> {
  const { values: { out, data } } = parseCommandLine("build", args, { out: { type: "string", default: "dist" } });
  checkFolder(out);
  const site = await makeSite(data);
  onDisk(join(out, DATA_FOLDER), (path) => Deno.mkdirSync(path, { recursive: true }));
  for (const [path, bytes] of site) writeDiskFile(join(out, path), bytes);
  removeLeftovers(out, site);
  if (data.length > 0) warn("the site holds the mounted data; publish it only if you may pass that data on");
  const megabytes = [...site.values()].reduce((sum, bytes) => sum + bytes.length, 0) / 1e6;
  console.log(`${out}: ${site.size} files, ${megabytes.toFixed(1)} MB`);
}
