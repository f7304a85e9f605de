/** The built-in game is made by code. What that code made is kept in the user's cache folder until the code changes. */
import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Files } from "../engine/formats/files.ts";
import { readGrp, writeGrp } from "../engine/formats/grp.ts";
import { warn } from "./command.ts";
import { listFolder } from "./data.ts";

/** The folders that the built-in game's bytes follow from. */
const SOURCE_FOLDERS = ["content", "engine"];
const ENTRY_PREFIX = "built-in-";

function cacheFolder(): string {
  const usual = Deno.build.os === "darwin" ? join(homedir(), "Library", "Caches") : join(homedir(), ".cache");
  return join(Deno.env.get("XDG_CACHE_HOME") || Deno.env.get("LOCALAPPDATA") || usual, "nextsector");
}

function fingerprintSource(): string {
  const hash = createHash("sha256");
  for (const folder of SOURCE_FOLDERS) {
    const source = listFolder(fileURLToPath(new URL(`../${folder}`, import.meta.url)));
    for (const name of source.names()) hash.update(name).update(source.read(name));
  }
  return hash.digest("hex").slice(0, 16);
}

/** A missing or damaged entry is simply made again. */
function readEntry(path: string): Files | undefined {
  try {
    return readGrp(Deno.readFileSync(path), path);
  } catch {
    return undefined;
  }
}

/** Renaming puts the entry in place whole, even with two servers starting at once. */
function replaceEntries(folder: string, name: string, bytes: Uint8Array): void {
  Deno.mkdirSync(folder, { recursive: true });
  const draft = Deno.makeTempFileSync({ dir: folder });
  Deno.writeFileSync(draft, bytes);
  for (const old of [...Deno.readDirSync(folder)]) {
    if (old.name.startsWith(ENTRY_PREFIX)) Deno.removeSync(join(folder, old.name));
  }
  Deno.renameSync(draft, join(folder, name));
}

export async function cachedBuiltInFiles(): Promise<Files> {
  const folder = cacheFolder(), name = `${ENTRY_PREFIX}${fingerprintSource()}.grp`;
  const cached = readEntry(join(folder, name));
  if (cached) return cached;
  const files = (await import("../content/mod.ts")).builtInFiles();
  const archive = writeGrp(files.names().map((file) => [file, files.read(file)]));
  try {
    replaceEntries(folder, name, archive);
  } catch (error) {
    warn(`${folder}: the built-in game could not be cached, so each start builds it (${(error as Error).message})`);
  }
  return readGrp(archive, name);
}
