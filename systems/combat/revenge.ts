/** Killing a bystander calls in whatever waits on its channel. */
import { defineState } from "../../components/views.ts";
import { triggerRespawners } from "../sectors/channels.ts";
import type { World } from "../world.ts";

export const avengedState = defineState(({ sprite }) => ({ channel: sprite.parameter }));

export function avenge(world: World, id: number): void {
  const channel = avengedState(world).channel[id];
  if (channel !== 0) triggerRespawners(world, channel);
}
