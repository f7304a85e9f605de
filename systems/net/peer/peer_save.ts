/** A world on its way from one peer to another is a deflated save, and is trusted no more than any save. */
import { deflateSync } from "fflate";
import { packScripts } from "../../saves/carried_scripts.ts";
import { loadWorld, saveWorld } from "../../saves/mod.ts";
import type { World } from "../../world.ts";
import { inflateWithin } from "../protocol/inflate.ts";

const NAME = "snapshot";
/** For a save's summary and directory. */
const SPARE_BYTES = 1 << 20;

export function packWorld(world: World): Uint8Array {
  return deflateSync(saveWorld(world), { level: 1 });
}

/** Gives the saved state alone, if it is sound and no larger than a save of `like`. It may still be false. */
export function unpackState(like: World, packed: Uint8Array): Uint8Array {
  const bytes = inflateWithin(packed, like.buffer.byteLength + packScripts(like.program).length + SPARE_BYTES, NAME);
  return new Uint8Array(
    loadWorld(like.data, bytes, { name: NAME, needsMountedScripts: true, report(): void {} }).buffer,
  );
}
