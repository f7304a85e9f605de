/** Every texture by name, and the tile that holds it for our own levels. */
import { DOORS } from "./doors.ts";
import { ELECTRICS } from "./electrics.ts";
import { FRONTS } from "./fronts.ts";
import { MASONRY } from "./masonry.ts";
import { METAL } from "./metal.ts";
import { NATURE } from "./nature.ts";
import { SEE_THROUGH } from "./see_through.ts";
import { SIGNS } from "./signs.ts";

export const TEXTURES = {
  ...MASONRY,
  ...FRONTS,
  ...METAL,
  ...NATURE,
  ...DOORS,
  ...ELECTRICS,
  ...SEE_THROUGH,
  ...SIGNS,
};

export type TextureName = keyof typeof TEXTURES;

export const TEXTURE_NAMES = Object.keys(TEXTURES) as TextureName[];

/** Duke leaves these numbers free for a map's own art. */
export const SPARE_TILES = { first: 3585, last: 4093 } as const;

/** Textures that animate, hurt or break must sit on the tile that the rules know. */
const RULED_TILES: Partial<Record<TextureName, number>> = {
  water: 336,
  slime: 200,
  lava: 1082,
  glass: 503,
  forceField: 663,
  fan: 407,
};

export const textureTile = (name: TextureName): number =>
  RULED_TILES[name] ?? SPARE_TILES.first + TEXTURE_NAMES.indexOf(name);

const SIZES: readonly [width: number, height: number, names: readonly TextureName[]][] = [
  [64, 128, ["hatch", "greyHatch", "woodDoor", "vending", "furnace", "lockers"]],
  [64, 16, ["whiteTube", "warmTube", "redTube"]],
  [128, 32, [
    "keldaMark",
    "norvikMark",
    "ostraMark",
    "cannerySign",
    "harbourSign",
    "customsSign",
    "pumpSign",
    "tramSign",
  ]],
  [64, 32, ["exitSign", "barSign", "openSign", "dangerSign", "notice"]],
  [32, 32, ["numberPlate", "hazard", "girder", "trim", "footprint", "bulletHole"]],
  [64, 64, [
    "woodCrate",
    "armyCrate",
    "vent",
    "monitor",
    "radar",
    "smashedScreen",
    "static",
    "ceilingLight",
    "coldLight",
    "railing",
    "grille",
    "fan",
    "glass",
    "stainedGlass",
    "forceField",
    "water",
    "slime",
    "lava",
    "inkSlick",
    "sunsetPoster",
    "ferryPoster",
    "floorGrate",
    "darkPlate",
    "redCarpet",
    "blueCarpet",
    "scorch",
    "puddle",
    "oilSplat",
    "fracture",
  ]],
];

export function textureSize(name: TextureName): readonly [width: number, height: number] {
  const [width, height] = SIZES.find(([, , names]) => names.includes(name)) ?? [128, 128];
  return [width, height];
}
