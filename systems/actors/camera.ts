/** A security camera pans to and fro, by its hitag to each side. The scripts say whether it can be shot out. */
import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { resolveDamage } from "../combat/pending_damage.ts";
import { throwScrap } from "../effects/scrap.ts";
import { admitToGame } from "../spawn/spawn.ts";
import { tileRange } from "../tile_tables.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

/** Angle units a tic. */
const PAN_RATE = 8;

/** A mapper may place the picture of any of its sides. */
const SIDES = 5;

export const cameraState = defineState(({ scratch, sprite }) => ({
  broken: scratch.a,
  /** The angle turned in this cycle, whichever way. A cycle is four times the reach. */
  travelled: scratch.b,
  reach: sprite.hitag,
}));

function mount(world: World, id: number): void {
  const { sprite } = world;
  sprite.strength[id] = 1;
  sprite.flags[id] = world.settings.camerasBreak ? SpriteFlag.Solid : 0;
  if (!admitToGame(world, id) || sprite.tile[id] === Tile.CameraPole) return;
  sprite.tile[id] = Tile.Camera;
  setStatus(world, id, Status.Actor);
}

function pan(world: World, id: number): void {
  const { angle } = world.sprite;
  const camera = cameraState(world);
  const travelled = camera.travelled[id], reach = camera.reach[id];
  if (travelled < 4 * reach) {
    angle[id] += travelled >= reach && travelled < 3 * reach ? -PAN_RATE : PAN_RATE;
  } else {
    // This tic is both the last of one cycle and the first of the next.
    camera.travelled[id] = PAN_RATE;
    angle[id] += 2 * PAN_RATE;
  }
}

function runCamera(world: World, id: number): void {
  const { broken, travelled, reach } = cameraState(world);
  if (broken[id]) return;
  travelled[id] += PAN_RATE;
  if (world.settings.camerasBreak && resolveDamage(world, id) !== NONE) {
    broken[id] = 1;
    world.sprite.flags[id] = SpriteFlag.Invisible;
    throwScrap(world, id, 5);
  } else if (reach[id] > 0) {
    pan(world, id);
  }
}

export const cameraMounts: Behaviour = { tiles: [...tileRange(Tile.Camera, SIDES), Tile.CameraPole], spawn: mount };

export const camera: Behaviour = { tiles: [Tile.Camera], tick: { [Status.Actor]: runCamera } };
