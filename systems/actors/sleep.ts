/** Actors sleep until they see a player, and go back to sleep when none has been near for a while. */
import { setStatus } from "../../components/entities.ts";
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { findSector } from "../../engine/geometry/locate.ts";
import { canSee } from "../../engine/geometry/sight.ts";
import { BOSS_SIZE } from "../motion/move_sprite.ts";
import { isAlive } from "../player/harm.ts";
import { nearestPlayer, playerDistance } from "../proximity.ts";
import { jitter, random, randomBelow } from "../random.ts";
import { ambientShade, isEnemy } from "../sprites.ts";
import { TileSet } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { cryOut } from "./alerts.ts";

/** How long an actor stays awake after it last saw a player. */
export const SLEEP_TICS = 1536;

const WAKING_DISTANCE = 30000;

/** Fixtures that sleep between visits. */
const DOZING_FIXTURES = new TileSet([
  Tile.RubberBin,
  Tile.Bin,
  Tile.Trestle,
  Tile.TrestleFallen,
  Tile.ExplodingBarrel,
  Tile.FireBarrel,
  Tile.WasteBarrel,
  Tile.WasteBarrelDented,
  Tile.WasteBarrelLeaking,
  Tile.TripBomb,
]);

/** These wake into the standables' list. */
const FIXTURES = new TileSet([...DOZING_FIXTURES.tiles, Tile.Bin2, Tile.Bin3, Tile.Bin4, Tile.FireVase]);

export function wakeSleepers(world: World): void {
  const { first, next } = world.byStatus;
  const { sleepTimer } = world.body;
  for (let id = first[Status.Asleep], following; id !== NONE; id = following) {
    following = next[id];
    const player = nearestPlayer(world, id);
    if (!isAlive(world, player)) continue;
    const distance = playerDistance(world, player, id);
    // A sleeper looks once in as many tics as there are 256 map units to the player.
    const looks = distance < WAKING_DISTANCE && ++sleepTimer[id] >= distance >> 8;
    if (looks && !lookForPlayer(world, id, player)) continue;
    if (isEnemy(world, id)) world.sprite.shade[id] = ambientShade(world, id);
  }
}

/** Gives false if the look came to nothing because it was aimed outside the map; it is then tried again next tic. */
function lookForPlayer(world: World, id: number, player: Player): boolean {
  const { sprite } = world;
  const enemy = isEnemy(world, id);
  let x = sprite.x[id], y = sprite.y[id], playerX = player.previousX, playerY = player.previousY;
  if (enemy) {
    playerX += jitter(world, 64);
    playerY += jitter(world, 64);
    if (findSector(world, playerX, playerY, sprite.sector[id]) === NONE) return false;
    x += jitter(world, 64);
    y += jitter(world, 64);
  }
  const playerZ = player.previousZ - (enemy ? randomBelow(world, 32 << 8) : (random(world) & 31) << 8);
  const z = sprite.z[id] - (enemy ? randomBelow(world, 52 << 8) : (random(world) & 31) << 8);
  world.body.sleepTimer[id] = 0;
  if (canSee(world, x, y, z, sprite.sector[id], playerX, playerY, playerZ, player.sector)) wake(world, id);
  return true;
}

function wake(world: World, id: number): void {
  const fixture = FIXTURES.has(world.sprite.tile[id]);
  if (fixture) world.sprite.shade[id] = ambientShade(world, id);
  else cryOut(world, id);
  setStatus(world, id, fixture ? Status.Standable : Status.Actor);
}

/** Bosses never sleep, and neither does anything that is waiting to respawn. */
function canSleep(world: World, id: number): boolean {
  const { sprite, options } = world;
  if (sprite.status[id] === Status.Standable) {
    return DOZING_FIXTURES.has(sprite.tile[id]) || sprite.tile[id] === Tile.Egg;
  }
  if (sprite.status[id] !== Status.Actor) return false;
  if (!isEnemy(world, id)) return !(options.respawnItems && sprite.flags[id] & SpriteFlag.Invisible);
  return sprite.repeatX[id] <= BOSS_SIZE && !(options.respawnMonsters && sprite.strength[id] <= 0);
}

export function growDrowsy(world: World, id: number): void {
  const { sleepTimer } = world.body;
  if (sleepTimer[id] < 1 || !canSleep(world, id)) return;
  if (sleepTimer[id] > 1) sleepTimer[id]--;
  else setStatus(world, id, Status.Asleep);
}
