/** One game, ready to play: the built-in files, under the host's mounts, under those that the player has added. */
import { isArtName } from "../../engine/formats/art.ts";
import { type Files, layerFiles, type Report } from "../../engine/formats/files.ts";
import type { BuildMap } from "../../engine/formats/map_schema.ts";
import { TIMBRE_FILE } from "../../engine/formats/timbres.ts";
import { findMap, type GameData, loadGameData, loadMap, overBuiltIn } from "../../systems/game_data.ts";
import type { World } from "../../systems/world.ts";
import { Itinerary } from "../itinerary.ts";
import type { Progress } from "../notices.ts";
import type { Depot } from "./depot.ts";

export class Library {
  readonly itinerary: Itinerary;
  readonly hasBuiltInArt: boolean;
  private sounds: Promise<void> | undefined;

  /** Throws an InputError if these files make no game. `report` hears of what is left out, such as a bad ART file. */
  static async open(depot: Depot, added: readonly Files[], report: Report, progress: Progress): Promise<Library> {
    const own = layerFiles(added), mounted = layerFiles([depot.mounted, own]);
    const files = overBuiltIn(depot.builtIn, mounted);
    const wanted = depot.neededAtOnce.filter((name) => files.has(name) && !own.has(name));
    await depot.fetch(wanted, (share) => progress("Loading the game", share));
    return new Library(depot, own, mounted, loadGameData(files, report));
  }

  private constructor(
    private readonly depot: Depot,
    private readonly own: Files,
    mounted: Files,
    readonly data: GameData,
  ) {
    const { files, program } = data;
    const mapsOf = (layer: Files): string[] => layer.names().filter((name) => name.endsWith(".MAP")).sort();
    const levelMaps = program.levels.flatMap(({ file }) => findMap(files, file) ?? []);
    this.itinerary = new Itinerary(program.levels, [...mapsOf(files), ...levelMaps], mapsOf(mounted));
    this.hasBuiltInArt = !mounted.names().some(isArtName);
  }

  /** A map with no song of its own has the first level's. */
  songOf({ options: { episode, level } }: World): string | undefined {
    const { levelMusic } = this.data.program;
    return levelMusic[episode]?.[level] ?? levelMusic[0]?.[0];
  }

  /** The demos among the data. */
  get demoNames(): string[] {
    return this.data.files.names().filter((name) => name.endsWith(".DMO")).sort();
  }

  async read(name: string): Promise<Uint8Array> {
    await this.fetch([name]);
    return this.data.files.read(name);
  }

  /** Makes files of `data` readable. */
  fetch(names: readonly string[]): Promise<void> {
    return this.depot.fetch(names.filter((name) => !this.own.has(name)));
  }

  async fetchMap(name: string, report: Report): Promise<BuildMap> {
    await this.fetch([findMap(this.data.files, name) ?? name]);
    return loadMap(this.data, name, report);
  }

  /** Every sound and song. Play need not wait for them. */
  fetchSounds(): Promise<void> {
    const { sounds, levelMusic, themeMusic } = this.data.program;
    const names = [TIMBRE_FILE, ...themeMusic, ...levelMusic.flat(), ...sounds.map((sound) => sound?.file)];
    return this.sounds ??= this.fetch(names.filter((name) => name !== undefined));
  }
}
