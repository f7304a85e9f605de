/** Along the quay at sunset, through the customs house and the bonded store, and up to the cannery. */
import {
  beams,
  block,
  castShadow,
  ceilingLamps,
  containers,
  crates,
  glazed,
  landmark,
  lightPools,
  mirror,
  opening,
  pillars,
  ramp,
  sea,
  stairs,
  streetLamps,
} from "../mapping/architecture.ts";
import {
  beacon,
  breach,
  door,
  flicker,
  lever,
  lift,
  lockedDoor,
  pass,
  SECRET,
  slidingDoors,
  swingingDoor,
  tripwire,
} from "../mapping/mechanisms.ts";
import { DUSK, type Look, Plan } from "../mapping/plan.ts";
import { bevelled, polygon, type Rect, round } from "../mapping/shapes.ts";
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

const QUAY: Look = { floor: 0, ceiling: 8, ground: "flagstones", roof: "sky", wall: "warehouseFront", shade: 2 };
const OFFICE: Look = {
  floor: 0,
  ceiling: 3.2,
  ground: "chequerTile",
  roof: "ceilingTile",
  wall: "officeWall",
  shade: 10,
};
const STORE: Look = { floor: 0, ceiling: 7, ground: "concrete", roof: "tinSheet", wall: "millFront", shade: 8 };
const ROW: Look = { floor: 2, ceiling: 10, ground: "cobbles", roof: "sky", wall: "tenementFront", shade: 6 };

/** The palette swap that turns everything blue. */
const COLD = 1;

function quay(plan: Plan): void {
  sea(plan, [-30, -24, 110, 10], -1.25, 8, 3);
  plan.room(polygon(20, 10, 86, 10, 86, 24, 20, 24), QUAY);
  plan.room([44, -4, 50, 10], { ...QUAY, ground: "decking" });
  plan.patch([20, 10, 86, 10.5], { ground: "hazard" });
  plan.patch([20, 22, 86, 24], { floor: 0.125, ground: "pavement", face: "concrete" });
  plan.patch([54, 22, 76, 24], { wall: "sandstone", ceiling: 4 });
  plan.patch([20, 22, 54, 24], { wall: "millFront" });
  plan.patch([42, 22, 46, 24], { wall: "redBrick" });
  plan.patch([20, 10, 21, 22], { wall: "quayStone", ceiling: 4 });
  for (const x of [41, 46]) plan.solid([x, 23.625, x + 1, 24], "quayStone");
  for (const x of [56.5, 61.5, 66.5, 73]) landmark(plan, [x, 23.5, x + 1, 24], 4.75, "sandstone", "quayStone", 3);
  plan.solid([76, 21, 87, 25], "warehouseFront");
  containers(
    plan,
    0,
    [[61, 19, 67, 21], "redContainer", 1],
    [[52, 11.5, 58, 13.5], "blueContainer", 1],
    [[36, 16, 38, 22], "ochreContainer", 1],
    [[28, 11, 34, 13], "redContainer", 2],
  );
  const stacks = [[70, 12, 2, 1, 1], [58, 12, 1, 1, 1], [42, 19, 2, 2, 1], [45, -3, 1, 2, 1]];
  for (const [x, y, across, down, high] of stacks) {
    castShadow(plan, [x, y, x + across, y + down], high);
    crates(plan, 0, "woodCrate", [x, y, across, down, high]);
  }
  // A moored lighter.
  plan.room(polygon(56, 5, 59, 2, 72, 2, 73, 3, 73, 7, 72, 8, 59, 8), {
    ...QUAY,
    floor: -0.25,
    ground: "decking",
    face: "hullPlate",
    fenced: true,
  });
  block(plan, [67, 3.5, 71, 6.5], 1.75, "whitePlate", "deckhouse", 2);
  crates(plan, -0.25, "armyCrate", [61, 4, 3, 2, 1]);
  props(plan, {
    streetLamp: [[74, 11.2], [60, 11.2], [43, 11.2], [25, 11.2]],
    bollard: [[77, 10.8], [68, 10.8], [51, 10.8], [38, 10.8], [44.6, -3.4], [49.4, -3.4]],
    buoy: [[52, -8], [34, 2]],
    fuelDrum: [[50, 20.5], [49.2, 21.2], [27, 15]],
    brazier: [[72.5, 20]],
    cone: [[68, 18.5], [24, 19]],
    tyre: [[69, 13.8]],
    anchor: [[84, 15]],
    bin: [[55, 23.2]],
  });
  hang(plan, "customsSign", 3.4, 3.1, [70, 24, "north"]);
  hang(plan, "harbourSign", 4, 3.2, [20, 17, "east"]);
  hang(plan, "ferryPoster", 1.1, 1.4, [68.2, 24, "north"]);
  hang(plan, "warmTube", 1.4, 3.4, [44, 24, "north"]);
  ambience(plan, "surf", [60, 11], 30);
  enemies(plan, "deckhand", "east", [50, 16], [47.5, 0], [41, 13.5], [32, 19], [24, 14]);
  reinforcements(plan, "deckhand", [40, 13], [30, 22.5]);
  pickups(plan, {
    magazine: [[71, 14], [48, -2]],
    tonic: [[84, 19], [39, 21]],
    lifeVest: [[47, -3]],
    bullets: [[58.5, 12.5]],
  });
}

