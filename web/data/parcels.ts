/** What a player hands over, sorted into things to mount, and recognised. It knows no DOM. */
import { isArtName } from "../../engine/formats/art.ts";
import { describeKind, isGrp, isZip } from "../../engine/formats/file_kind.ts";
import { baseName, createFiles, type Files, layerFiles } from "../../engine/formats/files.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { readMap } from "../../engine/formats/map.ts";
import { ARCHIVE_NAME, mountFile, mountTree } from "../../engine/formats/mount.ts";

export interface NamedBytes {
  /** A file of a folder has its path, from that folder's own name on. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** One row of the list of data: an archive, a folder, a map, or loose files that came together. */
export interface Parcel {
  readonly name: string;
  readonly isFolder: boolean;
  readonly files: readonly NamedBytes[];
}

const MAIN_ARCHIVE = "DUKE3D.GRP";

/** By the size of the main archive. It is only a label: an unknown release is mounted all the same. */
const RELEASES: ReadonlyMap<number, string> = new Map([
  [11_035_779, "Duke Nukem 3D shareware 1.3D"],
  [26_524_524, "Duke Nukem 3D 1.3D"],
  [44_348_015, "Duke Nukem 3D Plutonium Pak 1.4"],
  [44_356_548, "Duke Nukem 3D Atomic Edition 1.5 or World Tour"],
]);

const matches = (pattern: RegExp) => (name: string): boolean => pattern.test(name);

const CONTENTS: readonly (readonly [noun: string, test: (name: string) => boolean])[] = [
  ["map", matches(/\.MAP$/)],
  ["art file", isArtName],
  ["palette file", matches(/^(PALETTE|LOOKUP)\.DAT$/)],
  ["script", matches(/\.CON$/)],
  ["sound", matches(/\.(VOC|WAV)$/)],
  ["song", matches(/\.MID$/)],
  ["timbre bank", matches(/\.TMB$/)],
  ["film", matches(/\.ANM$/)],
  ["demo", matches(/\.DMO$/)],
];

const isMapName = matches(/\.map$/i);

function isArchive({ name, bytes }: NamedBytes): boolean {
  return !isMapName(name) && (ARCHIVE_NAME.test(name) || isGrp(bytes) || isZip(bytes));
}

function kindOf(file: NamedBytes): string {
  if (file.name.includes("/")) return `folder ${file.name.split("/")[0]}`;
  return isArchive(file) || isMapName(file.name) ? `file ${file.name}` : "loose";
}

/** A game goes under its add-ons, and loose files go over both. */
function rankOf({ isFolder, files }: Parcel): number {
  if (files.some(({ name }) => baseName(name).toUpperCase() === MAIN_ARCHIVE || /^3dduke/i.test(name))) return 0;
  return isFolder || isArchive(files[0]) ? 1 : 2;
}

/** In the order to mount them. */
export function sortIntoParcels(files: readonly NamedBytes[]): Parcel[] {
  const byName = files.toSorted((one, other) => one.name.localeCompare(other.name));
  return [...Map.groupBy(byName, kindOf).values()].map((group): Parcel => {
    const isFolder = group[0].name.includes("/");
    const name = isFolder ? group[0].name.split("/")[0] : group.map(({ name }) => name).join(", ");
    return { name, isFolder, files: group };
  }).sort((one, other) => rankOf(one) - rankOf(other));
}

export function mountParcel({ name, isFolder, files }: Parcel): Files {
  if (isFolder) return mountTree(createFiles(files.map(({ name, bytes }) => [name, bytes])), name);
  return layerFiles(files.map((file) => mountFile(file.bytes, file.name)));
}

/** Says what a parcel holds. Throws an InputError if that is nothing of a game's, or if it is a map that is unusable. */
export function recognise(parcel: Parcel, mounted: Files): string {
  const names = mounted.names(), [first] = parcel.files;
  if (!parcel.isFolder && isMapName(first.name)) {
    return `A map of ${readMap(first.bytes, first.name).sectorCount} sectors`;
  }
  const contents = CONTENTS.flatMap(([noun, test]) => {
    const count = names.filter(test).length;
    return count === 0 ? [] : `${count} ${noun}${count === 1 ? "" : "s"}`;
  }).join(", ");
  if (contents === "") {
    const kind = parcel.isFolder || isArchive(first) ? undefined : describeKind(first.bytes);
    const reason = kind ? `this is ${kind}` : "it holds no map, art, script or sound";
    throw new InputError(parcel.name, `${reason}; add a GRP, a ZIP, a MAP or the game's folder`);
  }
  const main = mounted.has(MAIN_ARCHIVE) ? mounted.read(MAIN_ARCHIVE) : first.bytes;
  const release = isGrp(main) ? RELEASES.get(main.length) : undefined;
  return release ? `${release}: ${contents}` : contents;
}
