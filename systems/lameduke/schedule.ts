/** Everything that happens in one of LameDuke's tics. It has no weapons and no monsters. */
import { advanceClock } from "../clock.ts";
import { turn } from "../player/turning.ts";
import { pitchView } from "../player/view.ts";
import { movePlanes } from "../sectors/plane_motion.ts";
import { phase, pipeline, playerStep, type System, When } from "../system.ts";
import { useDoors } from "./doors.ts";
import { beginStride, walk } from "./walking.ts";

export const LAMEDUKE_SCHEDULE: readonly System[] = Object.freeze([
  phase("clock", advanceClock, When.Always),
  pipeline("players", [
    playerStep("stride", beginStride),
    playerStep("turn", turn),
    playerStep("walk", walk),
    playerStep("pitch", pitchView),
    playerStep("use", useDoors),
  ]),
  phase("doors and lifts", movePlanes),
]);
