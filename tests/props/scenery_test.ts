import assert from "node:assert/strict";
import { Status } from "../../components/status.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { Tile } from "../../systems/tiles.ts";
import { makeWorld, play, playUntil } from "../support/room.ts";
import { countOf, countScrap, exists, hit } from "../support/stage.ts";

const { Blocking, Invisible, OneSided, Solid, WallAligned } = SpriteFlag;
const SIGN = 5001;

Deno.test("railings stop players but not shots, magazines neither, and lightning is hidden", () => {
  const sprites = [913, 568, Tile.Lightning].map((tile) => ({ tile, flags: Solid | WallAligned }));
  const { flags } = makeWorld({ sprites }).sprite;
  assert.deepEqual([...flags.subarray(0, 3)], [Blocking | WallAligned, WallAligned, WallAligned | Invisible]);
});

Deno.test("a sign with a palette appears only in multiplayer games, without that palette", () => {
  for (const players of [1, 2]) {
    const world = makeWorld({ sprites: [{ tile: 4900, palette: 1 }], options: { players } });
    play(world, 1);
    assert.equal(exists(world, 0, 4900), players === 2);
    if (players === 2) assert.equal(world.sprite.palette[0], 0);
  }
});

function hangSigns() {
  const sign = { tile: SIGN, z: -20000, flags: WallAligned | OneSided };
  return makeWorld({ sprites: [{ ...sign, hitag: 7 }, { ...sign, hitag: 7, lotag: 90 }, { ...sign, hitag: 8 }] });
}

Deno.test("bullets do nothing to a faller", () => {
  const world = hangSigns();
  hit(world, 0, Tile.Bullet, 100);
  play(world, 30);
  assert.deepEqual([world.sprite.status[0], world.sprite.z[0], world.sprite.strength[0]], [Status.Faller, -20000, 10]);
});

Deno.test("a blast brings down the fallers of one channel, each after its delay", () => {
  const world = hangSigns(), { z, flags } = world.sprite;
  hit(world, 0, Tile.Rocket, 100);
  playUntil(world, () => !exists(world, 0, SIGN), 25);
  assert.ok(countScrap(world) > 0);
  assert.deepEqual([z[1], flags[1] & OneSided], [-20000, 0]);
  playUntil(world, () => countOf(world, SIGN) === 1, 100);
  assert.equal(z[2], -20000);
});
