/** Out along the breakwater into the sunset, through the battery, to the harbourmaster on the mole. */
import {
  block,
  castShadow,
  ceilingLamps,
  containers,
  crates,
  glazed,
  landmark,
  pillars,
  ramp,
  sea,
  stairs,
} from "../mapping/architecture.ts";
import {
  breach,
  door,
  flicker,
  lever,
  lockedDoor,
  pass,
  SECRET,
  slidingDoors,
  swingingDoor,
  tripwire,
} from "../mapping/mechanisms.ts";
import { DUSK, type Look, Plan } from "../mapping/plan.ts";
import { bevelled, type Point, type Rect, round } from "../mapping/shapes.ts";
import { ambience, ambush, enemies, hang, pickups, playerStarts, props, reinforcements } from "../mapping/things.ts";

const MOLE: Look = {
  floor: 0,
  ceiling: 7,
  ground: "flagstones",
  roof: "sky",
  wall: "quayStone",
  face: "quayStone",
  shade: 2,
};
const BATTERY: Look = { floor: 1, ceiling: 5, ground: "cobbles", roof: "darkStone", wall: "darkStone", shade: 9 };

function causeway(plan: Plan): void {
  const rise: Rect = [62, -4, 68, 4];
  sea(plan, [-50, -50, 150, 50], -1.5, 7, 3);
  plan.room([68, -4, 132, 4], MOLE);
  plan.room(rise, { ...MOLE, ...ramp(rise, "west", 0, 1) });
  for (const x of [112, 88]) plan.room(bevelled([x - 7, -9, x + 7, 9], 3), { ...MOLE, ground: "cobbles" });
  containers(
    plan,
    0,
    [[109, 3, 115, 5], "redContainer", 1],
    [[85, -7, 91, -5], "blueContainer", 1],
    [[74, 1.5, 80, 3.5], "ochreContainer", 1],
  );
  for (const [x, y] of [[120, -3], [100, 1], [89, 2], [110, -5]]) {
    castShadow(plan, [x, y, x + 1, y + 2], 1);
    crates(plan, 0, "woodCrate", [x, y, 1, 2, 1]);
  }
  props(plan, {
    streetLamp: [124, 102, 72].flatMap((x): Point[] => [[x, -3.4], [x, 3.4]]),
    bollard: [[128, -3.4], [128, 3.4], [112, -8.3], [88, 8.3]],
    buoy: [[119, -18], [92, 20], [70, -14]],
    fuelDrum: [[107, -2], [84, 4], [83.4, 4.8]],
  });
  ambience(plan, "surf", [100, 0], 40);
  enemies(plan, "deckhand", "east", [104, -2], [108, 7], [86, -2], [70, -2]);
  enemies(plan, "skipjack", "east", [90, 6], [93, -3]);
  enemies(plan, "shellback", "east", [78, -1.5]);
  enemies(plan, "bailiff", "east", [64, 2]);
  reinforcements(plan, "foreman", [84, 0]);
  pickups(plan, {
    deckGun: [[126, 1]],
    riveter: [[122, 1]],
    shells: [[114, -6], [91, 7]],
    rivets: [[111, 7], [72, 1]],
    bandages: [[84, -3.5]],
    lifeVest: [[131, 0]],
  });
}

/** A gate bars the causeway. Its lever is in the signal hut, at the end of a pier. */
function signalHut(plan: Plan): void {
  const pier: Look = { ...MOLE, ground: "decking", face: "boards", wall: "paintedBoards", ceiling: 3.5 };
  plan.room([110, -28, 114, -9], pier);
  plan.room(bevelled([102, -36, 122, -28], 2), pier);
  plan.solid([105.5, -46, 118.5, -36], "paintedBoards");
  plan.room([106, -45.5, 118, -38], {
    ...BATTERY,
    floor: 0,
    ceiling: 3,
    ground: "parquet",
    roof: "boards",
    wall: "officeWall",
  });
  swingingDoor(plan, [111.25, -38, 112.75, -36], "north", 0, "woodDoor");
  ceilingLamps(plan, "ceilingLight", 2.4, [111, -42]);
  hang(plan, "radar", 1.2, 1.6, [109.5, -45.5, "south"], [114.5, -45.5, "south"]);
  hang(plan, "notice", 1.4, 2.7, [112, -36, "south"]);
  props(plan, { streetLamp: [[110.5, -16], [113.5, -24]], fuelDrum: [[106, -32]], chair: [[115, -43]] });
  enemies(plan, "deckhand", "south", [104.5, -33], [119, -32], [116, -40]);
  enemies(plan, "bailiff", "south", [108, -43]);
  pickups(plan, { shells: [[117, -44.5]], bandages: [[107, -39]], rivets: [[120, -34]] });
  const gate = lever(plan, [112, -45.5, "south"]);
  ambush(plan, gate, "fuseBuoy", [112, -18], [106, -30]);
  ambush(plan, gate, "skipjack", [112, -6]);

  plan.room([96.5, -6, 99.5, 6], { ...MOLE, ceiling: 4.5, wall: "darkStone" });
  plan.solid([97.5, -6, 98.5, 6], "darkStone");
  door(plan, [97.5, -2, 98.5, 2], 0, "shutter", gate, 3);
  hang(plan, "dangerSign", 1.6, 3.7, [98.5, 0, "east"]);
}

