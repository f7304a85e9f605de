import assert from "node:assert/strict";
import { Button } from "../../components/input.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { Sound } from "../../systems/sounds.ts";
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import { play, playUntil } from "../support/room.ts";
import { awakeWorld, exists, hit } from "../support/stage.ts";

const ball = (x: number, fields = {}) => ({ tile: Tile.CueBall, x, z: -1024, repeatX: 8, repeatY: 8, ...fields });

Deno.test("the use key plays only the nearest pool ball ahead", () => {
  const world = awakeWorld({ sprites: [ball(1700), ball(2000)] });
  play(world, 1, { buttons: Button.Use });
  assert.deepEqual([...world.sprite.speed.subarray(0, 2)], [140, 0]);
});

Deno.test("a rolling ball passes speed to the one that it meets", () => {
  const world = awakeWorld({ sprites: [ball(4000, { speed: 100 }), ball(4300)] });
  assert.ok(play(world, 6).has(Sound.PoolBallHit));
  assert.ok(world.sprite.speed[1] > 50);
});

Deno.test("a ball rebounds from a wall, and drops into a pocket", () => {
  const world = awakeWorld({ sprites: [ball(8000, { speed: 100 }), { tile: Tile.Pocket, x: 7600 }] });
  playUntil(world, () => world.sprite.angle[0] === 1024, 10);
  playUntil(world, () => !exists(world, 0, Tile.CueBall), 30);
});

function gallery() {
  return awakeWorld({
    rooms: [{}, { lotag: SectorTag.CeilingDoor, ceilingZ: 0, width: 512 }, {}],
    sprites: [
      { tile: Tile.Duck, lotag: 5, hitag: 1 },
      { tile: Tile.Duck, lotag: 5 },
      { tile: Tile.Activator, lotag: 5, sector: 1 },
    ],
  });
}

Deno.test("a gallery opens its door when exactly the marked ducks are down", () => {
  for (const [ducks, opens] of [[[0], true], [[1], false], [[1, 0], false]] as const) {
    const world = gallery();
    for (const duck of ducks) {
      hit(world, duck);
      play(world, 5);
    }
    assert.equal(world.sector.ceilingZ[1] < 0, opens);
  }
});

Deno.test("a duck stands up again after two seconds", () => {
  const world = gallery();
  hit(world, 1);
  play(world, 1);
  assert.equal(playUntil(world, () => !(world.sprite.flags[1] & SpriteFlag.FloorAligned)), 61);
});
