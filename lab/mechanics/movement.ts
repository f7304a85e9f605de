/** Experiments on time and on running. */
import { speedOf } from "../../components/player.ts";
import { scriptState } from "../../components/views.ts";
import { RUN, WALK } from "../../systems/player/controls.ts";
import type { Lab } from "../lab.ts";
import type { Move } from "../moves.ts";
import { addDummy, type Experiment, RANGE_SIZE, rounded, thenUndo } from "./rig.ts";

/** Scripts give their delays in counts of this clock. */
const CLOCK_HZ = 120;
const MOST_TICS = 5000;
const FAR_PAST_THE_CAP = 1000;

/** A move of 1 adds half a map unit a tic. */
const MOVES_PER_UNIT = 2;

/** One tic on a treadmill: the player keeps their speed, and never meets a wall. */
function stride(lab: Lab, move: Move): number {
  lab.player.x = lab.player.y = RANGE_SIZE / 2;
  return speedOf(lab.play(1, move).player);
}

/** Leaves the player at that speed. */
function steadySpeed(lab: Lab, move: Move): number {
  lab.player.velocityX = lab.player.velocityY = 0;
  let last = -1, speed = 0;
  for (let tic = 0; tic < MOST_TICS && speed !== last; tic++) [last, speed] = [speed, stride(lab, move)];
  return speed;
}

/** The speed that one tic gives a player at rest, when nothing takes any away. */
function push(lab: Lab, move: Move): number {
  lab.player.velocityX = lab.player.velocityY = 0;
  const speed = stride(lab.switchOff("friction"), move);
  lab.switchOn("friction");
  return speed;
}

export const ticRate: Experiment = (lab) => {
  const { id } = addDummy(lab, { ahead: 4096 }), { frameClock } = scriptState(lab.world), tics = 100;
  const before = frameClock[id];
  lab.play(tics);
  const counts = (frameClock[id] - before) / tics, rate = CLOCK_HZ / counts;
  return {
    summary: rate,
    figures: [
      { what: "counts of the 120 Hz clock in a tic", measured: counts, published: 4 },
      { what: "tics a second", measured: rate, published: 30 },
    ],
  };
};

export const thrust: Experiment = (lab) => {
  const trial = thenUndo(lab);
  const measure = (move: Move, prepare?: () => void): number | null =>
    trial(() => {
      prepare?.();
      return rounded(MOVES_PER_UNIT * push(lab, move), 0);
    });
  const summary = {
    walk: measure({ forward: WALK }),
    run: measure({ forward: RUN }),
    cap: measure({ forward: FAR_PAST_THE_CAP }),
    sideCap: measure({ strafe: FAR_PAST_THE_CAP }),
    air: measure({ forward: RUN }, () => lab.play(6, { jump: true })),
    steroids: measure({ forward: RUN }, () => lab.arm().play(2, { steroids: true })),
  };
  return {
    summary,
    figures: [
      { what: "walking", measured: summary.walk, published: 40 },
      { what: "running", measured: summary.run, published: 80 },
      { what: "cap, forward", measured: summary.cap, published: 90 },
      { what: "cap, sideways", measured: summary.sideCap, published: 90 },
      { what: "running, in the air", measured: summary.air, published: 80 },
      { what: "running, on steroids", measured: summary.steroids, published: 160 },
    ],
  };
};

export const friction: Experiment = (lab) => {
  const oneThrust = push(lab, { forward: RUN }), speeds = [steadySpeed(lab, { forward: RUN })];
  do speeds.push(stride(lab, {})); while (speeds.at(-1)! > speeds[0] / 2 && speeds.length < MOST_TICS);
  const factor = rounded(speeds[1] / speeds[0], 3);
  return {
    summary: factor,
    figures: [
      { what: "share of speed kept each tic", measured: factor, published: 0.812 },
      { what: "a steady run, in thrusts", measured: rounded(speeds[0] / oneThrust, 2), published: 4.31 },
      { what: "tics to under half speed", measured: speeds.length - 1, published: 4 },
    ],
  };
};

export const runSpeed: Experiment = (lab) => {
  const [walking, running] = [WALK, RUN].map((forward) => rounded(steadySpeed(lab, { forward }), 1));
  return {
    summary: running,
    figures: [
      { what: "walking, map units a tic", measured: walking, published: 86.3 },
      { what: "running, map units a tic", measured: running, published: 172.5 },
    ],
  };
};

export const strafeRunning: Experiment = (lab) => {
  const straight = steadySpeed(lab, { forward: RUN });
  const [keyboard, capped] = [RUN, 2 * RUN].map((strafe) =>
    rounded(steadySpeed(lab, { forward: RUN, strafe }) / straight, 2)
  );
  return {
    summary: keyboard,
    figures: [
      { what: "times a forward run", measured: keyboard, published: 1.41 },
      { what: "with the side move at its cap", measured: capped, published: 1.51 },
    ],
  };
};
