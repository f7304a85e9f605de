/** A wall socket that shocks whoever pokes it, and an arc that spans a doorway. */
import type { Player } from "../../components/player.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSound } from "../cues.ts";
import { type Flash, hurt } from "../player/harm.ts";
import { random } from "../random.ts";
import { Sound } from "../sounds.ts";
import { setSize } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { standable } from "./standable.ts";

const SHOCK_FLASH: Flash = [48, 48, 64, 32];

/** Any lotag lets the use key find it; this one is on nobody's channel. */
const SOCKET_TAG = 9999;

function setUpSocket({ sprite }: World, id: number): void {
  sprite.lotag[id] = SOCKET_TAG;
}

function shock(world: World, _id: number, player: Player): boolean {
  playSound(world, Sound.ShortCircuit, player.id);
  hurt(world, player, 2 + (random(world) & 3), SHOCK_FLASH);
  return false;
}

export const socket: Behaviour = { ...standable([Tile.Socket], setUpSocket), use: shock };

function setUpArc({ sprite }: World, id: number): void {
  sprite.flags[id] |= SpriteFlag.Solid;
  sprite.shade[id] = -12;
}

function spanDoorway(world: World, id: number): void {
  const { floorZ, ceilingZ } = world.sector, sector = world.sprite.sector[id];
  setSize(world, id, 16, 4 + (Math.abs(floorZ[sector] - ceilingZ[sector]) >> 9));
  world.sprite.z[id] = floorZ[sector];
}

export const doorShock: Behaviour = standable([Tile.DoorShock], setUpArc, spanDoorway);
