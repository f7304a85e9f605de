/** Experiments on guns: when they hit, how hard, how straight, and what they aim at. */
import { Status } from "../../components/status.ts";
import { angleDelta, cos, FULL_TURN, QUARTER_TURN, sin } from "../../engine/math/angle.ts";
import { launchedState } from "../../systems/projectiles/launching.ts";
import type { Entity } from "../entity.ts";
import type { Lab } from "../lab.ts";
import type { LogEntry, LogKind } from "../log.ts";
import type { Where } from "../places.ts";
import { addDummy, type Experiment, lastThatHolds, rounded, sampleRange, thenUndo, type Value } from "./rig.ts";

const GUNS = ["Pistol", "Shotgun", "Chaingun"] as const;
type Gun = typeof GUNS[number];

/** Near enough that every pellet lands. */
const POINT_BLANK: Where = { ahead: 1200 };
const BURST_TICS = 12;
const PELLETS = 7;
const LISTS = Array.from({ length: Status.StandIn + 1 }, (_, status) => status);

/** Gives a function that runs `act`, undoes it, and gives what was logged. */
function watcher(lab: Lab, ...kinds: LogKind[]): (act: () => unknown) => LogEntry[] {
  const trial = thenUndo(lab);
  return (act) =>
    trial(() => {
      const log = lab.log(...kinds);
      act();
      return log.stop();
    });
}

const burst = (lab: Lab, gun: Gun) => (): Lab => lab.arm(gun).play(BURST_TICS, { fire: true });

export const hitscan: Experiment = (lab) => {
  const speed = (): number[] => {
    const rocket = lab.shoot("Rocket")!, from = rocket.x;
    lab.play(1);
    return [rocket.speed, rocket.x - from];
  };
  const [rocketSpeed, rocketTravel] = thenUndo(lab)(speed);
  addDummy(lab, { ahead: 4096 });
  const watch = watcher(lab, "shot", "deposit");
  const [pistol, shotgun, chaingun] = GUNS.map((gun) => {
    const log = watch(burst(lab, gun)), deposit = log.find(({ kind }) => kind === "deposit");
    return deposit
      ? deposit.tic - log.find(({ kind, target }) => kind === "shot" && target === deposit.target)!.tic
      : null;
  });
  const deposits = lab.log("deposit"), spark = lab.shoot("Bullet");
  const sparkShare = spark && deposits.length > 0 ? rounded(spark.health / deposits[0].amount!, 2) : null;
  return {
    summary: { pistol, shotgun, chaingun, rocketSpeed, rocketTravel },
    figures: [
      { what: "pistol, tics from shot to hit", measured: pistol, published: 0 },
      { what: "shotgun, tics from shot to hit", measured: shotgun, published: 0 },
      { what: "chaingun, tics from shot to hit", measured: chaingun, published: 0 },
      { what: "share of the damage that the spark carries", measured: sparkShare, published: 1 },
      { what: "a rocket's speed", measured: rocketSpeed, published: 644 },
      { what: "map units that a rocket covers in a tic", measured: rocketTravel },
    ],
  };
};

export const bulletDamage: Experiment = (lab) => {
  const dummy = addDummy(lab, POINT_BLANK), watch = watcher(lab, "deposit");
  const damageOf = (act: () => unknown): Value => sampleRange(() => watch(act).map(({ amount }) => amount!));
  const [pistol, shotgun, chaingun] = GUNS.map((gun) => damageOf(burst(lab, gun)));
  const monster = damageOf(() => lab.shoot("Pellet", {}, dummy)) as number[] | null;
  return {
    summary: { pistol, shotgun, chaingun },
    figures: [
      { what: "pistol", measured: pistol, published: [6, 11] },
      { what: "shotgun, each pellet", measured: shotgun, published: [10, 15] },
      { what: "pellets", measured: watch(burst(lab, "Shotgun")).length, published: PELLETS },
      { what: "chaingun", measured: chaingun, published: [9, 14] },
      { what: "random part of a monster's shot", measured: monster && monster[1] - monster[0], published: 0 },
    ],
  };
};

