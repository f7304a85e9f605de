/** Which data a match depends on, and whether two peers have the same. */
import { normalName } from "../../../engine/formats/files.ts";
import { hashBytes } from "../../../engine/formats/hash.ts";
import { InputError } from "../../../engine/formats/input_error.ts";
import { findMap, type GameData } from "../../game_data.ts";
import { hashTiles } from "../../saves/summary.ts";
import type { Manifest, Rules } from "../protocol/setup.ts";

/** Art may differ in its pixels, which the simulation never reads. */
const TILE_SIZES = "the tiles' sizes in the ART files";

/** The mounted maps that a match can come to. */
export function mapsOfMatch({ files, program: { levels } }: GameData, { mode, level }: Rules): string[] {
  const first = typeof level === "number" ? levels[level - 1] : undefined;
  const played = levels.filter((entry) => mode === "coop" ? entry.volume === first?.volume : entry === first);
  const names = typeof level === "string" ? [level] : played.map(({ file }) => file);
  return names.flatMap((name) => findMap(files, name) ?? []);
}

export function manifestOf(data: GameData, rules: Rules): Manifest {
  const maps = mapsOfMatch(data, rules).map((name) => [name, data.files.read(name)] as const);
  const files = [...data.program.sources, ...maps].map(([name, bytes]) =>
    [normalName(name), hashBytes(bytes)] as const
  );
  return [...files, [TILE_SIZES, hashTiles(data.tiles)]];
}

/** Throws an InputError that names the first file that differs. */
export function compareManifests(own: Manifest, hosts: Manifest): void {
  const ownHashes = new Map(own), hostHashes = new Map(hosts);
  for (const [file, hash] of hosts) {
    if (!ownHashes.has(file)) throw new InputError(file, "the host has this file, and it is not mounted here");
    if (ownHashes.get(file) !== hash) throw new InputError(file, "yours differs from the host's");
  }
  const extra = own.find(([file]) => !hostHashes.has(file));
  if (extra) throw new InputError(extra[0], "the host does not have this file");
}
