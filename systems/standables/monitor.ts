/** A security monitor. Each press of the use key shows the next camera on its channel, and at last the room again. */
import { deleteSprite } from "../../components/entities.ts";
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import type { Behaviour } from "../behaviour.ts";
import { playSound } from "../cues.ts";
import { cameraFeed, returnToBody, updateViewPalette } from "../player/viewpoint.ts";
import { Sound } from "../sounds.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { standable, USABLE } from "./standable.ts";

export const monitorState = defineState(({ sprite }) => ({
  /** A camera has its channel in its lotag. */
  channel: sprite.hitag,
  /** 1 once a player has used it; it then goes on showing `camera`. */
  isOn: sprite.parameter,
  camera: sprite.owner,
}));

function setUp({ sprite }: World, id: number): void {
  sprite.owner[id] = id;
  sprite.lotag[id] = USABLE;
  sprite.strength[id] = 1;
}

function nextCamera(world: World, channel: number): number {
  const { sprite, byStatus } = world, { shown } = cameraFeed(world);
  for (let id = byStatus.first[Status.Actor]; id !== NONE; id = byStatus.next[id]) {
    if (sprite.tile[id] === Tile.Camera && shown[id] === 0 && sprite.lotag[id] === channel) return id;
  }
  return NONE;
}

function use(world: World, id: number, player: Player): boolean {
  const monitor = monitorState(world), camera = nextCamera(world, monitor.channel[id]);
  if (camera === NONE) returnToBody(world, player);
  else {
    cameraFeed(world).shown[camera] = monitor.isOn[id] = 1;
    player.camera = monitor.camera[id] = camera;
    updateViewPalette(world, player, world.sprite.sector[camera]);
    playSound(world, Sound.MonitorOn, id);
  }
  return true;
}

function tick(world: World, id: number): void {
  if (world.sprite.repeatX[id] === 0) deleteSprite(world, id);
}

export const monitor: Behaviour = { ...standable([Tile.Monitor, Tile.Monitor2], setUp, tick), use };
