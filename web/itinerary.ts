/** Which maps can be played, and which follows which. */
import type { Game } from "../components/game.ts";
import type { LevelInfo } from "../con/program.ts";
import { baseName, createFiles, type Files, normalName } from "../engine/formats/files.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { findMap } from "../systems/game_data.ts";
import { tallyOf } from "../systems/tally.ts";
import type { World } from "../systems/world.ts";

export interface Stop {
  /** The map's mounted name. */
  readonly file: string;
  readonly title: string;
  /** Absent for a map that is no part of the scripts' campaign. */
  readonly level?: LevelInfo;
}

const userMap = (file: string): Stop => ({ file, title: baseName(file).replace(/\.MAP$/i, "") });

/** Where a world is, though its map may no longer be mounted. */
export function stopOf(world: World): Stop {
  const { level } = tallyOf(world), file = world.map.name;
  return level ? { file: file || level.file, title: level.title, level } : userMap(file);
}

export class Itinerary {
  /** The levels whose maps are there. */
  readonly campaign: readonly Stop[];
  /** The mounted maps that are no level. */
  readonly userMaps: readonly Stop[];
  /** Names only. */
  private readonly maps: Files;

  constructor(private readonly levels: readonly LevelInfo[], maps: readonly string[], mountedMaps: readonly string[]) {
    this.maps = createFiles(maps.map((name) => [name, new Uint8Array()]));
    this.campaign = levels.flatMap((level) => {
      const file = this.find(level.file);
      return file === undefined ? [] : { file, title: level.title, level };
    });
    this.userMaps = mountedMaps.filter((name) => !this.campaign.some(({ file }) => file === name)).map(userMap);
  }

  /** What `?map=` or `?level=` names. */
  named(parameters: URLSearchParams): Stop | undefined {
    const map = parameters.get("map"), level = parameters.get("level");
    return map !== null ? this.byName(map) : level !== null ? this.byNumber(level) : undefined;
  }

  /** Both count from 0. With no `level`, the first of the episode that is there. */
  at(episode: number, level?: number): Stop | undefined {
    return this.campaign.find((stop) =>
      stop.level!.volume === episode && (level ?? stop.level!.level) === stop.level!.level
    );
  }

  /** What follows a finished level. Nothing follows a user's map, or the end of an episode. */
  after({ level }: Stop, game: Pick<Game, "nextLevel" | "episodeFinished">): Stop | undefined {
    return !level || game.episodeFinished || game.nextLevel === 0 ? undefined : this.at(level.volume, game.nextLevel);
  }

  byName(name: string): Stop {
    const file = this.find(name);
    if (file === undefined) throw new InputError(name || "?map=", "no map of this name is in the mounted data");
    return this.campaign.find((stop) => stop.file === file) ?? userMap(file);
  }

  private find(name: string): string | undefined {
    const found = findMap(this.maps, name);
    return found && normalName(found);
  }

  private byNumber(text: string): Stop {
    const level = /^\d+$/.test(text) ? this.levels[Number(text) - 1] : undefined;
    if (level === undefined) throw new InputError(`?level=${text}`, `the levels are 1 to ${this.levels.length}`);
    const stop = this.campaign.find((stop) => stop.level === level);
    if (stop === undefined) throw new InputError(level.file, `the map of level ${text} is not in the mounted data`);
    return stop;
  }
}
