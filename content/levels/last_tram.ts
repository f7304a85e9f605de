/** From Merrow Square, by way of the depot, on an open tram along the shore to the fish market. */
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import {
  beams,
  block,
  ceilingLamps,
  containers,
  crates,
  glazed,
  lightPools,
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
  tram,
  tripwire,
  WADING,
} from "../mapping/mechanisms.ts";
import { type Look, NIGHT, Plan } from "../mapping/plan.ts";
import { ANGLES, bevelled, polygon, type Rect, round } from "../mapping/shapes.ts";
import { ambush, enemies, hang, pickups, playerStarts, props, railing, reinforcements } from "../mapping/things.ts";
import { textureTile } from "../textures/mod.ts";

const STREET: Look = { floor: 0, ceiling: 8, ground: "cobbles", roof: "sky", wall: "tenementFront", shade: 6 };
const STATION: Look = {
  floor: 0,
  ceiling: 5,
  ground: "chequerTile",
  roof: "ceilingTile",
  wall: "stationFront",
  shade: 8,
};
const DEPOT: Look = { floor: 0, ceiling: 7, ground: "darkConcrete", roof: "darkPlate", wall: "millFront", shade: 8 };

function merrowSquare(plan: Plan): void {
  plan.room([14, 22, 42, 46], {
    ...STREET,
    floor: 0.125,
    ground: "pavement",
    face: "concrete",
    wall: "warehouseFront",
  });
  plan.patch(bevelled([16, 24, 40, 44], 2), { floor: 0, ground: "cobbles" });
  plan.patch([14, 22, 42, 24], { wall: "stationFront" });
  plan.patch([25, 22, 31, 24], { wall: "sandstone", ceiling: 10 });
  plan.patch([40, 24, 42, 46], { wall: "tenementFront", ceiling: 12 });
  streetLamps(plan, 9, [20, 28], [36, 28], [20, 40], [36, 40]);
  block(plan, round([28, 33], 3.25), 0.5, "flagstones", "quayStone");
  plan.room(round([28, 33], 2.75), { ...STREET, ...WADING, floor: 0.25, shade: 3 });
  plan.room(round([28, 33], 0.75), { ...STREET, floor: 1, ground: "flagstones", face: "sandstone", shade: 2 });
  for (const x of [25, 31]) plan.solid([x - 0.5, 21.5, x + 0.5, 22.75], "quayStone");
  props(plan, { anchor: [[28, 33]], tree: [[15.2, 26], [15.2, 44], [40.8, 44]], bin: [[41, 30]], brazier: [[18, 35]] });
  hang(plan, "tramSign", 4, 3.6, [28, 22, "south"]);
  hang(plan, "openSign", 1.6, 2.8, [14, 38, "east"]);
  enemies(plan, "deckhand", "south", [22, 25], [37, 26], [33, 24.5], [47, 35]);
  pickups(plan, { deckGun: [[28, 39]], magazine: [[17, 42]], shells: [[39, 42]] });

  swingingDoor(plan, [12, 37.25, 14, 38.75], "west", 0.125, "woodDoor");
  plan.room([4, 33, 12, 43], { ...STATION, floor: 0.125, ceiling: 3.125, ground: "parquet", wall: "hotelWall" });
  glazed(plan, [12, 39.5, 14, 42.5], 1, 1.5);
  ceilingLamps(plan, "ceilingLight", 2.4, [7, 37]);
  block(plan, [4, 34, 4.5, 42], 2.5, "boards", "shelves");
  block(plan, [6, 35, 7, 41], 0.75, "parquet", "boards");
  enemies(plan, "bailiff", "east", [5.2, 38]);
  pickups(plan, { riveter: [[9, 34.5]], lifeVest: [[9, 41.5]], tonic: [[6.5, 36], [6.5, 40]] });
}

