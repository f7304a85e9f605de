import assert from "node:assert/strict";
import { Button } from "../../components/input.ts";
import { Weapon } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { SlimerPhase, slimerState } from "../../systems/actors/slimer/state.ts";
import { Palette } from "../../systems/palettes.ts";
import { Sound } from "../../systems/sounds.ts";
import { Tile } from "../../systems/tiles.ts";
import { arm, type Level, play, playUntil } from "../support/room.ts";
import { awakeWorld, countOf, countScrap, countShards, healthOf, hit } from "../support/stage.ts";

function withSlimer(x: number, level: Level = {}) {
  const world = awakeWorld({ ...level, sprites: [{ tile: Tile.Slimer, x, angle: 1024 }, ...level.sprites ?? []] });
  return { world, player: world.players[0], phase: slimerState(world).phase };
}

Deno.test("a slimer creeps to a player, clings and bites, until they fire something other than a bomb", () => {
  const { world, player } = withSlimer(3000);
  playUntil(world, () => player.clinger === 0);
  playUntil(world, () => healthOf(world) < 100);
  assert.ok(healthOf(world) >= 92 && healthOf(world) <= 95);
  arm(world, Weapon.Detonator);
  play(world, 20, { buttons: Button.Fire });
  assert.equal(player.clinger, 0);
  assert.ok(play(world, 1, { buttons: Button.QuickKick }).has(Sound.SlimerDeath));
  assert.deepEqual([player.clinger, player.kills, countScrap(world)], [NONE, 1, 8]);
});

Deno.test("a slimer goes up to a low ceiling and comes down again", () => {
  const { world, phase } = withSlimer(19000, { rooms: [{ width: 20000, ceilingZ: -30000 }] });
  for (const next of [SlimerPhase.Rising, SlimerPhase.OnCeiling, SlimerPhase.Dropping, SlimerPhase.OnFloor]) {
    playUntil(world, () => phase[0] === next);
    if (next === SlimerPhase.OnCeiling) assert.equal(world.sprite.z[0], -30000 + 4096);
  }
});

Deno.test("a slimer swallows a trooper, which nobody scores", () => {
  const trooper = { tile: Tile.Trooper, x: 6700 };
  const { world, player, phase } = withSlimer(7200, { sprites: [trooper] });
  playUntil(world, () => phase[0] === SlimerPhase.Swallowing, 100);
  playUntil(world, () => phase[0] === SlimerPhase.OnFloor, 100);
  assert.deepEqual([countOf(world, Tile.Trooper), player.kills], [0, 0]);
});

Deno.test("a frozen slimer shatters at the next hit", () => {
  const { world } = withSlimer(7000);
  hit(world, 0, Tile.FreezeBolt, 2);
  assert.ok(play(world, 2).has(Sound.Freeze));
  assert.equal(world.sprite.palette[0], Palette.Frozen);
  hit(world, 0);
  play(world, 1);
  assert.deepEqual([countOf(world, Tile.Slimer, 8), countShards(world)], [0, 17]);
});

Deno.test("a thawed slimer can still cling, and scores a second time", () => {
  const { world, player, phase } = withSlimer(3000);
  hit(world, 0, Tile.FreezeBolt, 2);
  play(world, 1);
  assert.equal(playUntil(world, () => phase[0] !== SlimerPhase.Frozen), 281);
  playUntil(world, () => player.clinger === 0);
  play(world, 1);
  assert.equal(world.sprite.tile[0], Tile.Slimer + 5);
  play(world, 1, { buttons: Button.Fire });
  assert.equal(player.kills, 2);
});

Deno.test("a slimer cannot live over a floor of sky", () => {
  const { world } = withSlimer(7000, { rooms: [{ floorFlags: SurfaceFlag.Sky }] });
  play(world, 1);
  assert.equal(countOf(world, Tile.Slimer, 8), 0);
});
