/** Up the cliff from the beach, through a wall of rock, and into the foundry where the machines are made. */
import {
  beams,
  block,
  castShadow,
  ceilingLamps,
  crates,
  glazed,
  landmark,
  lightPools,
  opening,
  pillars,
  ramp,
  sea,
  stairs,
} from "../mapping/architecture.ts";
import {
  beacon,
  breach,
  chasingLights,
  door,
  lever,
  lift,
  lockedDoor,
  pass,
  SECRET,
  slidingDoors,
  tripwire,
  WADING,
} from "../mapping/mechanisms.ts";
import { EMBER, type Look, Plan } from "../mapping/plan.ts";
import { bevelled, type Point, polygon, type Rect, round } from "../mapping/shapes.ts";
import {
  ambience,
  ambush,
  enemies,
  hang,
  pickups,
  playerStarts,
  props,
  railing,
  reinforcements,
} from "../mapping/things.ts";

const SHORE: Look = { floor: 0, ceiling: 9, ground: "sand", roof: "sky", wall: "greyRock", shade: 2 };
const CAVE: Look = { floor: 6, ceiling: 10, ground: "dirt", roof: "brownRock", wall: "brownRock", shade: 11 };
const FOUNDRY: Look = { floor: 6, ceiling: 15, ground: "darkConcrete", roof: "darkPlate", wall: "millFront", shade: 8 };
const SHOP: Look = {
  floor: 6,
  ceiling: 9.5,
  ground: "darkConcrete",
  roof: "darkPlate",
  wall: "amberStripWall",
  shade: 9,
};

function beach(plan: Plan): void {
  sea(plan, [-60, -8, 70, 60], -0.5, 9, 5);
  landmark(
    plan,
    polygon(-24, 9, -27, -6, -24, -20, 32, -20, 33, -4, 29, 11, 20, 13, -14, 13),
    2.5,
    "grass",
    "greyRock",
  );
  landmark(
    plan,
    polygon(-22, -3, -15, -9, -4, -11, 3, -9.5, 12, -12, 26, -9, 31, -12, 31, -24, -25, -24),
    5.5,
    "grass",
    "seaCliff",
  );
  landmark(
    plan,
    polygon(-25, -14, -14, -13, -5, -14.5, 6, -14, 14, -17, 25, -15, 32, -19, 30, -35, -25, -35),
    9,
    "grass",
    "greyRock",
  );
  for (const [x, y, top] of [[6, -18.5, 17], [10.5, -19, 15]]) {
    landmark(plan, round([x, y], 1.125), top, "darkConcrete", "redBrick");
  }
  props(plan, { tree: [[-20, 0], [-8, -12.5], [26, -5], [15, -13.5]] });
  plan.room(polygon(-16, 14, -18, 4, -12, -5, -2, -8, 10, -8, 22, -8, 22, -3, 25, 5, 22, 14, 12, 18, -6, 19), SHORE);

  const rocks = [[polygon(-9, 5, -6, 3, -4, 6, -7, 8), 1.5], [polygon(9, 6, 12, 4, 15, 7, 11, 9), 2.25]] as const;
  for (const [rock, top] of rocks) castShadow(plan, rock, top);
  for (const [rock, top] of rocks) block(plan, rock, top, "greyRock", "greyRock");
  // A wrecked trawler.
  castShadow(plan, [-1, -4, 9, 0], 1.5);
  block(plan, polygon(-4, -2, -1, -4, 9, -4, 9, 0, -1, 0), 0.5, "decking", "hullPlate");
  block(plan, [5.5, -3.5, 8.5, -0.5], 2.75, "rustyPlate", "deckhouse", 2.25);
  plan.room(polygon(-14, 9, -10, 10, -9, 14, -14, 13), { ...SHORE, ...WADING, floor: -0.125 });
  props(plan, {
    boulder: [[17, 12], [-13, 1], [3, 16]],
    stump: [[-10, -2], [21, 3]],
    seaweed: [[-8.5, 12], [-13, 8]],
    buoy: [[8, 26]],
    brazier: [[4, -2]],
  });
  ambience(plan, "surf", [2, 15], 30);
  enemies(plan, "shellback", "west", [19, 0]);
  enemies(plan, "deckhand", "south", [-8, -3], [13, -5]);
  pickups(plan, { deckGun: [[2, 9]], shells: [[0, -2], [-14, 5]], riveter: [[2, -2]], bandages: [[20, 9]] });
}