function depot(plan: Plan): void {
  const alley: Rect = [42, 33, 52, 37];
  plan.room(alley, { ...STREET, ...ramp(alley, "west", -1.5, 0.125), wall: "brownBrick", shade: 11 });
  door(plan, [52, 33.5, 53, 36.5], -1.5, "shutter", undefined, 2.75);
  const shed = { ...DEPOT, floor: -1.5, ceiling: 5.5 };
  plan.room([53, 18, 76, 48], shed);
  for (const x of [56, 64]) plan.patch([x, 18, x + 4, 48], { ground: "sleepers" });
  beams(plan, [53, 18, 76, 48], "south", 4.5, 4.75);
  ceilingLamps(plan, "ceilingLight", 3, [61, 24], [61, 34], [61, 43], [69, 29]);
  block(plan, bevelled([56.5, 20, 59.5, 30], 0.5), 1, "whitePlate", "redTram", 2.5);
  block(plan, bevelled([64.5, 34, 67.5, 45], 0.5), 1, "whitePlate", "greenTram", 2.5);
  crates(plan, -1.5, "woodCrate", [54, 44, 2, 3, 1], [69, 38, 2, 2, 2]);
  plan.patch([72, 18, 76, 45], { floor: 2, ground: "treadPlate", face: "darkPanels" });
  lift(plan, [72.5, 45, 76, 48], { ...shed, shade: 4 });
  railing(plan, [72.1, 22], "south", 11);
  plan.room([72, 11, 79, 17], {
    ...STATION,
    floor: 2,
    ceiling: 5,
    ground: "blueCarpet",
    wall: "officeWall",
    shade: 15,
    tag: 0,
  });
  slidingDoors(plan, [73, 17, 75, 18], 2, "greyHatch");
  flicker(plan, [75, 13]);
  pass(plan, "yellow", [77.5, 12.5]);
  hang(plan, "monitor", 1.2, 1.5, [74, 11, "south"], [76, 11, "south"]);
  props(plan, { fuelDrum: [[62, 20], [70, 33], [70.6, 33.8]], tyre: [[61, 39], [55, 32]], chair: [[74, 13]] });
  enemies(plan, "bailiff", "west", [62, 27], [69, 43]);
  enemies(plan, "deckhand", "west", [66, 22], [62, 46], [77, 15]);
  enemies(plan, "lookout", "west", [73.5, 32]);
  enemies(plan, "fuseBuoy", "west", [69, 24]);
  reinforcements(plan, "foreman", [66, 28]);
  pickups(plan, {
    shells: [[54.5, 20], [74, 38]],
    bandages: [[70, 47], [73, 12]],
    rivets: [[74, 22]],
    depthCharges: [[54.5, 45]],
  });
  const alarm = tripwire(plan, [76, 14]);
  ambush(plan, alarm, "skipjack", [62, 32], [36, 35]);
  ambush(plan, alarm, "deckhand", [24, 27], [33, 41]);

  breach(plan, [61, 48, 63, 49], -1.5, [62, 48, "north"], [63.6, 47.4]);
  plan.room([59, 49, 65, 53], { ...shed, ceiling: 1, wall: "pipes", ...SECRET });
  pickups(plan, { compactor: [[61, 51.5]], pearl: [[63.5, 51.5]] });
}

/** Gives the channel that the tram fires at the terminus. */
function line(plan: Plan): number {
  lockedDoor(plan, [26.5, 21, 29.5, 22], 0.125, "yellow", [30, 22, "south"]);
  plan.room([11, 6, 36, 21], STATION);
  ceilingLamps(plan, "ceilingLight", 3, [16, 13], [23, 13], [30, 13]);
  pillars(plan, 1, "sandstone", [20, 10], [27, 10], [20, 17], [33, 17]);
  block(plan, [22, 6, 34, 7.5], 0.875, "parquet", "boards");
  hang(plan, "ferryPoster", 1.4, 1.8, [36, 11, "west"], [16, 21, "north"]);
  hang(plan, "vending", 1, 1, [36, 15, "west"]);
  enemies(plan, "bailiff", "south", [24, 9], [13, 12]);
  enemies(plan, "deckhand", "east", [14, 17], [13, 8], [7, 0]);
  pickups(plan, { harpoonLauncher: [[16.5, 13.5]], bandages: [[35, 20]], bullets: [[12, 20]] });

  plan.room([4, -6, 10, 13], { ...STREET, ground: "pavement", wall: "stationFront", face: "concrete" });
  opening(plan, [10, 8, 11, 11], 0, 2.75);
  plan.patch([4, -6, 4.5, 13], { ground: "hazard" });
  streetLamps(plan, 9, [8.5, 5], [8.5, -3]);
  sea(plan, [-70, -140, 0, 13], -1.5, 8, 6);
  plan.room([0, -104, 4, 13], {
    ...STREET,
    floor: -0.5,
    ground: "sleepers",
    wall: "seaCliff",
    face: "quayStone",
    tag: 0,
    shade: 6,
  });
  const { start, arrival } = tram(plan, [0.125, 1, 3.875, 7], {
    ...STREET,
    ground: "treadPlate",
    face: "hazard",
    shade: 2,
  }, [2, -97]);
  plan.put({
    tile: textureTile("darkPlate"),
    at: [2, 1.3],
    angle: ANGLES.south,
    repeat: 44,
    flags: SpriteFlag.WallAligned | SpriteFlag.Blocking,
  });
  lever(plan, [2, 1.35, "south"], start);
  railing(plan, [0.3, 1], "south", 3);

  // Jetties on the seaward side, and clefts in the cliff on the other.
  for (const [index, y] of [-18, -34, -50, -66, -80].entries()) {
    const west = index % 2 === 0, x = west ? -3 : 7;
    plan.room(west ? [-6, y - 8, 0, y] : [4, y - 8, 10, y], {
      ...STREET,
      floor: 0.5,
      fenced: west,
      ground: west ? "decking" : "grass",
      wall: "seaCliff",
      face: "quayStone",
    });
    streetLamps(plan, 9, [x, y - 6]);
    props(plan, { fuelDrum: [[x, y - 2]] });
    enemies(plan, "lookout", west ? "east" : "west", [x, y - 4.5]);
  }
  return arrival;
}

