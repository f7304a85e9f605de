/** Tiles and weapons, by the names that people type. */
import { Weapon } from "../components/player.ts";
import type { Program } from "../con/program.ts";
import { TILE_LIMIT } from "../engine/formats/tile_metrics.ts";
import { Tile } from "../systems/tiles.ts";
import { checkWhole, matchName } from "./checks.ts";

/** A key of `Tile` such as "PigCop", a name that the scripts define such as "LIZTROOP", or a tile's number. */
export type TileName = keyof typeof Tile | (string & Record<never, never>) | number;
export type WeaponName = keyof typeof Weapon | number;

export function tileNumber({ defines }: Program, name: TileName): number {
  if (typeof name === "number") return checkWhole("tile", name, 0, TILE_LIMIT - 1);
  if (Object.hasOwn(Tile, name)) return Reflect.get(Tile, name);
  const match = matchName(name, [...Object.keys(Tile), ...defines.keys()], "tile");
  return checkWhole(name, Reflect.get(Tile, match) ?? defines.get(match), 0, TILE_LIMIT - 1);
}

export function weaponNumber(name: WeaponName): number {
  if (typeof name === "number") return checkWhole("weapon", name, 0, Weapon.Expander);
  return Reflect.get(Weapon, matchName(name, Object.keys(Weapon), "weapon"));
}
