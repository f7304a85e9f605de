/** The pipe bomb's blast. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { distance3d } from "../../engine/math/distance.ts";
import { bombState } from "../../systems/actors/bomb_state.ts";
import { Tile } from "../../systems/tiles.ts";
import { addDummy, type Experiment, lastThatHolds, RANGE_SIZE, sampleRange, thenUndo } from "./rig.ts";

const FUSE_TICS = 3;
const DUMMIES_PER_BLAST = 32;
const BOMB_X = 2048;
const FARTHEST = RANGE_SIZE - 2 * BOMB_X;

export const pipeBombBlast: Experiment = (lab) => {
  const trial = thenUndo(lab.switchOff("waking", "players", "player bodies"));
  /** Map units from the dummies' feet up to the bomb. */
  let height = 0;
  /** The health that one bomb takes from each dummy that it reaches, of some that stand at one distance. */
  const losses = (distance: number, count: number = 1, status: number = Status.Actor): number[] =>
    trial(() => {
      const dummies = Array.from({ length: count }, () => addDummy(lab, { x: BOMB_X + distance }, status));
      const full = dummies[0].health, bomb = lab.spawn("PipeBomb", { x: BOMB_X });
      setStatus(lab.world, bomb.id, Status.Actor);
      bombState(lab.world).triggered[bomb.id] = 1;
      const stop = lab.observe({ blasted: () => void (height = (dummies[0].z - bomb.z) >> 4) });
      lab.play(FUSE_TICS + 1);
      stop();
      // Until something hits it, an actor's cause of damage is its own tile.
      return dummies.filter(({ id }) => lab.world.damage.cause[id] !== Tile.PigCop).map(({ health }) => full - health);
    });

  const reach = lastThatHolds(0, FARTHEST, (distance) => losses(distance).length > 0);
  if (reach === FARTHEST) {
    return {
      summary: { inner: null, middle: null, outer: null },
      figures: [{ what: "too wide to measure", measured: null }],
    };
  }
  const radius = distance3d(reach + 1, 0, height);
  const thirds = [1, 3, 5].map((sixths) => Math.round(reach * sixths / 6));
  const [inner, middle, outer] = thirds.map((distance) => sampleRange(() => losses(distance, DUMMIES_PER_BLAST)));
  const asleep = sampleRange(() => thirds.flatMap((distance) => losses(distance, 4, Status.Asleep)));
  return {
    summary: { inner, middle, outer },
    figures: [
      { what: "radius, by the game's rough distance", measured: radius, published: 2500 },
      { what: "reach along an axis, in map units", measured: reach },
      { what: "inner third", measured: inner, published: [105, 139] },
      { what: "middle third", measured: middle, published: [70, 104] },
      { what: "outer third", measured: outer, published: [35, 69] },
      { what: "a sleeping monster, in any third", measured: asleep, published: [139, 139] },
    ],
  };
};
