/** Puts pickups, props and effects on the tiles where maps and the rules expect such things. */
import { painted } from "../paint/surface.ts";
import type { Span } from "../span.ts";
import {
  arc,
  beam,
  bubble,
  explosion,
  flame,
  HEAT,
  orb,
  ripple,
  sparks,
  splash,
  star,
  vapour,
} from "../sprites/effects.ts";
import { PICKUPS } from "../sprites/pickups.ts";
import { PROPS } from "../sprites/props.ts";
import type { TileSheet } from "./tile_sheet.ts";

// deno-fmt-ignore
export const PICKUP_TILES = {
  pistol: 21, riveter: 22, harpoonLauncher: 23, chiller: 24, compactor: 25, depthCharge: 26, limpetMine: 27,
  deckGun: 28, flareBattery: 29, inflator: 32, coolant: 37, magazine: 40, rivets: 41, flares: 42, harpoons: 44,
  inflatorCell: 45, compactorCell: 46, depthCharges: 47, bullets: 48, shells: 49, tonic: 51, bandages: 52, medkit: 53,
  lifeVest: 54, stimulant: 55, airTanks: 56, jetpack: 57, goggles: 59, keyCard: 60, waders: 61, pearl: 100, decoy: 1348,
} as const satisfies Partial<Record<keyof typeof PICKUPS, number>>;

// deno-fmt-ignore
const STILL_PROPS: Partial<Record<keyof typeof PROPS, Span[]>> = {
  fuelDrum: [1238, 1239, 4360], wasteDrum: [[1227, 1231]], bin: [1062, 1063, 1232, [4580, 4582], 4388, 669, 1220],
  gasBottle: [1247, 1248, [1079, 1081], 517], extinguisher: [916], bollard: [981, 1002, 4453], cone: [978, 4495],
  tyre: [990], crate: [951, 953, 4413, 4520, 4576, 4372, 4454, [904, 907], [1026, 1030], 1017, 1018],
  buoy: [4458, 4459, 3409, 4584], streetLamp: [4377, 4443], hangingLamp: [979, 1020], chair: [556, 557, 558],
  tripod: [685, 686, 689, 4444, 678, 716, 762, 4370, 4367, 4496, 4497], toilet: [569, 571, 573, 615],
  basin: [[563, 567]], greenBottle: [954, 956, 1012, 1157, 1160, 1162, 1164, 1166, 991, 1021],
  brownBottle: [955, 957, 1013, 1014, 1159, 1161, 1163, 1165, 1023, 536, 537, 572], mug: [4438, 4373, 1034, 1035, 1036],
  dish: [768, 769, 774, 779, 792, 851, 1045, 1158, 4440, 4441, 4442, [4535, 4549], 4569], urn: [1356, 765, 694, 695, 697, 1025],
  pottedFern: [969, 1037], seaweed: [974, 975, 976], coral: [971, 972, 973], tree: [908, 910], stump: [911, 918],
  boulder: [939, 2200, 1249],
  pipe: [[616, 619], 633, 700, [994, 997], 1005, 1260, [538, 541]],
  post: [607, 608, 610, 909, 920, 959, 977, 993, 998, 999, 1006, 1048, 1221, 4465, 4586, 4587, 554, 555],
  kelpRope: [2300, 2309, 1022, 1324, 603, 1336, 4554, 4555, 4427], anchor: [753, 869, 1352, 1354, 1355, 4352, 4943, 4590, 4591, 4592],
  specimenTank: [[1294, 1296], [1312, 1323], [1325, 1334], [1395, 1398], 1358, [3450, 3455], [4864, 4876], 58, [4430, 4435], [4510, 4517]],
  generator: [[1088, 1091], 578, 1353], satellite: [479, 480, [489, 497], 516, 602], ball: [901, 902, 1817, 1650, 1651, 1652, 1653],
  wreck: [542, 574, 958, 4446, 559, 579, 950, 1003, 1067, 1096, 1335, [1340, 1344], 1347, 1357, 1359, 1225],
  paper: [[1233, 1235], [1272, 1278], [4410, 4412], [4460, 4462]], casing: [2533, 2534], spentShell: [2535],
};