function cliffPath(plan: Plan): void {
  const path = { ...SHORE, ceiling: 14, ground: "dirt", face: "greyRock", shade: 4 } as const;
  const first: Rect = [17, -22, 22, -8], second: Rect = [1, -27, 17, -22];
  plan.room(first, { ...path, ...ramp(first, "north", 0, 3) });
  plan.room(polygon(17, -22, 17, -27, 20, -30, 26, -29, 27, -24, 22, -22), { ...path, floor: 3, ground: "grass" });
  plan.room(second, { ...path, ...ramp(second, "west", 3, 6) });
  plan.room(polygon(1, -22, -3, -17, -12, -16, -19, -21, -20, -31, -14, -37, -4, -37, 1, -32), {
    ...path,
    floor: 6,
    ground: "grass",
  });
  plan.patch(polygon(1, -27, 1, -22, -9, -24, -11, -37, -7, -37, -6, -28), { ground: "dirt" });
  crates(plan, 6, "armyCrate", [-15, -24, 2, 2, 1], [-4, -34, 2, 1, 1]);
  props(plan, { tree: [[24, -27], [-16, -30], [-6, -19]], boulder: [[-12, -18]], fuelDrum: [[-13, -33]] });
  hang(plan, "dangerSign", 1.4, 1.6, [-6, -37, "south"]);
  enemies(plan, "deckhand", "south", [21, -26], [-14, -28], [-5, -32]);
  enemies(plan, "skipjack", "east", [-8, -22], [-12, -31]);
  reinforcements(plan, "foreman", [-10, -28]);
  pickups(plan, { rivets: [[24, -24.5]], depthCharges: [[-14, -23]], bandages: [[-17, -22]], lifeVest: [[-18, -27]] });
  breach(plan, [-10, -38, -8, -37], 6, [-9, -37, "south"], [-10.6, -36.4]);
}

function cave(plan: Plan): void {
  plan.room(
    polygon(-11, -38, -7, -38, -5, -44, -1, -47, 6, -46, 10, -50, 10, -58, 3, -61, -6, -58, -13, -52, -14, -44),
    CAVE,
  );
  lightPools(plan, 4.5, 12, [-3, -53]);
  plan.patch(polygon(-6, -54, -3, -56, 0, -54, -1, -51, -4, -51), { floor: 5.625, ground: "lava", light: -13 });
  plan.solid(polygon(-10, -47, -8, -48, -7, -46, -9, -45), "redRock");
  plan.solid(polygon(3, -53, 5, -54, 6, -51, 4, -50), "redRock");
  props(plan, { roe: [[-11, -51], [2, -59]], boulder: [[-12, -42], [8, -49]], brazier: [[9, -56.8]] });
  enemies(plan, "lanternjaw", "south", [-7, -55], [7, -56]);
  pickups(plan, { shells: [[-12, -46]], tonic: [[5, -47.5], [6, -48]] });
  plan.room([-17, -49, -13, -47.5], { ...CAVE, ceiling: 7.125, shade: 18 });
  plan.room(round([-19, -48.25], 2.5), { ...CAVE, ceiling: 13, roof: "sky", ground: "grass", shade: 4, ...SECRET });
  pickups(plan, { flareBattery: [[-20, -49]], pearl: [[-19.5, -47]] });
}

function foundry(plan: Plan): void {
  slidingDoors(plan, [10, -55, 11, -53], 6, "greyHatch");
  plan.room(bevelled([11, -70, 45, -38], 3), FOUNDRY);
  beams(plan, [11, -70, 45, -38], "east", 6, 13.5);
  lightPools(plan, 9, 10, [28, -54]);
  for (const channel of [[26.5, -70, 29.5, -58], [26.5, -50, 29.5, -38]] as const) {
    plan.patch(channel, { floor: 5.75, ground: "lava", light: -10 });
  }
  plan.patch(round([28, -54], 4.5), { floor: 5.75, ground: "lava", light: -10 });
  for (const y of [-65, -46]) {
    plan.patch([26, y, 30, y + 3], { floor: 6.125, ground: "floorGrate", face: "hazard", light: -6 });
  }
  plan.room(round([28, -54], 2.5), {
    ...FOUNDRY,
    floor: 9,
    ceiling: 12,
    face: "furnace",
    faceHeight: 3.5,
    ground: "lava",
    shade: 2,
  });
  plan.solid(round([28, -54], 1.25), "copperPipes");
  pillars(plan, 1, "girder", [18, -62], [18, -46], [37, -62], [37, -46]);
  plan.patch([41, -70, 45, -38], { floor: 9.5, ground: "treadPlate", face: "furnace", faceHeight: 3.5 });
  stairs(plan, [34, -41, 41, -38], "east", 6, 9.5);
  railing(plan, [41.1, -67], "south", 12);
  crates(plan, 6, "armyCrate", [14, -66, 2, 3, 2], [21, -42, 3, 2, 1]);
  hang(plan, "redTube", 1.6, 3, [20, -70, "south"], [11, -48, "east"]);
  ambience(plan, "engine", [22, -54], 18);
  props(plan, { fuelDrum: [[33, -60], [22, -66]] });
  enemies(plan, "bailiff", "west", [22, -63], [34, -48]);
  enemies(plan, "lookout", "west", [42.5, -60], [42.5, -48]);
  enemies(plan, "deckhand", "west", [20, -44], [35, -66], [33, -43], [24, -58]);
  reinforcements(plan, "fuseBuoy", [34, -54], [24, -48]);
  pickups(plan, {
    rivets: [[13, -44]],
    bandages: [[13, -60], [43.5, -44]],
    shells: [[32, -68]],
    harpoonLauncher: [[43, -54]],
  });
}

