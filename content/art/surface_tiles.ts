/** Puts textures on the tiles whose meaning is known: skies, switches, doors, liquids, lamps and the commonest walls. */
import type { Span } from "../span.ts";
import { SPARE_TILES, TEXTURE_NAMES, type TextureName, TEXTURES, textureSize, textureTile } from "../textures/mod.ts";
import { SKIES } from "../textures/skies.ts";
import { beaconButton, cardReader, dial, lever, pushButton } from "../textures/switches.ts";
import type { TileSheet } from "./tile_sheet.ts";

const pairs = (...firsts: number[]): Span[] => firsts.map((first) => [first, first + 1]);

/** Each span counts frames: an animation, or a whole thing and then the same thing broken. */
// deno-fmt-ignore
const CHANGING: Partial<Record<TextureName, Span[]>> = {
  water: [[336, 338], [626, 629]], slime: [[200, 202]], lava: [[1082, 1087]], inkSlick: [[4240, 4245]],
  forceField: [[663, 665]], fan: [[407, 411]], grille: [[595, 596], [1113, 1114]],
  whiteTube: pairs(120, 122, 124), warmTube: pairs(701, 703, 705),
  monitor: [[263, 275], [4120, 4129], [1289, 1292], [1280, 1288], [1298, 1311]],
  consoles: [293, [294, 296], 297, 301, 305],
};

// deno-fmt-ignore
const STILL: Partial<Record<TextureName, Span[]>> = {
  blastDoor: [150, 152, 155, 447, 1144], orangeDoor: [153, 158, 448], shutter: [154, 449, 1102, 1178], hatch: [151, 157, 781],
  greyHatch: [156, 159, 395, 1179], woodDoor: [717, 879, 843],
  ceilingLight: [126, 708, 1204], coldLight: [127, 128, 707, [260, 262], 1206], glass: [503, 504, 758], stainedGlass: [510, 511],
  chainLink: [913, 915, 1124, 609, 514], bars: [285, 914, 988, 1174, 1175, 830, 387, 391, 1059, 962], railing: [255, 1024],
  smashedScreen: [[357, 363], 70, 501, 888, 1214, 1217, [4144, 4147]], static: [351, 1293], radar: [499, 502, 867, [527, 535]],
  vent: [[341, 343], 4099, 4100, [412, 413]], hazard: [355, 859], vending: [1212, 1215], shelves: [4181, 4203, 866],
  fracture: [[546, 549]], bulletHole: [952], scorch: [1141], puddle: [1226, 4389], footprint: [550, [672, 674]],
  oilSplat: [[2294, 2299], [2301, 2308]], exitSign: [1172], barSign: [925, 1007, [1009, 1011]], openSign: [926, 1008, 1046],
  sunsetPoster: [568, 963, 965], ferryPoster: [577, 964, 970, 4470],
  brownBrick: [0, 748], redBrick: [750, 757, 783], greyBrick: [723, 3384], steelPlate: [191, 198, 332, 353, 442],
  treadPlate: [181, 182, 372, 414], darkPlate: [183, 228, 311], greyRock: [240, 241, 1169, 1171], brownRock: [771, 772, 782, 1170],
  redRock: [773, 796], grass: [803], dirt: [775, 801], asphalt: [815, 811], concrete: [749, 802, 814, 461, 3386], pavement: [755, 790, 876],
  parquet: [745, 884], boards: [880, 1188], redCarpet: [898, [889, 892]], blueCarpet: [899, 900], chequerTile: [575, 1205], whiteTile: [1156],
  warehouseFront: [763, 1173, 3394], tenementFront: [764, 3396], stationFront: [3407], millFront: [3413, 3414], rustyPlate: [883, 436], darkConsoles: [309, 882], stucco: [740, 780], formwork: [805, 3387],
};

export function addSurfaces(sheet: TileSheet): void {
  sheet.animate(SKIES.dusk, [89, 93]);
  sheet.animate(SKIES.night, [80, 83], 94);
  sheet.animate(SKIES.space, [84, 88], [95, 97]);
  sheet.paint(SKIES.day, 78, 79);
  sheet.paint(SKIES.ember, 98, 99);

  sheet.animate(cardReader, ...pairs(130, 170));
  sheet.animate(lever, ...pairs(132, 134, 140, 712, 860, 1122, 162));
  sheet.animate(pushButton, ...pairs(136, 138, 164, 166, 168, 862, 864, 1111, 1142), 1155);
  sheet.animate(dial, [146, 149]);
  sheet.animate(beaconButton, [142, 145]);

  for (const [name, spans] of Object.entries(CHANGING)) sheet.animate(TEXTURES[name as TextureName], ...spans);
  for (const [name, spans] of Object.entries(STILL)) sheet.paint(TEXTURES[name as TextureName], ...spans);
  for (const name of TEXTURE_NAMES) {
    sheet.set(textureTile(name), sheet.picture(TEXTURES[name], ...textureSize(name), 0));
  }

  // Maps that bring art of their own put it here. Played without it, they get plain walls rather than holes.
  const plain = sheet.picture(TEXTURES.concrete, 32, 32, 0);
  for (let tile = SPARE_TILES.first; tile <= SPARE_TILES.last; tile++) sheet.set(tile, plain);
}
