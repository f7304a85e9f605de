/** Worlds and entities in words, for people at a prompt. */
import { speedOf, Weapon } from "../components/player.ts";
import { Status } from "../components/status.ts";
import { formatTable } from "../engine/formats/text_table.ts";
import { isFree } from "../engine/geometry/sprite_lists.ts";
import { Tile } from "./tiles.ts";
import type { World } from "./world.ts";

const LISTED_KINDS = 24;

/** Turns a table of constants round. */
function namesOf(constants: Readonly<Record<string, number>>): ReadonlyMap<number, string> {
  return new Map(Object.entries(constants).map(([name, value]) => [value, name]));
}

const TILE_NAMES = namesOf(Tile), STATUS_NAMES = namesOf(Status), WEAPON_NAMES = namesOf(Weapon);

export const tileName = (tile: number): string => TILE_NAMES.get(tile) ?? `tile ${tile}`;
export const statusName = (status: number): string => STATUS_NAMES.get(status) ?? `list ${status}`;
export const weaponName = (weapon: number): string => WEAPON_NAMES.get(weapon) ?? `weapon ${weapon}`;

/** In ascending order. */
export function liveIds(world: World): number[] {
  return Array.from({ length: world.capacity }, (_, id) => id).filter((id) => !isFree(world, id));
}

/** The players, and how many there are of each kind of entity. */
export function describeWorld(world: World): string {
  const { sprite, game, options } = world, ids = liveIds(world);
  const players = world.players.map((player) => {
    const { number, id, x, y, z, sector, angle, armour, weapon, kills } = player;
    const state = { health: sprite.strength[id], armour, weapon: weaponName(weapon), ammo: player.ammo[weapon], kills };
    return { player: number, id, x, y, z, sector, angle, speed: speedOf(player), ...state };
  });
  const kinds = [...Map.groupBy(ids, (id) => `${sprite.status[id]} ${sprite.tile[id]}`).values()]
    .map((group) => ({
      name: tileName(sprite.tile[group[0]]),
      list: statusName(sprite.status[group[0]]),
      count: group.length,
    }))
    .sort((a, b) => b.count - a.count);
  return [
    `Tic ${game.tic}, ${options.mode}, skill ${options.skill}; sectors: ${world.sectorCount}, entities: ${ids.length}`,
    formatTable(players),
    formatTable(kinds, LISTED_KINDS),
  ].join("\n\n");
}

/** Added to a world, it stands in for a page of typed arrays when Deno prints one. */
export const PRINTED_AS_TABLES: object = {
  [Symbol.for("Deno.customInspect")](this: World): string {
    return describeWorld(this);
  },
};
