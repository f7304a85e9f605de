/** Which map to play first, and which after it. */
import type { Game } from "../components/game.ts";
import type { LevelInfo } from "../con/program.ts";
import { baseName, createFiles, type Files, normalName } from "../engine/formats/files.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { findMap } from "../systems/game_data.ts";
import type { Catalogue } from "./protocol.ts";

export interface Stop {
  /** The map's name in the catalogue. */
  readonly file: string;
  readonly title: string;
  /** Absent for a map that is no part of the scripts' campaign. */
  readonly level?: LevelInfo;
  /** The URL parameter that starts here. */
  readonly parameter: readonly [name: "level" | "map", value: string];
}

export class Itinerary {
  /** Names only. */
  private readonly maps: Files;
  private readonly mounted: readonly string[];

  constructor(private readonly levels: readonly LevelInfo[], catalogue: Pick<Catalogue, "maps" | "mountedMaps">) {
    this.maps = createFiles(catalogue.maps.map((name) => [name, new Uint8Array()]));
    this.mounted = catalogue.mountedMaps;
  }

  /** By `?map=` or `?level=`. With neither: the first level, unless the user mounted other maps and not that one. */
  first(parameters: URLSearchParams): Stop {
    const map = parameters.get("map"), level = parameters.get("level");
    if (map !== null) return this.byName(map);
    if (level !== null) return this.byNumber(level);
    const playable = this.campaign(), fallback = this.mounted[0] ?? playable[0]?.file ?? this.maps.names()[0];
    if (fallback === undefined) throw new InputError("--data", "the mounted data holds no map");
    return playable.find(({ file }) => this.mounted.includes(file)) ?? this.byName(fallback);
  }

  /** The stop that follows a finished one, and whether it is in the same episode, so that the player keeps their gear. */
  after(stop: Stop, game: Pick<Game, "nextLevel" | "episodeFinished">): { stop: Stop; isSameEpisode: boolean } {
    if (stop.level === undefined) {
      const next = this.mounted[(this.mounted.indexOf(stop.file) + 1) % this.mounted.length] ?? stop.file;
      return { stop: this.byName(next), isSameEpisode: false };
    }
    const { volume } = stop.level, playable = this.campaign();
    const next = game.episodeFinished || game.nextLevel === 0
      ? undefined
      : playable.find(({ level }) => level?.volume === volume && level.level === game.nextLevel);
    if (next) return { stop: next, isSameEpisode: true };
    return { stop: playable.find(({ level }) => level!.volume > volume) ?? playable[0], isSameEpisode: false };
  }

  private find(name: string): string | undefined {
    const found = findMap(this.maps, name);
    return found && normalName(found);
  }

  /** The levels whose maps are there. */
  private campaign(): Stop[] {
    return this.levels.flatMap((level, index): Stop[] => {
      const file = this.find(level.file);
      return file === undefined ? [] : [{ file, title: level.title, level, parameter: ["level", `${index + 1}`] }];
    });
  }

  private byName(name: string): Stop {
    const file = this.find(name);
    if (file === undefined) throw new InputError(name || "?map=", "no map of this name is in the mounted data");
    return this.campaign().find((stop) => stop.file === file) ??
      { file, title: baseName(file).replace(/\.MAP$/, ""), parameter: ["map", file.toLowerCase()] };
  }

  private byNumber(text: string): Stop {
    const level = /^\d+$/.test(text) ? this.levels[Number(text) - 1] : undefined;
    if (level === undefined) throw new InputError(`?level=${text}`, `the levels are 1 to ${this.levels.length}`);
    const stop = this.campaign().find((stop) => stop.level === level);
    if (stop === undefined) throw new InputError(level.file, `the map of level ${text} is not in the mounted data`);
    return stop;
  }
}
