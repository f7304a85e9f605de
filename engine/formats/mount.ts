/** Turns what people really have (a store's folder, a download, one map) into game files. */
import { isGrp, isZip, wrongKind } from "./file_kind.ts";
import { baseName, createFiles, FILE_SIZE_LIMIT, type Files, layerFiles } from "./files.ts";
import { readGrp } from "./grp.ts";
import { InputError } from "./input_error.ts";
import { type Allowance, readZip } from "./zip.ts";

const MAIN_ARCHIVE = "DUKE3D.GRP";
/** The shareware download keeps its GRP in a .SHR file, which is a ZIP. */
const INNER_ARCHIVE = /^[^/]*\.(GRP|SHR)$/;
export const ARCHIVE_NAME = /\.(grp|zip|shr|pk3)$/i;
const ARCHIVE_NESTING_LIMIT = 4;
/** What archivers and file managers leave behind. */
const LITTER = /(^|\/)(__MACOSX\/|\.)/;

/** Where in a mounted path the work is. */
interface Nesting {
  readonly depth: number;
  readonly allowance: Allowance;
}

const outermost = (): Nesting => ({ depth: 0, allowance: { bytes: FILE_SIZE_LIMIT } });

const folderOf = (name: string): string => name.slice(0, name.lastIndexOf("/") + 1);

/** The folder of the main archive if there is one, or else the deepest folder that holds everything. */
function findRoot(names: readonly string[]): string {
  const mains = names.filter((name) => baseName(name) === MAIN_ARCHIVE).sort((a, b) => a.length - b.length);
  if (mains.length > 0) return folderOf(mains[0]);
  let root = folderOf(names[0] ?? "");
  while (!names.every((name) => name.startsWith(root))) root = folderOf(root.slice(0, -1));
  return root;
}

/**
 * Mounts the contents of a folder or ZIP: its archives, with its loose files over them. Add-ons that lie beside the
 * main archive stay out, since each would replace the game's scripts.
 */
export function mountTree(tree: Files, source: string, nesting: Nesting = outermost()): Files {
  const names = tree.names().filter((name) => !LITTER.test(name));
  const root = findRoot(names);
  // What lies outside the root keeps its whole name, and wins.
  const inside = names.filter((name) => name.startsWith(root)),
    outside = names.filter((name) => !name.startsWith(root));
  const loose = createFiles([
    ...inside.map((name) => [name.slice(root.length), () => tree.read(name)] as const),
    ...outside.map((name) => [name, () => tree.read(name)] as const),
  ]);
  // A script may still name a file by its whole path.
  const unlisted: Files = { ...tree, names: () => [] };
  const archives = loose.has(MAIN_ARCHIVE) ? [MAIN_ARCHIVE] : loose.names().filter((name) => INNER_ARCHIVE.test(name));
  const deeper = { ...nesting, depth: nesting.depth + 1 };
  const inner = archives.sort().map((name) => mountFile(loose.read(name), `${source}/${name}`, deeper));
  return layerFiles([unlisted, ...inner, loose]);
}

/** Mounts a GRP or a ZIP as its contents, and any other file as itself. */
export function mountFile(bytes: Uint8Array, source: string, nesting: Nesting = outermost()): Files {
  if (nesting.depth > ARCHIVE_NESTING_LIMIT) {
    throw new InputError(source, `archives are nested more than ${ARCHIVE_NESTING_LIMIT} deep`);
  }
  if (isGrp(bytes)) return readGrp(bytes, source);
  if (isZip(bytes) && !/\.(map|art|dat|con)$/i.test(source)) {
    return mountTree(readZip(bytes, source, nesting.allowance), source, nesting);
  }
  if (ARCHIVE_NAME.test(source)) {
    throw new InputError(source, wrongKind(bytes, "a GRP or ZIP archive", "the signature is missing"));
  }
  return createFiles([[baseName(source), bytes]]);
}