/** Gives the channel of the lever that opens the store. */
function customsHouse(plan: Plan): number {
  plan.room(bevelled([56, 26, 75, 36], 1), OFFICE);
  swingingDoor(plan, [69.25, 24, 70.75, 26], "south", 0.125, "woodDoor");
  for (const x of [58, 63]) glazed(plan, [x, 24, x + 3, 26], 1, 1.5);
  ceilingLamps(plan, "ceilingLight", 2.6, [59, 29], [65, 29], [71, 29], [62, 33]);
  block(plan, [59, 31, 68, 32], 0.75, "parquet", "boards");
  pillars(plan, 0.75, "sandstone", [68.5, 31.5], [58.5, 31.5]);
  hang(plan, "sunsetPoster", 1.2, 1.7, [56, 29, "east"], [66, 36, "north"]);
  hang(plan, "vending", 1, 1, [75, 28, "west"]);
  props(plan, { fern: [[57.2, 27.2], [73.6, 34.6]], chair: [[61, 33.5], [65, 33.8]] });
  enemies(plan, "deckhand", "north", [63, 34.5], [58, 34]);
  pickups(plan, { magazine: [[66, 31.5]], tonic: [[60, 31.5]] });

  plan.room([77, 30, 83, 36], { ...OFFICE, ceiling: 2.75, ground: "tealTile", wall: "whiteTile", shade: 9 });
  opening(plan, [75, 32, 77, 33.5], 0, 2.25);
  mirror(plan, [83, 31], [83, 35], polygon(83, 31, 84, 26, 104, 26, 104, 42, 84, 42, 83, 35), 0.875, 1.375);
  block(plan, [82.25, 31, 83, 35], 0.625, "whiteTile", "tealTile");
  props(plan, { basin: [[82.6, 32], [82.6, 34]], toilet: [[78, 30.6], [80, 30.6]] });
  plan.room([78, 36, 79.25, 39], {
    floor: 0,
    ceiling: 1.125,
    ground: "tinSheet",
    roof: "tinSheet",
    wall: "tinSheet",
    shade: 18,
  });
  plan.room([77, 39, 81, 42], { ...STORE, ceiling: 2.5, wall: "pipes", shade: 8, ...SECRET });
  pickups(plan, { pearl: [[80, 41]], depthCharges: [[78, 41]], bandages: [[81, 35.2]] });

  plan.room([57, 37, 60, 46], { ...OFFICE, ground: "blueCarpet", shade: 20, tag: 0 });
  flicker(plan, [58.5, 41]);
  door(plan, [57.5, 36, 59.5, 37], 0, "blastDoor");
  plan.room([61, 39, 73, 48], { ...OFFICE, ground: "redCarpet", wall: "hotelWall" });
  opening(plan, [60, 43, 61, 45], 0, 2.25);
  ceilingLamps(plan, "ceilingLight", 2.8, [64, 43], [70, 43]);
  block(plan, [68, 42, 69.5, 45], 0.625, "parquet", "boards");
  block(plan, [62, 39, 68, 39.5], 2.5, "boards", "shelves");
  hang(plan, "radar", 1.2, 1.6, [73, 41.5, "west"], [73, 45.5, "west"]);
  props(plan, { chair: [[70.5, 42.5]], fern: [[72, 47]], tank: [[62, 47]] });
  enemies(plan, "bailiff", "west", [71, 46]);
  enemies(plan, "deckhand", "north", [58.5, 45]);
  pickups(plan, { deckGun: [[66.5, 43.5]], shells: [[72, 40]], bandages: [[64, 47]] });
  const channel = lever(plan, [73, 43.5, "west"]);
  ambush(plan, channel, "deckhand", [72, 33], [61, 28], [56, 17]);
  return channel;
}

