/** Round the great pump hall, over the settling tanks, and under water to the grotto where the red pass lies. */
import {
  block,
  ceilingLamps,
  crates,
  glazed,
  lightPools,
  opening,
  pillars,
  ramp,
  stairs,
  streetLamps,
} from "../mapping/architecture.ts";
import {
  beacon,
  breach,
  chasingLights,
  DEPTHS,
  door,
  flicker,
  lever,
  lift,
  lockedDoor,
  pass,
  pool,
  SECRET,
  slidingDoors,
  submerged,
  switchedLights,
  tripwire,
  WADING,
} from "../mapping/mechanisms.ts";
import { type Look, NIGHT, Plan } from "../mapping/plan.ts";
import { bevelled, type Point, polygon, type Rect, round, shifted } from "../mapping/shapes.ts";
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

const YARD: Look = { floor: 0, ceiling: 6, ground: "asphalt", roof: "sky", wall: "greyBrick", shade: 5 };
const HALL: Look = { floor: 0, ceiling: 8, ground: "treadPlate", roof: "darkPlate", wall: "tealConcrete", shade: 7 };
const WORKS: Look = { floor: 0, ceiling: 3, ground: "concrete", roof: "darkPlate", wall: "greyPanels", shade: 10 };
const DRAIN: Look = { floor: 0, ceiling: 5, ground: "cobbles", roof: "sewerBrick", wall: "sewerBrick", shade: 7 };
const DEEP: Look = { floor: -5, ceiling: -0.5, ground: "sand", roof: "seaCliff", wall: "tealTile", shade: 5 };

const below = (...places: Point[]): readonly Point[] => shifted(places, DEPTHS);

function approach(plan: Plan): void {
  plan.room(bevelled([-9, 0, 9, 16], 2), YARD);
  plan.patch([-7, 0, 7, 2], { floor: 0.125, ground: "pavement", face: "concrete", wall: "millFront" });
  plan.patch([-2.5, 0, 2.5, 2], { wall: "quayStone", ceiling: 7.5 });
  plan.patch([-2, 2, 2, 16], { ground: "cobbles" });
  streetLamps(plan, 9, [-3.5, 4], [3.5, 4]);
  block(plan, round([-6, 9], 2), 3, "rustyPlate", "hullPlate");
  crates(plan, 0, "armyCrate", [5, 8, 2, 2, 1], [7, 7, 2, 3, 2]);
  hang(plan, "pumpSign", 4, 3.4, [0, 0, "south"]);
  props(plan, { wasteDrum: [[5.5, 2.8], [6.4, 3.2]], cone: [[-2.5, 11]] });
  pickups(plan, { deckGun: [[0, 8]], bullets: [[8, 8]], shells: [[-6, 3]] });

  slidingDoors(plan, [-1, -1, 1, 0], 0.125, "hatch");
  plan.room([-7, -9, 7, -1], { ...WORKS, ground: "terracotta", roof: "ceilingTile", wall: "officeWall" });
  ceilingLamps(plan, "coldLight", 2.4, [-4, -5], [3, -5]);
  block(plan, [-7, -8, -6.5, -2], 2.25, "steelPlate", "lockers", 2.25);
  for (const x of [-6, 2.5]) glazed(plan, [x, -10, x + 3.5, -9], 0.875, 1.625);
  door(plan, [-1, -10, 1, -9], 0, "blastDoor");
  props(plan, { chair: [[5, -3]], bin: [[6.3, -8.3]] });
  enemies(plan, "deckhand", "south", [-4.5, -7], [5, -6]);
  pickups(plan, { magazine: [[-5.5, -2]], tonic: [[6, -2]] });
}

function pumpHall(plan: Plan): void {
  const pumps: Point[] = [[-5.5, -19], [5.5, -19], [-5.5, -27], [5.5, -27]];
  plan.room(bevelled([-14, -36, 14, -10], 3), HALL);
  plan.patch([-1.5, -31, 1.5, -15], { ground: "floorGrate", face: "girder", light: -6 });
  for (const x of [-9.5, 1.5]) {
    plan.room([x, -31, x + 8, -15], { ...HALL, ...WADING, floor: -1, wall: "darkStone", shade: 6 });
  }
  for (const x of [-9.5, 7.5]) plan.room([x, -24, x + 2, -22], { ...HALL, floor: -0.5, face: "trim" });
  for (const pump of pumps) {
    plan.room(round(pump, 1.75), { ...HALL, floor: 1, ceiling: 6, face: "hullPlate", shade: 4, roof: "coldLight" });
    plan.solid(round(pump, 1), "copperPipes");
  }
  plan.room([-1.5, -28, 1.5, -18], {
    ...HALL,
    ceiling: 8.5,
    ground: "floorGrate",
    face: "girder",
    roof: "sky",
    shade: 1,
  });
  for (const x of [-1.4, 1.4]) railing(plan, [x, -31], "south", 8);
  ceilingLamps(plan, "coldLight", 2.2, [-12, -18], [11, -18], [-12, -29], [11, -29], [-1, -34]);
  hang(plan, "whiteTube", 1.6, 3.2, [0, -36, "south"], [-14, -23, "east"], [14, -17, "west"], [14, -29, "west"]);
  ambience(plan, "engine", [0, -23], 16);
  props(plan, { steam: [[-5.5, -17.6], [5.5, -25.6]] }, 2.4);
  enemies(plan, "deckhand", "south", [-11, -30], [11, -27], [3, -34], [0, -27], [12, -20]);
  enemies(plan, "lanternjaw", "south", [-5, -23]);
  reinforcements(plan, "bailiff", [-6, -34]);
  pickups(plan, { shells: [[-12.5, -14]], bandages: [[12.5, -32]], lifeVest: [[3, -30]] });
}

