import { setStatus } from "../../components/entities.ts";
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { machinery } from "../sectors/door_state.ts";
import { setSize } from "../sprites.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { EffectorKind, effectorState } from "./effector.ts";
import { EFFECTOR_BY_KIND } from "./kinds.ts";

function setUp(world: World, id: number): void {
  const { sprite } = world, { kind, rate } = effectorState(world);
  const sector = sprite.sector[id], effector = EFFECTOR_BY_KIND.get(kind[id]);
  rate[id] = machinery(world).speed[sector];
  sprite.flags[id] |= SpriteFlag.Invisible;
  setSize(world, id, 0);
  setStatus(world, id, effector?.status ?? Status.Effector);
  effector?.setUp?.(world, id, sector);
}

export const EFFECTOR_BEHAVIOURS: readonly Behaviour[] = [{ tiles: [Tile.Effector], spawn: setUp }];

/** Subway cars are set up after everything else, which makes them move before their engines in each tic. */
export function isSpawnedLast(world: World, id: number): boolean {
  return world.sprite.tile[id] === Tile.Effector && effectorState(world).kind[id] === EffectorKind.SubwayCar;
}