export const pendingDamage: Experiment = (lab) => {
  const dummy = addDummy(lab, POINT_BLANK), { pending } = lab.world.damage, start = pending[dummy.id];
  const watch = watcher(lab, "deposit", "damage");
  /** Health lost, less what the deposits that count came to. */
  const shortfall = (act: () => unknown, counts: (entry: LogEntry) => boolean = () => true): number => {
    const log = watch(() => (act(), lab.play(2))).filter(({ target }) => target === dummy.id);
    const total = (entries: LogEntry[]): number => entries.reduce((sum, { amount }) => sum + amount!, 0);
    return total(log.filter(({ kind }) => kind === "damage")) -
      total(log.filter((entry) => entry.kind === "deposit" && counts(entry)));
  };
  const oneHit = shortfall(() => lab.shoot("Bullet"));
  const manyHits = shortfall(() => Array.from({ length: PELLETS }, () => lab.shoot("Pellet")));
  const blast = shortfall(() => {
    lab.compile("actor 0 1 hitradius 1024 50 60 70 80 killit enda").shoot("Bullet");
    lab.spawn(0, { ...POINT_BLANK, right: 256 });
  }, ({ cause }) => cause !== "Bullet");
  return {
    summary: { start, oneHit, manyHits, blast },
    figures: [
      { what: "at rest", measured: start, published: -1 },
      { what: "health lost less the damage of one hit", measured: oneHit, published: -1 },
      { what: "less the sum of seven hits", measured: manyHits, published: -1 },
      { what: "less a blast alone, when it follows a hit", measured: blast, published: 0 },
    ],
  };
};

export const shotSpread: Experiment = (lab) => {
  const spreadOf = (act: () => unknown, facing: number = 0): Value => {
    const watch = watcher(lab, "shot");
    return sampleRange(() => watch(act).map(({ angle }) => angleDelta(facing, angle!)));
  };
  const volley = (shot: string, from?: Entity) => (): unknown =>
    Array.from({ length: 32 }, () => lab.shoot(shot, {}, from));
  const pistol = spreadOf(volley("Bullet")), dummy = addDummy(lab, { ahead: 4096, angle: QUARTER_TURN });
  const monster = spreadOf(volley("Pellet", dummy), QUARTER_TURN);
  const [aimedPistol, shotgun, chaingun] = ["Bullet", "Pellet", "ChaingunBullet"].map((shot) => spreadOf(volley(shot)));
  return {
    summary: { pistol, aimedPistol, shotgun, chaingun, monster },
    figures: [
      { what: "shotgun, of 2,048 to a turn", measured: shotgun, published: [-15, 16] },
      { what: "chaingun", measured: chaingun, published: [-15, 16] },
      { what: "pistol, with no target", measured: pistol, published: [-15, 16] },
      { what: "pistol, with a target", measured: aimedPistol, published: [0, 0] },
      { what: "a monster", measured: monster, published: [-31, 32] },
    ],
  };
};

/** A rocket remembers what autoaim chose for it. */
function autoaimChoice(lab: Lab): number {
  const rocket = lab.shoot("Rocket")!, target = launchedState(lab.world).target[rocket.id];
  rocket.delete();
  return target;
}

export const autoaim: Experiment = (lab) => {
  const trial = thenUndo(lab);
  const locksOn = (where: Where): boolean => trial(() => addDummy(lab, where).id === autoaimChoice(lab));
  const [left, right] = [-1, 1].map((side) =>
    lastThatHolds(0, QUARTER_TURN, (angle) => locksOn({ ahead: cos(angle), right: side * sin(angle) }))
  );
  const nearest = lastThatHolds(0, 4096, (ahead) => !locksOn({ ahead }));
  const degrees = rounded(360 * right / FULL_TURN, 1);

  // One dummy on each list, struck off as they are chosen. They stand in a line, in an order that is not the answer.
  const dummies = new Map(
    LISTS.map((list) => [addDummy(lab, { ahead: 2048 + 512 * ((list * 5) % LISTS.length) }, list).id, list]),
  );
  const lists: number[] = [];
  for (let id = autoaimChoice(lab); dummies.has(id); id = autoaimChoice(lab)) {
    lists.push(dummies.get(id)!);
    lab.entity(id).delete();
  }
  return {
    summary: { left, right, degrees, nearest, lists },
    figures: [
      { what: "reach to the left, of 2,048 to a turn", measured: left, published: 48 },
      { what: "reach to the right", measured: right, published: 48 },
      { what: "in degrees", measured: degrees, published: 8.4 },
      { what: "only beyond", measured: nearest, published: 512 },
      { what: "lists, in order", measured: lists, published: [10, 13, 1, 2] },
    ],
  };
};
