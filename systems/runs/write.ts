/** The fields that every writer of runs needs. */
import type { Input } from "../../components/input.ts";
import { DEFAULT_OPTIONS, type GameOptions, isArmedAtLaunch } from "../options.ts";
import { PLACE_NAMES, RUN_OPTION_NAMES, RUN_VERSION } from "./run.ts";

/** What the original's runs lack is left out unless it is needed. */
export function headerFields(map: string, options: GameOptions, tics: number, carry: boolean): object {
  const place = PLACE_NAMES.filter((name) => options[name] !== DEFAULT_OPTIONS[name]);
  return {
    version: RUN_VERSION,
    map,
    tics,
    ...Object.fromEntries([...RUN_OPTION_NAMES, ...place].map((name) => [name, options[name]])),
    ...options.armed !== isArmedAtLaunch(options) && { armed: options.armed },
    ...carry && { carry },
  };
}

export function inputFields(inputs: readonly Input[]): number[][] {
  return inputs.map(({ turn, pitch, pushX, pushY, buttons }) => [turn, pitch, pushX, pushY, buttons]);
}