// deno-fmt-ignore
const MOVING_PROPS: Partial<Record<keyof typeof PROPS, Span[]>> = {
  brazier: [[1240, 1243], [1390, 1393]], alarmLamp: [[551, 553]], turningChair: [[680, 684]], camera: [[621, 625]],
  hook: [[1222, 1224]], mine: [[940, 944]], shard: [[1031, 1033]],
  cog: [[2245, 2249], [2255, 2259], [2404, 2407], [2412, 2415], [1768, 1771], [1528, 1535]],
  scrap: [[2390, 2403], [2408, 2411], [2416, 2418], [2250, 2254], [1772, 1779], [1520, 1527], [1536, 1544]],
  gristle: [[2260, 2269], [2286, 2293], [2201, 2212]],
};

const SMOKE = [0x202020, 0x585450, 0x989088], STEAM = [0x8a9db0, 0xd8e6f0, 0xffffff];

function addEffects(sheet: TileSheet): void {
  sheet.animate(explosion(HEAT.fire, 21), [1890, 1910]);
  sheet.animate(explosion(HEAT.fire, 21), [2219, 2239]);
  sheet.animate(explosion(HEAT.venom, 5), [1656, 1659]);
  sheet.animate(orb(HEAT.ice), [1360, 1379], [1641, 1643], [2590, 2591]);
  sheet.animate(orb(HEAT.venom), [1646, 1649], 1636, 1637, 1638);
  sheet.animate(orb(HEAT.fire), [2448, 2451], 1625, 2612, 1644, 1645, [4340, 4345]);
  sheet.animate(star(HEAT.ice, 6), [1630, 1635], [1261, 1266], [1092, 1095], [580, 583], [3350, 3361]);
  sheet.animate(flame(14), [2270, 2283], [2310, 2323], [2333, 2348]);
  sheet.animate(vapour(SMOKE, 4), [2329, 2332]);
  sheet.animate(vapour(STEAM, 30), [1250, 1259]);
  sheet.animate(vapour([0x0e2e32, 0x225e60, 0x4c9c98], 4), [1620, 1623]);
  sheet.animate(sparks(HEAT.fire, 4), [2595, 2598]);
  sheet.animate(splash, [1380, 1384], [921, 924], [2380, 2388]);
  sheet.animate(ripple(HEAT.ice), [1671, 1679]);
  sheet.animate(arc, [634, 637], [4525, 4528], 4890);
  sheet.paint(bubble, [660, 662]);
  sheet.paint(beam([0x8c1404, 0xfc3038]), 2567);
}

export function addSprites(sheet: TileSheet): void {
  // The editor's markers, the mirror, and the pocket of a pool table.
  sheet.paint(painted(() => {}), [1, 12], 560, 903, 230, 3026);
  sheet.animate(PICKUPS.pearl, [100, 115], [2813, 2820], [3190, 3196], [3200, 3206], [3210, 3216]);
  sheet.animate(PICKUPS.decoy, [1348, 1351]);
  // The rules know this pickup, but Duke has no picture and so no size for it.
  sheet.set(PICKUP_TILES.bullets, PICKUPS.bullets(45, 30, 0));
  sheet.paint(PICKUPS.coolant, 38, 39);
  sheet.paint(PICKUPS.limpetMine, 2566);
  for (const [name, tile] of Object.entries(PICKUP_TILES)) sheet.paint(PICKUPS[name as keyof typeof PICKUPS], tile);
  for (const [name, spans] of Object.entries(STILL_PROPS)) sheet.paint(PROPS[name as keyof typeof PROPS], ...spans);
  for (const [name, spans] of Object.entries(MOVING_PROPS)) sheet.animate(PROPS[name as keyof typeof PROPS], ...spans);
  addEffects(sheet);
}
