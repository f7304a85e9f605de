import assert from "node:assert/strict";
import { Status } from "../../components/status.ts";
import { avengedState } from "../../systems/combat/revenge.ts";
import { spawn } from "../../systems/spawn/spawn.ts";
import { Tile } from "../../systems/tiles.ts";
import { makeWorld, play, playUntil } from "../support/room.ts";
import { awakeWorld, countOf } from "../support/stage.ts";

Deno.test("a rat is gone the second time that it runs into something", () => {
  const world = awakeWorld({ rooms: [{ width: 1500 }], sprites: [{ tile: Tile.Rat, y: 1000 }] });
  assert.ok(playUntil(world, () => countOf(world, Tile.Rat) === 0) > 10);
});

Deno.test("ooze follows the ceiling, and thins as it stretches", () => {
  const world = makeWorld({ rooms: [{}, { ceilingZ: -8192 }], sprites: [{ tile: Tile.Ooze, sector: 1 }] });
  const size = () => (play(world, 1), [world.sprite.repeatX[0], world.sprite.repeatY[0]]);
  assert.deepEqual(size(), [17, 16]);
  world.sector.ceilingZ[1] = -200000;
  assert.deepEqual(size(), [8, 255]);
});

Deno.test("ooze that starts with a span of 50 has no width", () => {
  const world = makeWorld({ rooms: [{ ceilingZ: -50 << 9 }], sprites: [{ tile: Tile.Ooze }] });
  play(world, 1);
  assert.equal(countOf(world, Tile.Ooze), 0);
});

Deno.test("a captive keeps its channel, and one in a pod is twice as strong", () => {
  const script = `actor ${Tile.PodCaptive} 15 enda\n`;
  const world = makeWorld({ script, sprites: [{ tile: Tile.PodCaptive, hitag: 33 }] });
  const { status, strength } = world.sprite;
  assert.deepEqual([avengedState(world).channel[0], strength[0], status[0]], [33, 30, Status.Asleep]);
});

Deno.test("eggs count as monsters", () => {
  for (const monsters of [true, false]) {
    const world = makeWorld({ sprites: [{ tile: Tile.Egg }], options: { monsters } });
    play(world, 1);
    assert.equal(countOf(world, Tile.Egg), Number(monsters));
  }
});

Deno.test("a corpse wears its player's colour", () => {
  const world = makeWorld(), [player] = world.players;
  const corpse = spawn(world, player.id, Tile.PlayerCorpse);
  assert.deepEqual([world.sprite.palette[corpse], world.sprite.repeatX[corpse]], [player.colour, 42]);
});