function bondedStore(plan: Plan, shutter: number): void {
  plan.room([24, 25, 52, 50], STORE);
  door(plan, [42, 24, 46, 25], 0.125, "shutter", shutter, 2.75);
  for (const x of [31, 38, 45]) {
    plan.patch([x, 28, x + 3, 40], { roof: "sky", ceiling: 7.5 });
    plan.patch([x + 1, 29, x + 4, 41], { light: -8 });
  }
  beams(plan, [22, 25, 52, 50], "east", 7, 6.25);
  crates(plan, 0, "woodCrate", [47, 30, 3, 2, 2], [46, 31, 1, 1, 1], [39, 31, 2, 4, 2], [41, 33, 1, 2, 1]);
  crates(plan, 0, "woodCrate", [31, 36, 4, 2, 3], [46, 38, 2, 2, 1]);
  crates(plan, 0, "armyCrate", [33, 28, 2, 2, 1], [37, 40, 3, 2, 2], [50, 35, 2, 3, 3]);
  pillars(plan, 0.5, "girder", [43.25, 36], [36.25, 36]);
  // The gallery runs along the south and west walls.
  plan.patch(polygon(24, 25, 28, 25, 28, 45, 48, 45, 48, 50, 24, 50), {
    floor: 3,
    ground: "treadPlate",
    face: "greenSheet",
  });
  lift(plan, [48, 47, 51, 50], { ...STORE, shade: 6 });
  plan.solid([51, 47, 52, 50], "girder");
  railing(plan, [28, 45.1], "east", 10);
  lightPools(plan, 2.2, 9, [40, 47.5], [26, 47.5], [26, 36]);
  props(plan, { hangingLamp: [[40, 47.5], [26, 47.5], [26, 36]] }, 3.1);
  props(plan, { fuelDrum: [[44, 41], [44.8, 41.6], [30, 31]], wasteDrum: [[51, 26]] });
  hang(plan, "dangerSign", 1.4, 1.6, [52, 43, "west"]);
  enemies(plan, "deckhand", "north", [44, 38], [36, 33], [49, 43], [35, 42], [30, 29]);
  enemies(plan, "lookout", "north", [34, 46.5]);
  enemies(plan, "bailiff", "east", [30, 42], [26, 40]);
  reinforcements(plan, "bailiff", [42, 43]);
  pickups(plan, {
    shells: [[33.8, 29], [46, 48.5]],
    bandages: [[29, 26], [25, 49]],
    magazine: [[50, 33]],
    medkit: [[40, 32]],
  });

  plan.room([14, 27, 23, 35], { ...OFFICE, floor: 3, ceiling: 6, ground: "parquet", wall: "greyPanels" });
  slidingDoors(plan, [23, 30, 24, 32], 3, "greyHatch");
  ceilingLamps(plan, "coldLight", 2.6, [18, 30]);
  plan.room(bevelled([13, 29.5, 16, 32.5], 0.5), {
    ...OFFICE,
    floor: 3.25,
    ceiling: 5.5,
    ground: "floorGrate",
    wall: "consoles",
    shade: 2,
    tag: 0,
  });
  pass(plan, "blue", [14.5, 31]);
  enemies(plan, "deckhand", "east", [18, 28], [17, 34]);
  pickups(plan, { riveter: [[21.5, 34]], tonic: [[22, 28]] });
  const alarm = tripwire(plan, [15, 30.5]);
  ambush(plan, alarm, "skipjack", [34, 32], [44, 28]);
  ambush(plan, alarm, "deckhand", [30, 20], [40, 14]);
}

