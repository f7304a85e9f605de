/** What a match is played by: the host's rules, and the data that they need. */
import { MAX_PLAYERS } from "../../../components/player.ts";
import { InputError } from "../../../engine/formats/input_error.ts";
import { fields, list, text, whole } from "./fields.ts";

const MATCH_MODES = ["coop", "deathmatch"] as const;

export interface Rules {
  readonly mode: typeof MATCH_MODES[number];
  /** As for `startLevel`: a number from 1, or a map's name. */
  readonly level: number | string;
  readonly skill: number;
  readonly seats: number;
  /** Each ends a round of deathmatch; 0 is no limit. */
  readonly fragLimit: number;
  readonly minutes: number;
}

export const DEFAULT_RULES: Rules = {
  mode: "coop",
  level: 1,
  skill: 2,
  seats: MAX_PLAYERS,
  fragLimit: 20,
  minutes: 10,
};

/** The hash of each file that a match depends on. */
export type Manifest = readonly (readonly [file: string, hash: number])[];

export interface Setup {
  readonly rules: Rules;
  readonly manifest: Manifest;
}

export function checkRules(value: unknown): Rules {
  const { mode, level, skill, seats, fragLimit, minutes } = fields(value, "rules");
  const known = MATCH_MODES.find((name) => name === mode);
  if (known === undefined) throw new InputError("mode", `it must be ${MATCH_MODES.join(" or ")}`);
  return {
    mode: known,
    level: typeof level === "string" ? text(level, "level") : whole(level, "level", 1, 999),
    skill: whole(skill, "skill", 1, 4),
    seats: whole(seats, "seats", 2, MAX_PLAYERS),
    fragLimit: whole(fragLimit, "the frag limit", 0, 999),
    minutes: whole(minutes, "minutes", 0, 999),
  };
}

export function checkSetup(value: unknown): Setup {
  const { rules, manifest } = fields(value, "setup");
  const rows = list(manifest, "manifest").map((row) => list(row, "a row of the manifest"));
  return {
    rules: checkRules(rules),
    manifest: rows.map(([file, hash]) => [text(file, "a file's name"), whole(hash, "a hash")]),
  };
}