function workshops(plan: Plan): void {
  const upper = { ...SHOP, floor: 9.5, ceiling: 13 },
    bays = [0, 1, 2, 3].map((bay): Rect => [49 + bay * 3, -56, 52 + bay * 3, -52]);
  door(plan, [45, -65, 46, -63], 9.5, "orangeDoor");
  plan.room([46, -68, 64, -47], upper);
  glazed(plan, [45, -58, 46, -50], 10.5, 1.5, "bars");
  ceilingLamps(plan, "ceilingLight", 2.6, [50, -64], [58, -64], [54, -50]);
  for (const bay of bays) {
    plan.room(bay, { ...upper, floor: 9.75, ground: "floorGrate", face: "hazard", shade: 13, tag: 0 });
  }
  chasingLights(plan, ...bays.map(([left]): Point => [left + 1, -53]));
  props(plan, { tank: bays.map(([left]): Point => [left + 1.5, -54]) });
  plan.room([64, -62, 67, -58], { ...upper, wall: "darkConsoles", roof: "coldLight", shade: 2, tag: 0 });
  pass(plan, "blue", [66, -60]);
  enemies(plan, "deckhand", "west", [56, -60], [60, -66], [52, -49]);
  enemies(plan, "bailiff", "west", [62, -50]);
  pickups(plan, { harpoons: [[63, -67]], medkit: [[47.5, -48.5]], bullets: [[55, -67]] });
  const alarm = tripwire(plan, [65, -59]);
  ambush(plan, alarm, "skipjack", [48, -60], [34, -56]);
  ambush(plan, alarm, "foreman", [20, -54]);
}

function summit(plan: Plan): void {
  const top: Look = { ...SHORE, floor: 14, ceiling: 16.75, ground: "flagstones", wall: "quayStone" };
  lockedDoor(plan, [18.75, -71, 21.25, -70], 6, "blue", [22, -70, "south"]);
  plan.room([18, -74, 22, -71], { ...SHOP, ceiling: 17, wall: "pipes" });
  lift(plan, [18.5, -77, 21.5, -74], { ...SHOP, ceiling: 17, shade: 4 });
  opening(plan, [18.5, -79, 21.5, -77], 14, 2.25);
  plan.room(bevelled([6, -101, 34, -79], 5), top);
  const chimneys = polygon(13, -86, 27, -86, 13, -94, 27, -94).map((centre) => round(centre, 1));
  for (const chimney of chimneys) castShadow(plan, chimney, 3);
  for (const chimney of chimneys) landmark(plan, chimney, 19, "darkConcrete", "redBrick", 3);
  plan.patch(round([20, -90], 3), { ground: "hazard" });
  plan.patch(round([20, -90], 2.5), { ground: "treadPlate" });
  props(plan, { brazier: [[17.5, -100], [22.5, -100]] });
  enemies(plan, "shellback", "south", [10, -92]);
  enemies(plan, "skipjack", "south", [30, -92], [20, -97]);
  pickups(plan, { bandages: [[11, -82]], shells: [[29, -82]], rivets: [[20, -81]] });
  const gate = lever(plan, [34, -90, "west"]);
  ambush(plan, gate, "fuseBuoy", [10, -90], [20, -84]);
  door(plan, [18.75, -102, 21.25, -101], 14, "exitDoor", gate);
  plan.room([17, -107, 23, -102], { ...SHOP, floor: 14, ceiling: 17, shade: 4 });
  beacon(plan, [20, -107, "south"]);
}

export function gullRock(): Plan {
  const plan = new Plan(EMBER, [2, 13], "north");
  for (const part of [beach, cliffPath, cave, foundry, workshops, summit]) part(plan);
  playerStarts(plan, "coop", [0, 14, "north"], [4, 14, "north"], [2, 14.5, "north"]);
  return plan;
}