function canneryRow(plan: Plan): void {
  const slope: Rect = [7, 14, 19, 20];
  lockedDoor(plan, [19, 15.5, 20, 18.5], 0, "blue", [20, 19.3, "east"]);
  plan.room(slope, { ...ROW, ...ramp(slope, "west", 0, 2), wall: "quayStone", ceiling: 4 });
  plan.room(polygon(-8, 12, 7, 12, 7, 22, 4, 25, 4, 54, -8, 54), ROW);
  plan.patch([-8, 12, 7, 12.5], { floor: 2.75, ground: "quayStone", face: "quayStone", fenced: true });
  plan.room([-8, 10, 7, 12], { ...ROW, floor: -1.25, ground: "water", wall: "quayStone", fenced: true });
  plan.patch([-8, 13, -6, 54], { floor: 2.125, ground: "pavement", face: "concrete", wall: "warehouseFront" });
  plan.patch([-8, 12.5, -1, 54], { light: 6 });
  streetLamps(plan, 5, [2.5, 30], [2.5, 46]);
  block(plan, bevelled([-4, 34, 0, 38], 1), 2.5, "grass", "quayStone");
  crates(plan, 2, "woodCrate", [-6, 24, 2, 2, 1], [1, 40, 2, 1, 1]);
  props(plan, { tree: [[-2, 36]], brazier: [[-5, 16]], bin: [[3.2, 34]], fuelDrum: [[-4, 45]] });
  hang(plan, "cannerySign", 6, 3.4, [-2, 54, "north"]);
  hang(plan, "barSign", 1.8, 2.9, [-8, 30, "east"]);
  enemies(plan, "deckhand", "north", [0, 27], [-5, 29], [-5, 41], [1, 50]);
  enemies(plan, "skipjack", "north", [-3, 49], [2, 37]);
  reinforcements(plan, "skipjack", [0, 44]);
  pickups(plan, { rivets: [[5, 13.5]], bandages: [[-7, 20]], shells: [[3, 42]] });

  breach(plan, [4, 36.5, 5, 38.5], 2, [4, 37.5, "west"], [3.4, 39]);
  plan.room([5, 36, 10, 41], { ...STORE, floor: 2, ceiling: 4.5, wall: "shelves", shade: 8, ...SECRET });
  pickups(plan, { harpoonLauncher: [[8.5, 38.5]], lifeVest: [[7, 40]] });

  plan.room([-20, 26, -10, 38], {
    ...OFFICE,
    floor: 2.125,
    ceiling: 5.125,
    ground: "parquet",
    roof: "boards",
    wall: "hotelWall",
    shade: 11,
  });
  swingingDoor(plan, [-10, 29.25, -8, 30.75], "west", 2.125, "woodDoor");
  ceilingLamps(plan, "ceilingLight", 2.4, [-14, 29], [-14, 35]);
  block(plan, [-18, 28, -17, 36], 2.875, "parquet", "paintedBoards");
  block(plan, [-20, 27, -19.6, 37], 4.5, "boards", "shelves");
  props(plan, { bottle: [[-17.5, 29], [-17.5, 31.4], [-17.5, 34]], chair: [[-12, 35], [-15.5, 33]] });
  enemies(plan, "bailiff", "east", [-18.8, 32]);
  pickups(plan, { tonic: [[-17.5, 30], [-17.5, 33], [-17.5, 35]], shells: [[-11, 37]] });

  plan.room([-6, 55, 2, 64], {
    floor: 2,
    ceiling: 6,
    ground: "treadPlate",
    roof: "darkPlate",
    wall: "cyanStripWall",
    shade: 11,
  });
  slidingDoors(plan, [-3, 54, -1, 55], 2, "hatch");
  stairs(plan, [-4, 59, 0, 61], "south", 2, 3);
  block(plan, [-6, 61, 2, 64], 3, "floorGrate", "darkPlate");
  ceilingLamps(plan, "coldLight", 2.4, [-3, 57]);
  enemies(plan, "bailiff", "north", [0.5, 62.5]);
}

