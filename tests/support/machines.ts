/** Shorthand for the markers that mappers wire a level with. */
import { Button } from "../../components/input.ts";
import { Status } from "../../components/status.ts";
import { Tile } from "../../systems/tiles.ts";
import type { World } from "../../systems/world.ts";
import { type SpriteFields, tap } from "./room.ts";

export const effector = (kind: number, fields: SpriteFields = {}) => ({ tile: Tile.Effector, lotag: kind, ...fields });

/** A marker whose lotag is a channel, a number or a setting. */
export const marker = (tile: number, lotag: number, fields: SpriteFields = {}) => ({ tile, lotag, ...fields });

export const isGone = (world: World, id: number) => world.sprite.status[id] === Status.Free;

export const pressUse = (world: World) => tap(world, Button.Use);

/** Where a sprite is within reach of a player who stands at the default start. */
export const AT_HAND = { x: 1700, z: -4096 };
