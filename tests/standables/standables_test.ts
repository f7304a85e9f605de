import assert from "node:assert/strict";
import { EventKind } from "../../components/events.ts";
import { Status } from "../../components/status.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { placeSprite } from "../../engine/geometry/locate.ts";
import { EffectorKind } from "../../systems/effectors/effector.ts";
import { health } from "../../systems/player/harm.ts";
import { triggerMasterSwitches, triggerRespawners } from "../../systems/sectors/channels.ts";
import { isOpen } from "../../systems/sectors/door_state.ts";
import { Sound } from "../../systems/sounds.ts";
import { plantTripBomb } from "../../systems/standables/trip_bomb.ts";
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import type { World } from "../../systems/world.ts";
import { AT_HAND, effector, isGone, marker, pressUse } from "../support/machines.ts";
import { CEILING_Z, DUMMY, makeWorld, play, playUntil, readyWorld, spritesOf } from "../support/room.ts";
import { hit } from "../support/stage.ts";

const SHUT_DOOR = { lotag: SectorTag.CeilingDoor, ceilingZ: 0 };

const hasGone = (world: World, tile: number) => () => spritesOf(world, tile).length === 0;

Deno.test("a crane fetches a player and sets them down under its home", () => {
  const sprites = [{ tile: Tile.Crane, sector: 1, x: 12000, hitag: 2 }, { tile: Tile.CranePole, x: 7900, hitag: 2 }];
  const world = makeWorld({ rooms: [{}, {}], sprites }), [player] = world.players;
  playUntil(world, () => player.crane === 0);
  playUntil(world, () => player.crane === NONE);
  assert.equal(player.sector, 1);
  assert.ok(Math.abs(player.x - 12000) < 512);
});

Deno.test("a crane with no pole is reported", () => {
  assert.match([...makeWorld({ sprites: [{ tile: Tile.Crane }] }).reported].join(), /no pole/);
});

Deno.test("a fountain heals a point a sip, and a socket hurts", () => {
  const after = (tile: number) => {
    const world = readyWorld({ sprites: [{ tile, ...AT_HAND }] }), [player] = world.players;
    world.sprite.strength[player.id] = player.lastHealth = 50;
    pressUse(world);
    return health(world, player);
  };
  assert.equal(after(Tile.Fountain), 51);
  assert.ok(after(Tile.Socket) < 50);
});

Deno.test("a tree shrugs off bullets, and burns away after a rocket", () => {
  const world = makeWorld({ sprites: [{ tile: Tile.Tree }] });
  hit(world, 0, Tile.Bullet);
  assert.equal(spritesOf(world, Tile.Burning).length, 0);
  hit(world, 0, Tile.Rocket);
  assert.equal(spritesOf(world, Tile.Burning).length, 1);
  assert.ok(playUntil(world, hasGone(world, Tile.Tree)) > 30);
});

Deno.test("a trip bomb shines across the room, and blows up when the beam is broken", () => {
  const world = makeWorld({ sprites: [{ tile: DUMMY, x: 7000 }] });
  play(world, 30);
  plantTripBomb(world, world.players[0].id, 0, 4096, 8, -4096, 1536, 0);
  assert.ok(!play(world, 60).has(Sound.TripBombArming));
  assert.equal(spritesOf(world, Tile.LaserLine).length, 8);
  placeSprite(world, 0, 4096, 1000, 0);
  assert.ok(play(world, 10).has(Sound.TripBombBlast));
  assert.deepEqual(spritesOf(world, Tile.TripBomb, Tile.LaserLine), []);
  assert.ok(world.sprite.strength[0] < 1000);
});

Deno.test("a strength beyond 16 bits does not make a thing proof against hits", () => {
  const script = `gamestartup 512 45000 100 0 768 768 53200 176 ${"100 ".repeat(17)} 1 3 0 64 0
    actor ${Tile.PodCaptive} 20000 enda\n`;
  const tiles = [Tile.Explosive, Tile.Extinguisher, Tile.Reactor, Tile.PodCaptive];
  const world = makeWorld({ script, sprites: tiles.map((tile) => ({ tile })) });
  assert.deepEqual([...world.sprite.strength.subarray(0, tiles.length)], tiles.map(() => 32767));
  hit(world, 0, Tile.Bullet);
  assert.ok(play(world, 12).has(Sound.PipeBombBlast));
});

Deno.test("canisters on a channel blow up in turn, by their delays", () => {
  const chain = [0, 90].map((lotag) => ({ tile: Tile.Explosive, hitag: 4, lotag, x: 4000 + lotag * 40 }));
  const world = makeWorld({ sprites: chain });
  hit(world, 0, Tile.Bullet);
  assert.ok(play(world, 12).has(Sound.PipeBombBlast));
  assert.equal(world.sprite.tile[1], Tile.Explosive);
  assert.ok(!play(world, 20).has(Sound.PipeBombBlast));
  assert.ok(play(world, 15).has(Sound.PipeBombBlast));
});

Deno.test("a crack needs a blast to open its hole, where an extinguisher needs only a bullet", () => {
  for (const tile of [Tile.Crack, Tile.Extinguisher]) {
    const sprites = [{ tile, hitag: 4, z: -4096 }, effector(EffectorKind.BlastHole, { sector: 1, hitag: 4 })];
    const world = makeWorld({ rooms: [{}, {}], sprites });
    hit(world, 0, Tile.Bullet);
    play(world, 3);
    if (tile === Tile.Crack) {
      assert.equal(world.sector.ceilingZ[1], 0);
      hit(world, 0, Tile.Rocket);
      play(world, 3);
    }
    assert.equal(world.sector.ceilingZ[1], CEILING_Z);
  }
});

