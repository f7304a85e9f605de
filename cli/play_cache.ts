/** The built-in game is made by code. What that code made is kept in the user's cache folder until the code changes. */
import { createHash } from "node:crypto";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createFiles, type Files } from "../engine/formats/files.ts";
import { readGrp, writeGrp } from "../engine/formats/grp.ts";
import { warn } from "./command.ts";
import { listFolder } from "./data.ts";

/** The folders that the built-in game's bytes follow from. */
const SOURCE_FOLDERS = ["content", "engine"];
const FOLDER_PREFIX = "built-in-";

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

/** An entry is a GRP of one file, so that a truncated one is noticed. A missing or damaged one is made again. */
function readEntry(path: string, name: string): Uint8Array | undefined {
  try {
    return readGrp(Deno.readFileSync(path), path).read(name);
  } catch {
    return undefined;
  }
}

/** Renaming puts an entry in place whole, even with two programs at work. What older source made is dropped. */
function writeEntry(path: string, name: string, bytes: Uint8Array): void {
  const folder = dirname(path), root = dirname(folder);
  Deno.mkdirSync(folder, { recursive: true });
  const draft = Deno.makeTempFileSync({ dir: folder });
  Deno.writeFileSync(draft, writeGrp([[name, bytes]]));
  Deno.renameSync(draft, path);
  for (const { name: other } of [...Deno.readDirSync(root)]) {
    if (other.startsWith(FOLDER_PREFIX) && other !== basename(folder)) {
      Deno.removeSync(join(root, other), { recursive: true });
    }
  }
}

/** `builtInFiles`, with each file made at most once for each version of the source. */
export async function cachedBuiltInFiles(): Promise<Files> {
  const files = (await import("../content/mod.ts")).builtInFiles();
  const folder = join(cacheFolder(), `${FOLDER_PREFIX}${fingerprintSource()}`);
  let isWritable = true;
  function make(path: string, name: string): Uint8Array {
    const bytes = files.read(name);
    try {
      if (isWritable) writeEntry(path, name, bytes);
    } catch (error) {
      isWritable = false;
      warn(`${folder}: the built-in game cannot be cached, so each start makes it anew (${(error as Error).message})`);
    }
    return bytes;
  }
  return createFiles(
    files.names().map((name) => {
      const path = join(folder, `${name}.grp`);
      return [name, () => readEntry(path, name) ?? make(path, name)];
    }),
  );
}
