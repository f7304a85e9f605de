import assert from "node:assert/strict";
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { NEON_SIGNS } from "../../systems/effects/neon.ts";
import { Sound } from "../../systems/sounds.ts";
import { createSprite, setLook } from "../../systems/spawn/create.ts";
import { spawn } from "../../systems/spawn/spawn.ts";
import { Tile } from "../../systems/tiles.ts";
import { CEILING_Z, makeWorld, play, playUntil } from "../support/room.ts";
import { exists, healthOf, worldWithSource } from "../support/stage.ts";

Deno.test("a splash plays on the surface from above or below, and not on dry land", () => {
  for (const [lotag, z, tics] of [[1, 0, 15], [2, CEILING_Z + 4096, 15], [0, -8192, 1]]) {
    const world = worldWithSource({ rooms: [{ lotag }] });
    const splash = spawn(world, 0, Tile.Splash);
    assert.equal(world.sprite.z[splash], z);
    assert.equal(play(world, 1).has(Sound.Splash), lotag !== 0);
    assert.equal(1 + playUntil(world, () => !exists(world, splash, Tile.Splash)), tics);
  }
});

Deno.test("an after-image fades in two steps", () => {
  const world = worldWithSource({}, { repeatX: 20 });
  const image = spawn(world, 0, Tile.AfterImage), flags = new Set<number>();
  assert.equal(world.sprite.repeatX[image], 20);
  assert.equal(
    playUntil(world, () => (flags.add(world.sprite.flags[image]), !exists(world, image, Tile.AfterImage))),
    8,
  );
  assert.deepEqual([...flags], [0, SpriteFlag.Translucent, SpriteFlag.Translucent | SpriteFlag.MoreTranslucent]);
});

Deno.test("neon signs with the same lotag blink together, and are mostly lit", () => {
  const world = makeWorld({ sprites: [{ tile: NEON_SIGNS[0], lotag: 3 }, { tile: NEON_SIGNS[1], lotag: 3 }] });
  let dark = 0;
  for (let tic = 0; tic < 200; tic++) {
    play(world, 1);
    assert.equal(world.sprite.shade[0], world.sprite.shade[1]);
    if (world.sprite.shade[0] === 127) dark++;
  }
  assert.ok(dark > 10 && dark < 60, `dark for ${dark} tics`);
});

Deno.test("a teleport star shines ahead of the traveller, at chest height for a player", () => {
  const world = worldWithSource(), { x, z, repeatY } = world.sprite, [{ id }] = world.players;
  const star = spawn(world, id, Tile.TeleportStar), beam = spawn(world, id, Tile.TeleportBeam);
  assert.deepEqual([x[star], z[star], repeatY[star]], [x[id] + 128, z[id] - 8192, 64]);
  assert.deepEqual([z[beam], repeatY[beam]], [-10240, 1]);
});

Deno.test("an explosion is lifted clear of the floor, and its script ends it", () => {
  const world = worldWithSource({}, { z: 0 });
  const explosion = spawn(world, 0, Tile.Explosion);
  assert.deepEqual([world.sprite.z[explosion], world.sprite.repeatX[explosion]], [-3072, 48]);
  assert.equal(playUntil(world, () => !exists(world, explosion, Tile.Explosion)), 9);
});

Deno.test("a jaw is shown for one tic and bites twice", () => {
  const world = worldWithSource(), [player] = world.players;
  const jaw = createSprite(world, Tile.Jaw, Status.Effect, 0, 0, player.x, player.y, player.z + 7168);
  setLook(world, jaw, 0, 32);
  assert.equal(playUntil(world, () => !exists(world, jaw, Tile.Jaw)), 2);
  assert.equal(healthOf(world), 92);
});
