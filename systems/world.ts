import type { EntityState } from "../components/entities.ts";
import type { EventLog } from "../components/events.ts";
import type { Program } from "../con/program.ts";
import type { Settings } from "../con/settings.ts";
import type { Report } from "../engine/formats/files.ts";
import type { BehaviourTables } from "./behaviour.ts";
import type { GameData } from "./game_data.ts";
import type { GameOptions } from "./options.ts";
import type { Probe } from "./probe.ts";
import type { Profile } from "./profile.ts";
import type { Scripts } from "./scripts/run.ts";

/** One level being played: the state in the buffer, and the rules that it is played by. It is also a bitECS world. */
export interface World extends EntityState {
  readonly data: GameData;
  /** The map that the level started from. The name is "" if none was given. */
  readonly map: { readonly name: string; readonly hash: number };
  readonly profile: Profile;
  readonly program: Program;
  /** The figures of the scripts' `gamestartup` line. */
  readonly settings: Settings;
  readonly options: GameOptions;
  readonly multiplayer: boolean;
  readonly coop: boolean;
  readonly deathmatch: boolean;
  /** Not 0 for each tile that counts as an enemy. */
  readonly enemyTiles: Uint8Array;
  readonly behaviours: BehaviourTables;
  readonly scripts: Scripts;
  readonly events: EventLog;
  readonly report: Report;
  readonly reported: Set<string>;
  /** Set while a laboratory has the world. */
  probe: Probe | undefined;
}