function fishMarket(plan: Plan, arrival: number): void {
  plan.room([4, -104, 11, -90], { ...STREET, ground: "pavement", wall: "millFront", face: "concrete" });
  streetLamps(plan, 9, [9, -93], [9, -102]);
  door(plan, [11, -99, 12, -96], 0, "shutter", arrival, 2.75);
  pickups(plan, { bandages: [[6, -103]], harpoons: [[6, -91.5]], shells: [[8, -97.5]] });

  plan.room(bevelled([12, -114, 46, -84], 3), { ...STREET, wall: "warehouseFront", ground: "flagstones", shade: 7 });
  containers(plan, 0, [[18, -90, 24, -88], "blueContainer", 1], [[33, -111, 39, -109], "ochreContainer", 2]);
  streetLamps(plan, 8, [20, -103], [29, -93], [36, -103]);
  for (const [x, y] of [[22, -99], [28, -106], [33, -97]]) {
    block(plan, [x, y, x + 4, y + 1.5], 0.75, "whiteTile", "paintedBoards");
  }
  stairs(plan, [39, -102, 42, -96], "east", 0, 1.5, "flagstones");
  block(plan, [42, -106, 46, -92], 1.5, "pavement", "quayStone");
  hang(plan, "cannerySign", 5, 3.6, [46, -99, "west"]);
  props(plan, { brazier: [[43, -103], [43, -95]], fuelDrum: [[31, -101], [38, -92]], bin: [[14, -108]] });
  enemies(plan, "foreman", "west", [38, -99]);
  enemies(plan, "skipjack", "west", [27, -110], [30, -87]);
  enemies(plan, "deckhand", "west", [44, -104], [44, -94], [27, -102]);
  reinforcements(plan, "shellback", [36, -88]);
  pickups(plan, { rivets: [[24, -98.3]], bandages: [[15, -88], [41, -110]], medkit: [[30, -105.3]] });

  lockedDoor(plan, [46, -100.25, 47, -97.75], 1.5, "red", [46, -97, "west"]);
  plan.room([47, -102, 53, -96], { ...STATION, floor: 1.5, ceiling: 4.5, ground: "tealTile", wall: "whiteTile" });
  lightPools(plan, 2.4, 9, [50.5, -99]);
  beacon(plan, [53, -99, "west"]);
}

function netLoft(plan: Plan): void {
  const shed: Look = { floor: 0, ceiling: 6.5, ground: "decking", roof: "boards", wall: "paintedBoards", shade: 8 };
  swingingDoor(plan, [23.25, -116, 24.75, -114], "north", 0, "woodDoor");
  hang(plan, "openSign", 1.6, 2.8, [24, -114, "south"]);
  plan.room([14, -136, 36, -116], shed);
  beams(plan, [14, -136, 36, -116], "east", 4.5, 5.75);
  ceilingLamps(plan, "ceilingLight", 3, [20, -121], [29, -121], [25, -134]);
  plan.patch([19, -131, 31, -124], { floor: -0.5, ground: "water", wall: "quayStone" });
  block(plan, polygon(20.5, -127.5, 23, -129, 29, -129, 29, -126, 23, -126), 0.125, "decking", "redPlate");
  stairs(plan, [33, -132, 36, -122], "north", 0, 3, "decking");
  block(plan, [14, -136, 36, -132], 3, "decking", "boards");
  railing(plan, [15, -132.1], "east", 9);
  crates(plan, 0, "woodCrate", [14, -123, 2, 3, 2], [29, -119, 2, 2, 1]);
  plan.room([11, -135.5, 14, -132.5], { ...shed, floor: 3, ceiling: 5.5, wall: "shelves", shade: 2, tag: 0 });
  pass(plan, "red", [12, -134]);
  props(plan, { buoy: [[16, -129]], tyre: [[18, -118]], roe: [[16, -126]] });
  enemies(plan, "lanternjaw", "south", [26, -127.5]);
  enemies(plan, "bailiff", "south", [32, -127], [18, -134]);
  enemies(plan, "lookout", "south", [23, -133], [30, -133]);
  pickups(plan, { shells: [[15.5, -117.5], [20, -135]], rivets: [[24, -127.5]], bandages: [[35, -117.5], [34, -135]] });
  const alarm = tripwire(plan, [13, -133.5]);
  ambush(plan, alarm, "skipjack", [26, -120], [18, -96]);
  ambush(plan, alarm, "deckhand", [32, -104], [43, -101]);
}

export function lastTram(): Plan {
  const plan = new Plan(NIGHT, [28, 43], "north");
  merrowSquare(plan);
  depot(plan);
  fishMarket(plan, line(plan));
  netLoft(plan);
  playerStarts(plan, "coop", [26, 44.5, "north"], [30, 44.5, "north"], [28, 45, "north"]);
  return plan;
}
