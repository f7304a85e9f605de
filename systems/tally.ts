/** The figures that are shown when a level ends. */
import { NOMINAL_SECOND } from "../components/game.ts";
import type { Player } from "../components/player.ts";
import { findLevel, type LevelInfo } from "../con/program.ts";
import { baseName, normalName } from "../engine/formats/files.ts";
import { DEFAULT_OPTIONS, Skill } from "./options.ts";
import type { World } from "./world.ts";

interface Score {
  readonly kills: number;
  readonly secrets: number;
  /** By victim. A player's own place holds their suicides. */
  readonly fragsOf: readonly number[];
  /** Frags less suicides. */
  readonly frags: number;
  readonly deaths: number;
}

interface Tally {
  /** The scripts' entry, with the title and the par and designer's times. A user's map has none. */
  readonly level?: LevelInfo;
  /** As the original counts them, 26 tics to one, which is what par times are set against. */
  readonly seconds: number;
  /** Of all players together, as is `secrets`. */
  readonly kills: number;
  /** Absent at the hardest skill, where monsters come back and the original gives no count. */
  readonly enemiesLeft?: number;
  readonly secrets: number;
  readonly secretsMissed: number;
  readonly players: readonly Score[];
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** A user's map plays in the place of one of the campaign's, so there only its name tells them apart. */
function levelOf({ program, options: { episode, level }, map }: World): LevelInfo | undefined {
  const entry = findLevel(program, episode, level);
  if (entry === undefined || episode !== DEFAULT_OPTIONS.episode || level !== DEFAULT_OPTIONS.level) return entry;
  const stem = (file: string): string => normalName(baseName(file)).replace(/\.MAP$/, "");
  return stem(entry.file) === stem(map.name) ? entry : undefined;
}

function scoreOf(players: readonly Player[], player: Player): Score {
  const fragsBetween = (killer: Player, victim: Player): number =>
    killer === victim ? killer.suicides : killer.fragsOf[victim.number];
  return {
    kills: player.kills,
    secrets: player.secrets,
    fragsOf: players.map((victim) => fragsBetween(player, victim)),
    frags: player.frags - player.suicides,
    deaths: sum(players.map((killer) => fragsBetween(killer, player))),
  };
}

/** It may be asked at any time in a level. */
export function tallyOf(world: World): Tally {
  const { game, options } = world, players = world.players.map((player) => scoreOf(world.players, player));
  const kills = sum(players.map((score) => score.kills)), secrets = sum(players.map((score) => score.secrets));
  return {
    level: levelOf(world),
    seconds: Math.floor(world.players[0].playedTics / NOMINAL_SECOND),
    kills,
    enemiesLeft: options.skill < Skill.Hardest ? Math.max(game.enemyCount - kills, 0) : undefined,
    secrets,
    secretsMissed: Math.max(game.secretCount - secrets, 0),
    players,
  };
}
