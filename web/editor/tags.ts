/** What a map's tags do under Duke's rules: captions, and who is linked to whom. */
import type { Problem } from "../../engine/edit/mod.ts";
import type { MapFile } from "../../engine/formats/map.ts";
import { EffectorKind } from "../../systems/effectors/effector.ts";
import { Action, DOOR_TILES, EXIT_CHANNEL, SWITCH_KINDS } from "../../systems/switches/kinds.ts";
import { SectorTag, SectorTagBit } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import { indicesTo } from "./choice.ts";

export type Tagged = readonly [table: "sprite" | "wall" | "sector", index: number];

/** "CeilingDoor" becomes "ceiling door". */
export const inWords = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z\d])/g, " ").toLowerCase();

const byNumber = (names: Readonly<Record<string, number>>): ReadonlyMap<number, string> =>
  new Map(Object.entries(names).map(([name, number]) => [number, inWords(name)]));

export const SECTOR_TAGS = byNumber(SectorTag);
export const EFFECTOR_KINDS = byNumber(EffectorKind);
export const RULED_TILES = byNumber(Tile);

/** These have their channel in their lotag. */
const RELAYS: readonly number[] = [Tile.Activator, Tile.LockActivator, Tile.MasterSwitch, Tile.Respawner];
const MARKER_LOTAGS: ReadonlyMap<number, string> = new Map([
  [Tile.SoundSource, "sound"],
  [Tile.SpeedSetter, "speed"],
  [Tile.Locator, "locator"],
]);
const FIRST_ONE_TIME_SOUND = 10000;
/** Older maps are of games whose tiles and tags mean other things. */
const FIRST_DUKE_VERSION = 7;

export const hasDukeTags = (map: MapFile): boolean => map.version >= FIRST_DUKE_VERSION;

interface Station {
  readonly who: Tagged;
  readonly channel: number;
  readonly sends: boolean;
}

function stationOf(map: MapFile, who: Tagged): Station | undefined {
  const [table, index] = who;
  if (table === "sector" || !hasDukeTags(map)) return undefined;
  const tile = map[table].tile[index], lotag = map[table].lotag[index], isSprite = table === "sprite";
  const sends = SWITCH_KINDS.get(tile) !== undefined || DOOR_TILES.has(tile) || (isSprite && tile === Tile.TouchPlate);
  const isRelay = isSprite && RELAYS.includes(tile), isEffector = isSprite && tile === Tile.Effector;
  const channel = sends || isRelay ? lotag : isEffector ? map.sprite.hitag[index] : 0;
  return channel === 0 ? undefined : { who, channel, sends };
}

function sectorCaption(lotag: number): string {
  if (lotag === 0) return "";
  if (lotag >= FIRST_ONE_TIME_SOUND && lotag < SectorTagBit.Locked) {
    return `sound ${lotag - FIRST_ONE_TIME_SOUND}, once`;
  }
  const plain = lotag & ~SectorTagBit.Locked & ~SectorTagBit.Open;
  return SECTOR_TAGS.get(lotag) ?? SECTOR_TAGS.get(plain) ?? `tag ${lotag}`;
}

/** Empty if the tags do nothing that is known. */
export function captionOf(map: MapFile, who: Tagged): string {
  const [table, index] = who, lotag = map[table].lotag[index], hitag = map[table].hitag[index];
  if (!hasDukeTags(map)) return lotag || hitag ? `tags ${lotag}, ${hitag}` : "";
  if (table === "sector") return sectorCaption(lotag);
  const tile = map[table].tile[index], station = stationOf(map, who), channel = station ? ` #${station.channel}` : "";
  if (table === "sprite" && tile === Tile.Effector) return (EFFECTOR_KINDS.get(lotag) ?? `effector ${lotag}`) + channel;
  if (station?.channel === EXIT_CHANNEL) return "ends the level";
  if (station) return (RULED_TILES.get(tile) ?? "switch") + channel;
  return table === "sprite" && MARKER_LOTAGS.has(tile) ? `${MARKER_LOTAGS.get(tile)} ${lotag}` : "";
}

export interface Wiring {
  readonly captions: readonly (readonly [Tagged, string])[];
  readonly links: readonly (readonly [Tagged, Tagged])[];
  readonly problems: readonly Problem[];
}

export function traceWiring(map: MapFile): Wiring {
  const all = (["sector", "wall", "sprite"] as const)
    .flatMap((table) => indicesTo(map[`${table}Count`]).map((index): Tagged => [table, index]));
  const channels = Map.groupBy(all.flatMap((who) => stationOf(map, who) ?? []), ({ channel }) => channel);
  const links: [Tagged, Tagged][] = [], problems: Problem[] = [];
  for (const [channel, stations] of channels) {
    const hub = stations.find(({ sends }) => sends) ?? stations[0], [table, index] = hub.who;
    if (channel === EXIT_CHANNEL) continue;
    for (const { who } of stations) if (who !== hub.who) links.push([hub.who, who]);
    const kind = table === "sector" ? undefined : SWITCH_KINDS.get(map[table].tile[index]);
    // A switch may also work force fields, which have their channel in the hitag of a wall.
    const isHeard = stations.some(({ sends }) => !sends) || map.wall.hitag.includes(channel);
    if (kind && kind.action !== Action.Dial && !isHeard) {
      problems.push({ table, index, text: `is a switch on channel ${channel}, which works nothing`, isDamage: false });
    }
  }
  const captions = all.map((who) => [who, captionOf(map, who)] as const).filter(([, caption]) => caption);
  return { captions, links, problems };
}
