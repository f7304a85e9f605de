/** The levels, in order. */
import type { TUNES } from "../audio/tunes.ts";
import type { Plan } from "../mapping/plan.ts";
import { dryDock, theCistern } from "./arenas.ts";
import { gullRock } from "./gull_rock.ts";
import { landingQuay } from "./landing_quay.ts";
import { lastTram } from "./last_tram.ts";
import { pumpHouse } from "./pump_house.ts";
import { theLight } from "./the_light.ts";

interface Level {
  readonly file: string;
  readonly title: string;
  /** Minutes and seconds. */
  readonly par: string;
  readonly music: keyof typeof TUNES;
  readonly draw: () => Plan;
}

export const EPISODE: readonly Level[] = [
  { file: "QUAY.MAP", title: "LANDING QUAY", par: "04:00", music: "LOWTIDE.MID", draw: landingQuay },
  { file: "PUMPS.MAP", title: "PUMP HOUSE", par: "04:30", music: "BILGE.MID", draw: pumpHouse },
  { file: "TRAM.MAP", title: "LAST TRAM", par: "04:30", music: "LASTTRAM.MID", draw: lastTram },
  { file: "ROCK.MAP", title: "GULL ROCK", par: "04:00", music: "BILGE.MID", draw: gullRock },
  { file: "LIGHT.MAP", title: "THE LIGHT", par: "04:30", music: "THELIGHT.MID", draw: theLight },
];

export const ARENAS: readonly Level[] = [
  { file: "DRYDOCK.MAP", title: "DRY DOCK", par: "00:00", music: "LASTTRAM.MID", draw: dryDock },
  { file: "CISTERN.MAP", title: "THE CISTERN", par: "00:00", music: "THELIGHT.MID", draw: theCistern },
];
