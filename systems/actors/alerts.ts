/** The cry that an enemy gives when it first notices a player. */
import { playSound } from "../cues.ts";
import { Palette } from "../palettes.ts";
import { Sound } from "../sounds.ts";
import { ENFORCERS, TROOPERS } from "../tile_groups.ts";
import { TileMap } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

const CRIES = new TileMap<number>([
  [TROOPERS.tiles.filter((tile) => tile !== Tile.TrooperStationed), Sound.TrooperAlert],
  [ENFORCERS.tiles, Sound.EnforcerAlert],
  [[Tile.PigCop, Tile.PigCopProne], Sound.PigCopAlert],
  [[Tile.Commander, Tile.CommanderStationed], Sound.CommanderAlert],
  [[Tile.Octabrain, Tile.OctabrainStationed], Sound.OctabrainAlert],
  [Tile.PatrolCraft, Sound.PatrolCraftAlert],
  [Tile.Drone, Sound.DroneAlert],
  [Tile.OrganicTurret, Sound.TurretAlert],
  [Tile.Slimer, Sound.SlimerAlert],
]);

/** Heard everywhere. A boss in the blue palette roars, where otherwise the player taunts it. */
const BOSS_CRIES = new TileMap<{ readonly usual: readonly number[]; readonly blue: readonly number[] }>([
  [Tile.Battlelord, { usual: [Sound.BattlelordAlert], blue: [Sound.BattlelordAlert] }],
  [Tile.Emperor, { usual: [Sound.EmperorTaunt], blue: [Sound.EmperorAlert] }],
  [Tile.Overlord, { usual: [Sound.OverlordTaunt], blue: [Sound.OverlordAlert] }],
  [[Tile.Queen, Tile.QueenStationed], { usual: [Sound.QueenTaunt], blue: [Sound.QueenAlert, Sound.QueenTaunt] }],
]);

export function cryOut(world: World, id: number): void {
  const { tile, strength, palette } = world.sprite;
  if (strength[id] <= 0) return;
  const cry = CRIES.get(tile[id]), boss = BOSS_CRIES.get(tile[id]);
  if (cry !== undefined) playSound(world, cry, id);
  if (boss === undefined) return;
  for (const sound of palette[id] === Palette.Frozen ? boss.blue : boss.usual) playSound(world, sound);
}
