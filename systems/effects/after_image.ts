/** A fading copy that something fast leaves behind. It is drawn with its owner's picture. */
import { deleteSprite, setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { discard } from "../spawn/spawn.ts";
import { setSize } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";

export const FADED_AGE = 3;
const FAINT_AGE = 5;
const GONE_AGE = 8;

export const afterImageState = defineState(({ scratch }) => ({
  age: scratch.a,
  /** The owner's tile when the image was left. */
  sourceTile: scratch.b,
}));

function copySource(world: World, id: number, source: number): void {
  if (source === NONE) return discard(world, id);
  const { sprite } = world;
  setSize(world, id, sprite.repeatX[source], sprite.repeatY[source]);
  afterImageState(world).sourceTile[id] = sprite.tile[source];
  setStatus(world, id, Status.Effect);
}

function fade(world: World, id: number): void {
  const { sprite } = world;
  const source = sprite.owner[id];
  if (source === NONE) return;
  const age = ++afterImageState(world).age[id];
  if (age >= GONE_AGE) return deleteSprite(world, id);
  if (age >= FADED_AGE) sprite.flags[id] |= SpriteFlag.Translucent;
  if (age >= FAINT_AGE) sprite.flags[id] |= SpriteFlag.MoreTranslucent;
  sprite.offsetX[id] = sprite.offsetX[source];
  sprite.offsetY[id] = sprite.offsetY[source];
}

export const afterImage: Behaviour = { tiles: [Tile.AfterImage], spawn: copySource, tick: { [Status.Effect]: fade } };
