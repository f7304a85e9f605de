/** The levels, in order. */
import type { TUNES } from "../audio/tunes.ts";
import type { Plan } from "../mapping/plan.ts";
import { landingQuay } from "./landing_quay.ts";

export interface Level {
  readonly file: string;
  readonly title: string;
  /** Minutes and seconds. */
  readonly par: string;
  readonly music: keyof typeof TUNES;
  readonly draw: () => Plan;
}

export const EPISODE: readonly Level[] = [
  { file: "QUAY.MAP", title: "LANDING QUAY", par: "03:00", music: "LOWTIDE.MID", draw: landingQuay },
];

export const ARENAS: readonly Level[] = [];