/** Gives the channel of the sluice lever. */
function settlingTanks(plan: Plan): number {
  door(plan, [-15, -24, -14, -22], 0, "orangeDoor");
  plan.room([-27, -24.5, -15, -21.5], { ...WORKS, wall: "pipes", shade: 22 });
  plan.room([-23, -24.5, -19, -21.5], { ...WORKS, wall: "pipes", shade: 20, tag: 0 });
  plan.room([-24, -31, -18, -25.5], { ...WORKS, wall: "darkConsoles", shade: 26, tag: 0 });
  opening(plan, [-22, -25.5, -20, -24.5], 0, 2.25, { shade: 20 });
  flicker(plan, [-21, -23]);
  switchedLights(plan, lever(plan, [-17, -24.5, "south"]), 4, [-16, -23], [-25, -23], [-21, -28]);
  enemies(plan, "skipjack", "south", [-22.5, -29.5]);
  pickups(plan, { riveter: [[-19.5, -29.5]], goggles: [[-23, -27]] });

  plan.room(bevelled([-51, -36, -27, -10], 2), DRAIN);
  for (const [y, towards] of [[-36, "south"], [-10, "north"]] as const) {
    plan.patch([-51, Math.min(y, -23), -27, Math.max(y, -23)], {
      ceiling: 3.5,
      roofSlope: { from: [0, y], towards, grade: 0.25 },
    });
  }
  const tanks: Rect[] = [[-37, -33, -30, -25], [-37, -21, -30, -13], [-47, -33, -39.5, -25], [-47, -21, -39.5, -13]];
  for (const tank of tanks) plan.patch(tank, { floor: -0.5, ground: "slime", light: -7 });
  pillars(plan, 1, "quayStone", [-38.25, -27], [-38.25, -19], [-43, -23]);
  hang(plan, "dangerSign", 1.4, 1.7, [-27, -26.5, "west"]);
  ambience(plan, "gurgle", [-38, -23], 14);
  props(plan, { wasteDrum: [[-29, -34], [-48.5, -13], [-49.3, -14]], roe: [[-41, -34.5], [-35, -11.5]] });
  enemies(plan, "bailiff", "east", [-48.5, -28]);
  enemies(plan, "deckhand", "east", [-38.2, -32], [-38.2, -14], [-48.5, -18]);
  enemies(plan, "skipjack", "east", [-45, -23], [-42, -11.5], [-33, -34.5]);
  reinforcements(plan, "lanternjaw", [-43, -29]);
  pickups(plan, { waders: [[-28.5, -20]], shells: [[-44, -34.5]], bandages: [[-44, -11.5]], rivets: [[-50, -25]] });

  breach(plan, [-41, -10, -39, -9], 0, [-40, -10, "north"], [-41.8, -10.7]);
  plan.room([-43, -9, -37, -5], {
    ...DRAIN,
    ceiling: 2.5,
    wall: "greyRock",
    roof: "greyRock",
    ground: "pebbles",
    ...SECRET,
  });
  pickups(plan, { chiller: [[-41, -6.5]], pearl: [[-38.5, -6.5]] });

  plan.room([-55, -25, -51, -21], {
    ...WORKS,
    floor: 0.25,
    ground: "hazard",
    wall: "consoles",
    roof: "coldLight",
    shade: 3,
  });
  const sluice = lever(plan, [-55, -23, "east"]);
  ambush(plan, sluice, "skipjack", [-33, -23], [-11.5, -25]);
  ambush(plan, sluice, "deckhand", [0, -20], [11.5, -22]);
  return sluice;
}

