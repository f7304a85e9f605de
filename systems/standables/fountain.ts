/** A drinking fountain: each sip is a point of health, and it runs until the drinker walks away. */
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSound } from "../cues.ts";
import { health } from "../player/harm.ts";
import { distanceToNearestPlayer } from "../proximity.ts";
import { Sound } from "../sounds.ts";
import { tileRange } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { standable, USABLE } from "./standable.ts";

const SPURT_TICS = 20;
const DRINKING_DISTANCE = 512;

const fountainState = defineState(({ sprite, scratch }) => ({
  /** 0 while it is off. */
  tics: scratch.a,
  drinker: sprite.owner,
}));

function setUp({ sprite }: World, id: number): void {
  sprite.lotag[id] = USABLE;
  sprite.flags[id] = SpriteFlag.Solid;
  sprite.strength[id] = 1;
}

function use(world: World, id: number, player: Player): boolean {
  const fountain = fountainState(world);
  if (fountain.tics[id] === 1) return true;
  fountain.tics[id] = 1;
  fountain.drinker[id] = player.id;
  if (health(world, player) < world.settings.maxHealth) {
    world.sprite.strength[player.id]++;
    playSound(world, Sound.Drink, player.id);
  }
  return true;
}

function tick(world: World, id: number): void {
  const { tics } = fountainState(world), { tile } = world.sprite;
  if (tics[id] <= 0) return;
  if (tics[id] < SPURT_TICS) {
    tics[id]++;
    tile[id] = tile[id] === Tile.Fountain + 2 ? Tile.Fountain + 1 : tile[id] + 1;
  } else if (distanceToNearestPlayer(world, id) > DRINKING_DISTANCE) {
    tics[id] = 0;
    tile[id] = Tile.Fountain;
  } else tics[id] = 1;
}

export const fountain: readonly Behaviour[] = [
  { ...standable([Tile.Fountain], setUp), use },
  { tiles: tileRange(Tile.Fountain, 4), tick: { [Status.Standable]: tick } },
];
