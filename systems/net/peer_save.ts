/** A world on its way from one peer to another is a deflated save, and is trusted no more than any save. */
import { deflateSync, Inflate } from "fflate";
import { joinBytes } from "../../engine/formats/byte_reader.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { loadWorld, saveWorld } from "../saves/mod.ts";
import type { World } from "../world.ts";

const NAME = "a peer's snapshot";
const INFLATED_LIMIT = 16 << 20;
/** It is inflated by pieces, so that one that swells past the limit is stopped early. */
const PIECE_BYTES = 4096;

export function packWorld(world: World): Uint8Array {
  return deflateSync(saveWorld(world), { level: 1 });
}

function inflate(packed: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = new Inflate((part) => {
    if ((length += part.length) > INFLATED_LIMIT) throw new Error("it is too large");
    parts.push(part);
  });
  try {
    for (let at = 0; at < packed.length; at += PIECE_BYTES) {
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    }
  } catch (error) {
    throw new InputError(NAME, `it cannot be inflated (${(error as Error).message})`);
  }
  return joinBytes(parts);
}

/** Gives two new worlds in the saved state. They must be of the same kind of game as `like`. */
export function unpackWorld(like: World, packed: Uint8Array): [World, World] {
  const bytes = inflate(packed), load = (): World => loadWorld(like.data, bytes, { name: NAME, report(): void {} });
  const world = load();
  if (world.program !== like.program) throw new InputError(NAME, "it has other scripts than the match");
  const other = (["mode", "players", "skill"] as const).find((name) => world.options[name] !== like.options[name]);
  if (other) throw new InputError(NAME, `its option ${other} is not the match's`);
  return [world, load()];
}