function cannery(plan: Plan): void {
  const hall: Look = { ...STORE, floor: 3, ceiling: 9, ground: "terracotta", roof: "darkPlate" };
  door(plan, [-3.25, 64, -0.75, 65], 3, "orangeDoor");
  plan.room([-16, 65, 10, 87], hall);
  beams(plan, [-16, 65, 10, 87], "south", 5.5, 8.25);
  ceilingLamps(plan, "coldLight", 3, [-10, 68], [-3, 73], [4, 68], [-10, 79], [4, 79]);
  for (const y of [72, 77.5]) block(plan, [-12, y, -5, y + 1.5], 3.75, "treadPlate", "greyPanels");
  for (const y of [73, 78.5]) {
    block(plan, round([4, y + 0.5], 2), 4.25, "steelPlate", "brassPlate");
    plan.patch(round([4, y + 0.5], 1.625), { floor: 4, ground: "slime" });
  }
  stairs(plan, [-4, 81, 0, 84], "south", 3, 4.5);
  block(plan, [-16, 84, 10, 87], 4.5, "floorGrate", "pipes");
  railing(plan, [-16, 84.1], "east", 6);
  railing(plan, [0, 84.1], "east", 5);
  props(plan, { fuelDrum: [[-14, 75], [8.5, 82]], wasteDrum: [[9, 66]], roe: [[-15, 82.5]] });
  ambience(plan, "engine", [0, 76], 14);
  enemies(plan, "deckhand", "north", [-8, 75], [0, 78], [8, 75], [-13, 80]);
  enemies(plan, "lookout", "north", [-9, 85.5], [5, 85.5]);
  pickups(plan, { bullets: [[-8, 72.7]], bandages: [[-15, 66.5], [9, 85.5]], shells: [[-15, 85.5]] });

  slidingDoors(plan, [10, 68, 11, 70], 3, "greyHatch");
  plan.room([11, 62, 23, 76], {
    ...hall,
    ceiling: 6,
    ground: "whitePlate",
    roof: "whitePlate",
    wall: "whitePlate",
    palette: COLD,
    shade: 10,
  });
  ceilingLamps(plan, "coldLight", 2.4, [14, 68], [20, 68]);
  crates(plan, 3, "woodCrate", [15, 64, 2, 3, 2], [16, 71, 3, 2, 2], [20, 65, 1, 2, 1]);
  enemies(plan, "skipjack", "west", [19, 63.5], [21, 74]);
  pickups(plan, { rivets: [[12.5, 74.5]], tonic: [[22, 63]] });
  const release = lever(plan, [23, 69, "west"]);
  ambush(plan, release, "bailiff", [-2, 85.5]);
  ambush(plan, release, "deckhand", [-6, 68], [-12, 74]);

  door(plan, [-3.25, 87, -0.75, 88], 4.5, "exitDoor", release);
  plan.room([-5, 88, 1, 93], {
    ...hall,
    floor: 4.5,
    ceiling: 7.5,
    ground: "treadPlate",
    wall: "cyanStripWall",
    shade: 4,
  });
  beacon(plan, [-2, 93, "north"]);
}

export function landingQuay(): Plan {
  const plan = new Plan(DUSK, [81, 16], "west");
  quay(plan);
  bondedStore(plan, customsHouse(plan));
  canneryRow(plan);
  cannery(plan);
  playerStarts(plan, "coop", [82, 14, "west"], [82, 18, "west"], [83.5, 17, "west"]);
  return plan;
}
