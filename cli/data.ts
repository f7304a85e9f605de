/** Mounts the paths given with --data. */
import { join } from "node:path";
import { ARCHIVE_ENTRY_LIMIT, createFiles, type FileContent, type Files, layerFiles } from "../engine/formats/files.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { mountFile, mountTree } from "../engine/formats/mount.ts";
import { isOnDisk, onDisk, readDiskFile } from "./disk.ts";

/** How many levels of subfolders are looked into. It also ends a loop of links. */
const FOLDER_DEPTH_LIMIT = 4;

function isFolder(entry: Deno.DirEntry, path: string): boolean {
  return entry.isDirectory || (entry.isSymlink && isOnDisk(`${path}/`));
}

/** Lists a folder. No file is opened until it is read. */
export function listFolder(root: string, depthLimit: number = FOLDER_DEPTH_LIMIT): Files {
  const found: [string, FileContent][] = [];
  let entryCount = 0;
  function visit(folder: string, depth: number): void {
    const entries = onDisk(join(root, folder), (path) => [...Deno.readDirSync(path)]);
    if ((entryCount += entries.length) > ARCHIVE_ENTRY_LIMIT) {
      throw new InputError(
        root,
        `it holds more than ${ARCHIVE_ENTRY_LIMIT} files and folders; name the game's own folder`,
      );
    }
    for (const entry of entries.sort((a, b) => a.name < b.name ? -1 : 1)) {
      if (entry.name.startsWith(".")) continue;
      const name = join(folder, entry.name);
      if (!isFolder(entry, join(root, name))) found.push([name, () => readDiskFile(join(root, name))]);
      else if (depth < depthLimit) visit(name, depth + 1);
    }
  }
  visit("", 0);
  return createFiles(found);
}

/** Mounts a folder, a GRP, a ZIP or one loose file. */
export function mountPath(path: string): Files {
  const { isDirectory } = onDisk(path, Deno.statSync);
  return isDirectory ? mountTree(listFolder(path), path) : mountFile(readDiskFile(path), path);
}

/** Later paths win. */
export function mountPaths(paths: readonly string[]): Files {
  return layerFiles(paths.map(mountPath));
}
