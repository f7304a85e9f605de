/** An activator works its sector when its channel is triggered. A lock activator locks or unlocks it instead. */
import { setStatus } from "../../components/entities.ts";
import type { Player } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { defineState } from "../../components/views.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import type { Behaviour } from "../behaviour.ts";
import { showQuote } from "../cues.ts";
import { hasBusyEffector, signalActivator } from "../effectors/signals.ts";
import { Quote } from "../quotes.ts";
import { SectorTag, SectorTagBit } from "../tags.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { isLocked, isShut, sectorKind } from "./door_state.ts";
import { operateSector } from "./operate.ts";
import { hasMovingPart } from "./plane_motion.ts";
import { playSectorSound } from "./sector_sound.ts";

const Condition = { OnlyOpens: 1, OnlyCloses: 2 } as const;

const activatorState = defineState(({ sprite }) => ({ channel: sprite.lotag, condition: sprite.hitag }));

function setUp(world: World, id: number): void {
  const { sprite } = world;
  sprite.flags[id] = SpriteFlag.Invisible;
  if (sprite.tile[id] === Tile.LockActivator) world.sector.lotag[sprite.sector[id]] |= SectorTagBit.Locked;
  setStatus(world, id, Status.Activator);
}

export const activator: Behaviour = { tiles: [Tile.Activator, Tile.LockActivator], spawn: setUp };

/** Gives whether a split door has been heard by now. */
export function fireActivator(world: World, id: number, player: Player | undefined, splitDoorHeard: boolean): boolean {
  const sector = world.sprite.sector[id];
  if (world.sprite.tile[id] === Tile.LockActivator) {
    world.sector.lotag[sector] ^= SectorTagBit.Locked;
    if (player) showQuote(world, player, isLocked(world, sector) ? Quote.Locked : Quote.Unlocked);
    return splitDoorHeard;
  }
  const barred = isShut(world, sector) ? Condition.OnlyCloses : Condition.OnlyOpens;
  if (activatorState(world).condition[id] === barred) return splitDoorHeard;

  // An open door's tag is negative, so it passes for a plain sector here.
  if (world.sector.lotag[sector] <= SectorTag.Underwater) signalActivator(world, sector);
  const heard = splitDoorHeard ||
    (sectorKind(world, sector) === SectorTag.SplitDoor && playSectorSound(world, sector, id) !== NONE);
  operateSector(world, sector, id);
  return heard;
}

/** Switches and touch plates do nothing while something on their channel is still moving. */
export function isChannelBusy(world: World, channel: number): boolean {
  const { first, next } = world.byStatus;
  for (let id = first[Status.Activator]; id !== NONE; id = next[id]) {
    if (activatorState(world).channel[id] !== channel) continue;
    const sector = world.sprite.sector[id];
    if (hasMovingPart(world, sector) || hasBusyEffector(world, sector)) return true;
  }
  return false;
}
