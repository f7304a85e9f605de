/** One player's way through the levels: a world at a time, replaced when it is finished or the player has died. */
import { Outcome } from "../components/game.ts";
import type { Report } from "../engine/formats/files.ts";
import type { BuildMap } from "../engine/formats/map_schema.ts";
import { createWorld } from "../systems/create_world.ts";
import type { GameData } from "../systems/game_data.ts";
import type { World } from "../systems/world.ts";
import type { Itinerary, Stop } from "./itinerary.ts";

export interface SessionSetup {
  readonly data: GameData;
  readonly itinerary: Itinerary;
  readonly skill: number;
  readonly report: Report;
  fetchMap(name: string, report: Report): Promise<BuildMap>;
}

export class Session {
  readonly world: World;

  static async start(setup: SessionSetup, stop: Stop, previous?: World): Promise<Session> {
    return new Session(setup, stop, await setup.fetchMap(stop.file, setup.report), previous);
  }

  private constructor(
    private readonly setup: SessionSetup,
    readonly stop: Stop,
    private readonly map: BuildMap,
    previous: World | undefined,
  ) {
    const { data, skill, report } = setup,
      place = stop.level && { episode: stop.level.volume, level: stop.level.level };
    this.world = createWorld(data, map, { skill, ...place }, { report, previous });
  }

  get isOver(): boolean {
    return this.world.game.outcome !== Outcome.Playing;
  }

  get isFinished(): boolean {
    return this.world.game.outcome === Outcome.LevelFinished;
  }

  /** Once this one is over: the next level, or after a death this one again, with nothing but the pistol. */
  async next(): Promise<Session> {
    const { setup, world } = this;
    if (this.isFinished) {
      const { stop, isSameEpisode } = setup.itinerary.after(this.stop, world.game);
      return await Session.start(setup, stop, isSameEpisode ? world : undefined);
    }
    const again = new Session(setup, this.stop, this.map, undefined);
    again.world.game.returnLevel = world.game.returnLevel;
    return again;
  }
}
