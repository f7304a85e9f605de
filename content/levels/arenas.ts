/** The deathmatch arenas. */
import { block, ceilingLamps, containers, crates, lightPools, pillars, ramp, stairs } from "../mapping/architecture.ts";
import { DEPTHS, lift, pool } from "../mapping/mechanisms.ts";
import { DUSK, type Look, NIGHT, Plan } from "../mapping/plan.ts";
import { bevelled, type Point, polygon, shifted } from "../mapping/shapes.ts";
import { hang, pickups, playerStarts, props } from "../mapping/things.ts";

/** A hulk on the floor of a dock, with a ramp at each end and a rim all round. */
export function dryDock(): Plan {
  const plan = new Plan(DUSK, [21, -13], "west");
  const yard: Look = { floor: 0, ceiling: 8, ground: "flagstones", roof: "sky", wall: "warehouseFront", shade: 3 };
  const basin = { ground: "darkConcrete", wall: "quayStone", light: 3 } as const;
  plan.room(bevelled([-26, -17, 26, 17], 4), yard);
  containers(plan, 0, [[-12, -16, -6, -14], "redContainer", 1], [[6, 14, 12, 16], "blueContainer", 1]);
  plan.patch([-15, -10, 15, 10], { ...basin, floor: -3 });
  for (const [area, towards] of [[[15, -3, 23, 3], "east"], [[-23, -3, -15, 3], "west"]] as const) {
    plan.patch(area, { ...basin, ...ramp(area, towards, -3, 0) });
  }
  block(plan, polygon(-11, 0, -7, -3.5, 9, -3.5, 10, -2, 10, 2, 9, 3.5, -7, 3.5), 0, "decking", "hullPlate");
  block(plan, [4, -2, 8, 2], 2.25, "whitePlate", "deckhouse", 2.25);
  for (const gangway of [[-4, -10, -2, -3.5], [0, 3.5, 2, 10]] as const) {
    block(plan, gangway, 0, "floorGrate", "girder");
  }
  for (const corner of [[-15, -10, -12, -7], [12, 7, 15, 10]] as const) lift(plan, corner, { ...yard, floor: -3 });
  crates(plan, -3, "woodCrate", [6, -8, 2, 2, 1], [-8, 6, 2, 2, 1]);
  props(plan, { streetLamp: [[-17, -12], [17, 12], [-17, 12], [17, -11]], fuelDrum: [[12, -8], [-12, 8]] });
  pickups(plan, {
    harpoonLauncher: [[-5, 0]],
    deckGun: [[20, 10], [-20, -10]],
    riveter: [[2, -7], [-4, 7]],
    depthCharges: [[0, 14]],
    limpetMine: [[0, -14]],
    shells: [[24, -6], [-24, 6]],
    rivets: [[13, -5], [-13, 5]],
    bandages: [[10, -14], [-10, 14]],
    lifeVest: [[2, 0]],
    jetpack: [[7, -7]],
  });
  playerStarts(
    plan,
    "deathmatch",
    [-21, 13, "east"],
    [21, 13, "west"],
    [-21, -13, "east"],
    [10, -6, "west"],
    [-10, 6, "east"],
    [24, 0, "west"],
    [-24, 0, "east"],
  );
  return plan;
}

/** Galleries round a deep tank, with the prize at the bottom. */
export function theCistern(): Plan {
  const plan = new Plan(NIGHT, [0, 15], "north");
  const vault: Look = { floor: 2, ceiling: 7, ground: "terracotta", roof: "darkStone", wall: "paleBrick", shade: 10 };
  const corners: Point[] = [[-1, -1], [1, -1], [1, 1], [-1, 1]],
    at = (reach: number): Point[] => corners.map(([x, y]) => [x * reach, y * reach]);
  plan.room(bevelled([-18, -18, 18, 18], 6), vault);
  plan.patch(bevelled([-12, -12, 12, 12], 3), { floor: 0, ground: "whiteTile", wall: "tealTile" });
  stairs(plan, [-2, 8, 2, 12], "south", 0, 2, "flagstones");
  stairs(plan, [-2, -12, 2, -8], "north", 0, 2, "flagstones");
  stairs(plan, [8, -2, 12, 2], "east", 0, 2, "flagstones");
  stairs(plan, [-12, -2, -8, 2], "west", 0, 2, "flagstones");
  lightPools(plan, 7.5, 9, [0, 0]);
  ceilingLamps(plan, "ceilingLight", 2.2, [-1, -16], [-1, 15], [-16, -1], [15, -1]);
  pillars(plan, 1.5, "sandstone", ...at(7), ...at(12.5));
  const deep: Look = { floor: -5, ceiling: -0.5, ground: "pebbles", roof: "water", wall: "tealTile", shade: 4 };
  pool(plan, [-4, -4, 4, 4], { ...vault, floor: -0.0625, ceiling: 9, roof: "sky", shade: 0 }, deep);
  hang(plan, "sunsetPoster", 1.6, 1.8, [6, -18, "south"], [-6, 18, "north"]);
  props(plan, { fern: at(9.5), seaweed: shifted(at(3), DEPTHS) });
  pickups(plan, {
    flareBattery: shifted([[0, 1]], DEPTHS),
    pearl: shifted([[0, -1]], DEPTHS),
    deckGun: [[-15, 6], [15, -6]],
    riveter: [[6, 15], [-6, -15]],
    chiller: [[-6, 0]],
    compactor: [[6, 0]],
    shells: [[-15, -6], [15, 6]],
    rivets: [[0, -6], [0, 6]],
    tonic: at(14.2),
  });
  playerStarts(
    plan,
    "deathmatch",
    [0, -15, "south"],
    [15, 0, "west"],
    [-15, 0, "east"],
    [5, 10, "north"],
    [-5, -10, "south"],
    [10, -5, "west"],
    [-10, 5, "east"],
  );
  return plan;
}