function battery(plan: Plan): void {
  plan.solid([30, -22, 62, 22]);
  for (const y of [-22, -8, 8, 22]) landmark(plan, round([64.5, y], 2.25), 10, "flagstones", "darkStone", 4);
  door(plan, [61, -1.5, 62, 1.5], 1, "blastDoor", undefined, 2.75);
  hang(plan, "notice", 1.6, 3.6, [62, 0, "east"]);
  plan.room(bevelled([36, -8, 61, 8], 2), { ...MOLE, floor: 1, ground: "cobbles", wall: "stationFront", shade: 5 });
  plan.patch([36, -8, 46, 8], { light: 6 });
  pillars(plan, 1.5, "quayStone", [44, -4], [44, 4], [53, -4], [53, 4]);
  props(plan, { anchor: [[48.5, 0]], brazier: [[37.5, -3], [37.5, 3]] });
  enemies(plan, "bailiff", "east", [41, -5], [41, 5]);
  enemies(plan, "lanternjaw", "east", [40, 0]);
  pickups(plan, { bandages: [[58, -6]], shells: [[58, 6]] });

  slidingDoors(plan, [47.5, -9, 49.5, -8], 1, "hatch");
  plan.room([33, -21, 59, -9], BATTERY);
  for (const x of [38, 47, 55]) glazed(plan, [x - 1, -22, x + 1, -21], 1.75, 1.25, "bars");
  ceilingLamps(plan, "ceilingLight", 2.8, [40, -15], [52, -15]);
  crates(plan, 1, "armyCrate", [44, -17, 2, 3, 2], [55, -12, 3, 2, 1]);
  stairs(plan, [36, -18, 38, -12], "west", 1, 2);
  plan.room([33, -18, 36, -12], {
    ...BATTERY,
    floor: 2,
    ground: "treadPlate",
    wall: "consoles",
    face: "trim",
    shade: 2,
    tag: 0,
  });
  pass(plan, "red", [34.5, -15]);
  enemies(plan, "deckhand", "south", [51, -19], [40, -11], [57, -18], [37, -19.5], [53, -11]);
  enemies(plan, "skipjack", "east", [40, -19]);
  pickups(plan, { harpoonLauncher: [[48, -15]], rivets: [[57, -20]], tonic: [[42, -20], [43, -20]] });
  ambush(plan, tripwire(plan, [34, -13]), "shellback", [54, -16]);

  lockedDoor(plan, [47.25, 8, 49.75, 9], 1, "red", [50.5, 8, "north"]);
  plan.room([40, 9, 58, 19], { ...BATTERY, wall: "olivePanels", ground: "treadPlate", shade: 16, tag: 0 });
  flicker(plan, [48, 14]);
  pillars(plan, 1, "girder", [45, 14], [53, 14]);
  enemies(plan, "fuseBuoy", "north", [42, 17], [56, 17]);
  pickups(plan, {
    harpoons: [[47, 17], [50, 17]],
    rivets: [[43, 11], [55, 11]],
    medkit: [[48.5, 15]],
    lifeVest: [[56.5, 14]],
  });
  breach(plan, [39, 13, 40, 15], 1, [40, 14, "east"], [40.7, 15.8]);
  plan.room([33, 11, 39, 17], { ...BATTERY, ceiling: 3.5, ...SECRET });
  pickups(plan, { flareBattery: [[36, 13]], flares: [[35, 15]], pearl: [[34.5, 12.5]] });
  door(plan, [35, -2, 36, 2], 1, "shutter", lever(plan, [48.5, 19, "north"]), 3);
}

function mole(plan: Plan): void {
  const descent: Rect = [22, -3, 30, 3], cover: Point[] = [[8, -8], [8, 8], [-8, -8], [-8, 8]];
  plan.room([30, -2, 35, 2], { ...BATTERY, ceiling: 4 });
  plan.room(round([0, 0], 20, 12), MOLE);
  plan.room([19, -3, 22, 3], MOLE);
  plan.room(descent, { ...MOLE, ...ramp(descent, "east", 0, 1) });
  plan.patch(round([0, 0], 6, 12), { ground: "hazard" });
  plan.patch(round([0, 0], 5.5, 12), { ground: "rustyTread" });
  for (const centre of cover) castShadow(plan, round(centre, 1.5), 3.5);
  for (const centre of cover) block(plan, round(centre, 1.5), 3.5, "flagstones", "darkStone");
  // The stump that the harbourmaster walked off.
  block(plan, round([-17, 0], 2.75), 1.5, "flagstones", "quayStone");
  block(plan, round([-17, 0], 2.125), 3.75, "rustyPlate", "deckhouse", 2.25);
  props(plan, { brazier: [[0, -18], [0, 18], [14, -11], [14, 11]], buoy: [[-26, 14], [-8, -28]] });
  enemies(plan, "harbourmaster", "east", [-10, 0]);
  reinforcements(plan, "foreman", [-6, 14]);
  pickups(plan, {
    harpoons: [[11, -8], [11, 8]],
    rivets: [[2, -16], [2, 16]],
    bandages: [[17, -4], [17, 4], [-11, -12], [-11, 12]],
    pearl: [[0, 0]],
  });
}

export function theLight(): Plan {
  const plan = new Plan(DUSK, [129, 0], "west");
  for (const part of [causeway, signalHut, battery, mole]) part(plan);
  playerStarts(plan, "coop", [130, -2, "west"], [130, 2, "west"], [131, 1, "west"]);
  return plan;
}
