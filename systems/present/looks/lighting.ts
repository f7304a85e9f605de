/** The shade and palette that a sprite takes from its sector, and the sprites that keep their own. */
import { Status } from "../../../components/status.ts";
import { SpriteFlag, SurfaceFlag } from "../../../engine/formats/map_flags.ts";
import type { ShownSprite } from "../../../engine/render/mod.ts";
import { NEON_SIGNS } from "../../effects/neon.ts";
import { Palette } from "../../palettes.ts";
import { Shade } from "../../sectors/lighting.ts";
import { isEnemy } from "../../sprites.ts";
import { BLOOD_SPLATS, FOOTPRINTS, SLIMERS } from "../../tile_groups.ts";
import { tileRange, TileSet } from "../../tile_tables.ts";
import { Tile } from "../../tiles.ts";
import type { World } from "../../world.ts";

const DECAL_SHADE = 16;

export const SWIVEL_CHAIR = 680;
export const RESPAWN_MARKERS = [Tile.RespawnMarkerRed, Tile.RespawnMarkerYellow, Tile.RespawnMarkerGreen];

const SELF_LIT = new TileSet([...RESPAWN_MARKERS, ...NEON_SIGNS]);
const DECALS = new TileSet([...BLOOD_SPLATS.tiles, Tile.BulletHole, ...tileRange(Tile.Crack, 4)]);
/** These stay black if they were made so. */
const STAINS = new TileSet([Tile.BloodPool, Tile.Vomit, ...FOOTPRINTS.tiles]);
const ALWAYS_SECTOR_LIT = new TileSet([...STAINS.tiles, ...SLIMERS.tiles, SWIVEL_CHAIR]);

/** A floor's palette recolours every sprite over it but these. */
const OWN_PALETTE = new TileSet([
  ...STAINS.tiles,
  ...[Tile.Money, Tile.Mail, Tile.Paper].flatMap((tile) => tileRange(tile, 2)),
  Tile.PlayerCorpse,
  Tile.TripBomb,
  Tile.ForceSphere,
  Tile.Burning,
  Tile.Burning2,
  Tile.AtomicHealth,
  Tile.ShrinkerAmmo,
  Tile.Monitor,
  Tile.Monitor2,
  Tile.ShrinkBolt,
  Tile.ExpanderSpark,
  Tile.Rocket,
  Tile.PatrolCraft,
]);

export function shadeBySector(shown: ShownSprite, world: World): void {
  const { tile, id, sector } = shown;
  if (DECALS.has(tile)) {
    shown.shade = BLOOD_SPLATS.has(tile) && shown.palette === Palette.GreenBlood ? Shade.Brightest : DECAL_SHADE;
    return;
  }
  if (SELF_LIT.has(tile) || (shown.shade === Shade.Darkest && STAINS.has(tile))) return;
  const isAlive = shown.status === Status.Player || (isEnemy(world, id) && world.sprite.strength[id] > 0);
  if ((isAlive || shown.flags & SpriteFlag.WallAligned) && !ALWAYS_SECTOR_LIT.has(tile)) return;
  const isOutdoors = world.sector.ceilingFlags[sector] & SurfaceFlag.Sky;
  shown.shade = (isOutdoors ? world.sector.ceilingShade : world.sector.floorShade)[sector];
}

export function tintByFloor(shown: ShownSprite, world: World): void {
  const palette = world.sector.floorPalette[shown.sector], tile = world.sprite.tile[shown.id];
  if (tile === Tile.Bubble && world.sector.floorTile[shown.sector] === Tile.SlimeFloor) shown.palette = Palette.Brown;
  else if (palette !== Palette.Normal && !OWN_PALETTE.has(tile)) shown.palette = palette;
}