Deno.test("a master switch works its sector once, after its delay", () => {
  const world = makeWorld({
    rooms: [{}, SHUT_DOOR],
    sprites: [marker(Tile.MasterSwitch, 3, { sector: 1, hitag: 10 })],
  });
  triggerMasterSwitches(world, 3);
  assert.equal(playUntil(world, () => isOpen(world, 1)), 10);
  assert.ok(isGone(world, 0));
});

Deno.test("a touch plate sinks under a player and triggers its channel once", () => {
  const sprites = [marker(Tile.TouchPlate, 3, { z: -1024 }), marker(Tile.Activator, 3, { sector: 1 })];
  const world = makeWorld({ rooms: [{}, SHUT_DOOR], sprites, start: { z: -12000 } });
  assert.equal(world.sector.floorZ[0], -1024);
  play(world, 150);
  assert.deepEqual([world.sector.floorZ[0], world.sector.ceilingZ[1]], [0, CEILING_Z]);
});

Deno.test("a monitor shows each camera on its channel, and then the room again", () => {
  const cameras = [3000, 6000].map((x) => marker(Tile.Camera, 8, { x, y: 500, z: -20000 }));
  const world = readyWorld({ sprites: [{ tile: Tile.Monitor, hitag: 8, ...AT_HAND }, ...cameras] });
  assert.deepEqual([1, 2, 3].map(() => (pressUse(world), world.players[0].camera)), [2, 1, NONE]);
});

Deno.test("litter blows about until it meets a wall", () => {
  const world = makeWorld({ sprites: [{ tile: Tile.Litter, z: -256 }] });
  assert.ok(playUntil(world, hasGone(world, Tile.Litter), 2000) > 50);
});

Deno.test("bolts blink, and one on the floor flashes its sector", () => {
  for (const tile of [Tile.FloorBolt, Tile.SideBolt]) {
    const world = makeWorld({ sprites: [{ tile }] });
    playUntil(world, () => world.sprite.repeatY[0] === 0, 100);
    assert.equal(world.sector.floorShade[0], tile === Tile.FloorBolt ? 20 : 0);
    playUntil(world, () => world.sprite.repeatY[0] === 64, 100);
  }
});

Deno.test("a drip falls, sounds, and starts again from the top", () => {
  const world = makeWorld({ sprites: [{ tile: Tile.Drip, z: -20000 }] });
  playUntil(world, () => world.sprite.z[0] > -10000);
  assert.ok(play(world, 20).has(Sound.Drip));
  assert.deepEqual([world.sprite.z[0], world.sprite.flags[0]], [-20000 + 1024, SpriteFlag.Invisible]);
});

Deno.test("a door shock spans its sector", () => {
  const world = makeWorld({ sprites: [{ tile: Tile.DoorShock, z: -5000 }] });
  play(world, 1);
  assert.deepEqual([world.sprite.z[0], world.sprite.repeatY[0]], [0, 100]);
});

Deno.test("a bin bursts and lets out what is in it", () => {
  const world = makeWorld({ sprites: [marker(Tile.Bin, DUMMY)] });
  playUntil(world, () => world.sprite.status[0] === Status.Standable);
  hit(world, 0, Tile.Bullet);
  play(world, 1);
  assert.deepEqual([spritesOf(world, Tile.Bin).length, spritesOf(world, DUMMY).length], [0, 1]);
});

Deno.test("barrels and vents run their scripts", () => {
  const tiles = [Tile.ExplodingBarrel, Tile.RubberBin, Tile.Steam, Tile.FloorFlame, Tile.BubbleMaker, Tile.WaterJet];
  for (const tile of tiles) {
    const world = makeWorld({ sprites: [{ tile }], script: `actor ${tile} 0 spritepal 9 enda` });
    playUntil(world, () => world.sprite.palette[0] === 9, 100);
  }
});

Deno.test("a respawner delivers once, but no enemy when monsters are off", () => {
  for (const monsters of [true, false]) {
    const world = makeWorld({ sprites: [marker(Tile.Respawner, 3, { hitag: DUMMY })], options: { monsters } });
    for (const _ of [1, 2]) {
      triggerRespawners(world, 3);
      play(world, 14);
    }
    assert.equal(spritesOf(world, DUMMY).length, monsters ? 1 : 0);
  }
});

Deno.test("ambience and echo start and stop as a player comes and goes", () => {
  const sources = [90, 1200].map((lotag) => marker(Tile.SoundSource, lotag, { x: 1024, hitag: 2000 }));
  const world = makeWorld({ sprites: sources, script: "definesound 90 wind.voc 0 0 0 2 0\n" });
  const cues = () => (play(world, 1), [...world.events].map(({ kind, value }) => [kind, value]));
  assert.deepEqual(cues(), [[EventKind.Reverb, 200], [EventKind.Ambience, 90]]);
  assert.deepEqual(cues(), []);
  world.players[0].x = 7000;
  assert.deepEqual(cues(), [[EventKind.Reverb, 0], [EventKind.StopSound, 90]]);
});

Deno.test("a sound that is heard everywhere plays once in a long while", () => {
  const world = makeWorld({ sprites: [marker(Tile.SoundSource, 90)], script: "definesound 90 war.voc 0 0 0 16 0\n" });
  assert.deepEqual([play(world, 1).has(90), play(world, 1).has(90), play(world, 2100).has(90)], [true, false, true]);
});