function cistern(plan: Plan, sluice: number): void {
  const tiled: Look = { ...WORKS, ceiling: 4.5, ground: "whiteTile", wall: "tealTile", roof: "concrete", shade: 8 };
  const grotto: Look = { floor: 0, ceiling: 6, ground: "pebbles", roof: "seaCliff", wall: "seaCliff", shade: 7 };
  door(plan, [14, -18.5, 15, -15.5], 0, "shutter", sluice);
  plan.room([15, -22, 31, -10], tiled);
  ceilingLamps(plan, "coldLight", 2.4, [17, -17], [24, -12]);
  pillars(plan, 0.75, "whiteTile", [20, -20.5], [20, -13], [29.5, -13]);
  pool(plan, [21, -20, 29, -14], { ...tiled, floor: -0.0625, shade: 3 }, DEEP);
  enemies(plan, "bailiff", "west", [25, -11.5]);
  pickups(plan, { airTanks: [[18, -11.5]], tonic: [[16, -21], [17, -21]] });

  submerged(plan, [23.5, -32, 26.5, -20], { ...DEEP, ceiling: -2, wall: "kelp", shade: 10 });
  pool(plan, [21, -39, 29, -32], { ...grotto, floor: -0.0625, shade: 2 }, { ...DEEP, wall: "coral" });
  props(plan, { seaweed: below([22, -33], [28, -37], [24, -25], [27.5, -15]), coral: below([22.5, -38], [26, -29]) });
  enemies(plan, "conger", "south", ...below([25, -34]));
  pickups(plan, { pearl: below([22, -15]) });

  const rim = polygon(21, -32, 21, -39, 29, -39, 29, -32);
  const rock = polygon(31, -30, 36, -33, 38, -41, 33, -47, 24, -48, 17, -43, 15, -36, 15, -28, 19, -27);
  plan.room([...rim, ...rock], grotto);
  lightPools(plan, 3.5, 8, [32, -42]);
  plan.room(round([32, -42], 1.25), {
    ...grotto,
    floor: 0.25,
    ceiling: 9,
    roof: "sky",
    ground: "coral",
    shade: 0,
    tag: 0,
  });
  pass(plan, "red", [32, -42]);
  props(plan, { coral: [[30, -44.5], [35, -40], [18, -41]], boulder: [[24, -46], [34, -34]], roe: [[27, -45]] });
  enemies(plan, "lanternjaw", "south", [22, -43], [35, -38]);
  pickups(plan, { shells: [[34.5, -37]], bandages: [[17, -37]] });
  ambush(plan, tripwire(plan, [32.5, -42]), "skipjack", [18, -32], [25, -45]);
  door(plan, [14, -31.5, 15, -29.5], 0, "greyHatch", lever(plan, [15, -32.5, "east"]));
}

function outfall(plan: Plan): void {
  const upper: Look = { ...WORKS, floor: 4, ceiling: 7, ground: "floorGrate", wall: "cyanStripWall" },
    slope: Rect = [-3, -66, 3, -56];
  lockedDoor(plan, [-1.25, -37, 1.25, -36], 0, "red", [2, -36, "south"]);
  plan.room([-2, -41, 2, -37], { ...WORKS, ceiling: 7, wall: "pipes" });
  lift(plan, [-1.5, -44, 1.5, -41], { ...WORKS, ceiling: 7, shade: 4 });
  const bays = [0, 1, 2, 3].map((bay): Rect => [-3, -47 - bay * 3, 3, -44 - bay * 3]);
  for (const bay of bays) plan.room(bay, { ...upper, shade: 14, tag: 0 });
  chasingLights(plan, ...bays.map(([, top]): Point => [0, top + 1]));
  plan.room(slope, { ...DRAIN, ...ramp(slope, "south", 2, 4), ceiling: 7 });
  plan.room(bevelled([-12, -86, 12, -66], 4), {
    ...YARD,
    floor: 2,
    ceiling: 9,
    ground: "pebbles",
    wall: "quayStone",
    shade: 6,
  });
  streetLamps(plan, 6, [-3, -83], [3, -83]);
  plan.room([-12, -77, 12, -74], { ...YARD, ...WADING, floor: 1.75, ceiling: 9, wall: "pipes", shade: 4 });
  pillars(plan, 2, "darkStone", [-6, -71], [6, -71]);
  props(plan, { fuelDrum: [[-7, -80], [8, -79]], seaweed: [[-10, -78], [10, -73]] });
  enemies(plan, "deckhand", "south", [-1.5, -54], [1.5, -51], [9, -82], [4, -84]);
  enemies(plan, "shellback", "south", [0, -80]);
  enemies(plan, "bailiff", "south", [-7, -82]);
  reinforcements(plan, "shellback", [7, -82]);
  pickups(plan, { rivets: [[-2, -45]], bandages: [[2, -45], [-9, -70]], shells: [[9, -70]] });
  door(plan, [-1.25, -87, 1.25, -86], 2, "exitDoor");
  plan.room([-3, -92, 3, -87], { ...WORKS, floor: 2, ceiling: 5, shade: 5 });
  stairs(plan, [-3, -92, 3, -90], "north", 2, 2.25);
  beacon(plan, [0, -92, "south"]);
}

export function pumpHouse(): Plan {
  const plan = new Plan(NIGHT, [0, 13], "north");
  approach(plan);
  pumpHall(plan);
  cistern(plan, settlingTanks(plan));
  outfall(plan);
  playerStarts(plan, "coop", [-1.5, 14, "north"], [1.5, 14, "north"], [0, 15, "north"]);
  return plan;
}
