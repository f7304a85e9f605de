/** Effectors that move floors and ceilings, or change the light. */
import assert from "node:assert/strict";
import { SpriteFlag, SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { floorZAt } from "../../engine/geometry/slope.ts";
import { EffectorKind as Kind, Pointing } from "../../systems/effectors/effector.ts";
import { signalExplosive, signalSwitch } from "../../systems/effectors/signals.ts";
import { triggerActivators, triggerMasterSwitches } from "../../systems/sectors/channels.ts";
import { operateSector } from "../../systems/sectors/operate.ts";
import { Sound } from "../../systems/sounds.ts";
import { spawn } from "../../systems/spawn/spawn.ts";
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import type { World } from "../../systems/world.ts";
import { effector, isGone, marker } from "../support/machines.ts";
import { CEILING_Z, makeWorld, play, playUntil, ROOM_SIZE, type SpriteFields, spritesOf } from "../support/room.ts";
import { countScrap } from "../support/stage.ts";

const CHANNEL = 7;

/** The effector, sprite 0, works on room 1; the player is in room 0. */
const beside = (kind: number, fields: SpriteFields = {}, others: SpriteFields[] = [], room = {}) =>
  makeWorld({
    rooms: [{}, room],
    sprites: [effector(kind, fields), ...others].map((sprite) => ({ sector: 1, ...sprite })),
  });

const ACTIVATOR = [marker(Tile.Activator, CHANNEL)];
const MASTER = [marker(Tile.MasterSwitch, CHANNEL)];

function trigger(world: World, tics: number) {
  triggerActivators(world, CHANNEL);
  triggerMasterSwitches(world, CHANNEL);
  play(world, tics);
}

const record = (world: World, tics: number, read: () => number) =>
  Array.from({ length: tics }, () => (play(world, 1), read()));

Deno.test("a moving floor shuttles between its two heights, and carries what lies on it", () => {
  const world = beside(Kind.MovingFloor, { z: -4096 }, [{ tile: 5001, z: -4096 }, ...ACTIVATOR]);
  for (const z of [0, -4096]) {
    trigger(world, 20);
    assert.deepEqual([world.sector.floorZ[1], world.sprite.z[1]], [z, z]);
  }
});

Deno.test("a moving ceiling that points north starts at the map's height", () => {
  const world = beside(Kind.MovingCeiling, { z: CEILING_Z + 4096, angle: Pointing.North }, ACTIVATOR);
  for (const z of [CEILING_Z + 4096, CEILING_Z]) {
    trigger(world, 20);
    assert.equal(world.sector.ceilingZ[1], z);
  }
});

Deno.test("a stepping floor rises a step at each trigger, until it arrives", () => {
  const world = beside(Kind.SteppingSurface, { z: -2500, hitag: 1 }, ACTIVATOR);
  assert.deepEqual([1, 2, 3].map(() => (trigger(world, 10), world.sector.floorZ[1])), [-1024, -2048, -2500]);
  assert.ok(isGone(world, 0));
});

Deno.test("a dropping floor waits, then goes to its effector's height for good", () => {
  const world = beside(Kind.DroppingSurface, { z: 8192 }, [marker(Tile.SpeedSetter, 32), ...ACTIVATOR], {
    lotag: SectorTag.DroppingFloor,
  });
  trigger(world, 32);
  assert.equal(world.sector.floorZ[1], 0);
  playUntil(world, () => isGone(world, 0), 20);
  assert.equal(world.sector.floorZ[1], 8192);
});

Deno.test("a blast hole is closed, with its sky hidden, until its channel blows", () => {
  const world = beside(Kind.BlastHole, { z: -8192, hitag: CHANNEL }, [], { ceilingFlags: SurfaceFlag.Sky });
  const shape = () => [world.sector.ceilingZ[1], world.sector.floorZ[1], world.sector.ceilingFlags[1]];
  assert.deepEqual(shape(), [-8192, -8192, 0]);
  signalExplosive(world, CHANNEL);
  play(world, 3);
  assert.deepEqual([shape(), countScrap(world)], [[CEILING_Z, 0, SurfaceFlag.Sky], 7]);
});

Deno.test("a piston pounds until it is switched off", () => {
  const world = beside(Kind.Piston, { z: -8192, hitag: CHANNEL });
  const heights = record(world, 30, () => world.sector.ceilingZ[1]);
  assert.deepEqual([Math.min(...heights), Math.max(...heights)], [CEILING_Z, 0]);
  signalSwitch(world, CHANNEL, world.players[0]);
  assert.equal(new Set(record(world, 5, () => world.sector.ceilingZ[1])).size, 1);
});

Deno.test("a drill smokes and pushes the floor down", () => {
  const world = beside(Kind.Drill, { z: -1024 });
  play(world, 33);
  assert.equal(world.sector.floorZ[1], 33 * 256 - 1024);
  assert.ok(spritesOf(world, Tile.Smoke).length > 0);
});

Deno.test("waves bob, and slope to meet the floor beyond", () => {
  const sprites = [effector(Kind.Waves, { sector: 1 })];
  const world = makeWorld({ rooms: [{}, {}], walls: { 6: { nextSector: 0 } }, sprites });
  play(world, 8);
  assert.equal(world.sector.floorZ[1], 1024);
  assert.ok(Math.abs(floorZAt(world, 1, ROOM_SIZE, ROOM_SIZE)) < 32);
});

Deno.test("a reactor column with no reactor stops at the top", () => {
  const world = beside(Kind.ReactorColumn);
  assert.equal(playUntil(world, () => isGone(world, 0)), 2);
  const guarded = beside(Kind.ReactorColumn, {}, [{ tile: Tile.Reactor }]);
  playUntil(guarded, () => guarded.sector.ceilingZ[1] >= 0, 60);
});

Deno.test("an earthquake shifts and tilts its sector, and shakes debris loose", () => {
  const world = beside(Kind.Earthquake, {}, [...MASTER, effector(Kind.QuakeDebris)], { floorSlope: 64 });
  assert.equal(world.sector.floorSlope[1], 0);
  trigger(world, 1);
  assert.ok(play(world, 10).has(Sound.Earthquake));
  playUntil(world, () => countScrap(world) > 0, 60);
  play(world, 100);
  assert.deepEqual([world.sector.floorSlope[1], world.wall.x[4]], [64, ROOM_SIZE + 95 * 3]);
});

Deno.test("a blast shutter comes down after an explosion, and its beacon turns only meanwhile", () => {
  const beacon = [
    effector(Kind.RotatingSector, { hitag: CHANNEL, angle: Pointing.South }),
    effector(Kind.Pivot, { hitag: CHANNEL }),
  ];
  const sprites = [
    effector(Kind.BlastShutter, { sector: 1, hitag: CHANNEL }),
    ...beacon.map((part) => ({ ...part, sector: 3 })),
  ];
  const world = makeWorld({ rooms: [{}, {}, {}, { width: 256 }], sprites });
  play(world, 5);
  assert.equal(world.sprite.angle[1], Pointing.South);
  spawn(world, 0, Tile.Explosion);
  play(world, 5);
  assert.notEqual(world.sprite.angle[1], Pointing.South);
  play(world, 200);
  assert.deepEqual([world.sector.ceilingZ[1], spritesOf(world, Tile.Effector)], [0, [2]]);
});

Deno.test("a flickering light is dark most of the time", () => {
  const world = beside(Kind.FlickeringLight, { shade: -10 }, [], { floorShade: 30 });
  const lit = record(world, 200, () => world.sector.floorShade[1]).filter((shade) => shade !== 30);
  assert.ok(lit.length > 5 && lit.length < 60 && lit.every((shade) => shade >= -10 && shade <= 5));
});

Deno.test("a switched light starts lit with its switch, and snaps off", () => {
  const lever = marker(Tile.LightSwitch + 1, CHANNEL, { flags: SpriteFlag.WallAligned });
  const world = beside(Kind.SwitchedLight, { hitag: CHANNEL, shade: 4 }, [lever], { floorShade: 10 });
  assert.deepEqual(record(world, 4, () => world.sector.floorShade[1]), [8, 6, 4, 4]);
  signalSwitch(world, CHANNEL, world.players[0]);
  assert.deepEqual(record(world, 1, () => world.sector.floorShade[1]), [10]);
});

Deno.test("a door light brightens its channel while the door opens", () => {
  const door = { lotag: SectorTag.CeilingDoor, ceilingZ: 0 },
    light = effector(Kind.DoorLight, { hitag: CHANNEL, shade: 3 });
  const world = makeWorld({ rooms: [{ floorShade: 20 }, door], sprites: [light, { ...light, sector: 1 }] });
  for (const shade of [3, 20]) {
    operateSector(world, 1, world.players[0].id);
    play(world, 60);
    assert.equal(world.sector.floorShade[0], shade);
  }
});

Deno.test("a storm cracks, shows its bolt and thunders", () => {
  const world = beside(Kind.Lightning, { hitag: CHANNEL }, [{ tile: Tile.Lightning, hitag: CHANNEL }]);
  playUntil(world, () => (world.sprite.flags[1] & SpriteFlag.Invisible) === 0, 3000);
  assert.ok(play(world, 600).has(Sound.Thunder));
});

Deno.test("a shooter fires the tile in its sector's speed setting once it is started", () => {
  const world = beside(Kind.Shooter, { z: -8192 }, [marker(Tile.SpeedSetter, Tile.Rocket), ...ACTIVATOR]);
  play(world, 5);
  assert.equal(spritesOf(world, Tile.Rocket).length, 0);
  trigger(world, 1);
  assert.equal(spritesOf(world, Tile.Rocket).length, 1);
});

Deno.test("explosion bursts end by themselves", () => {
  for (const [kind, tics] of [[Kind.LongBurst, 82], [Kind.ShortBurst, 42]]) {
    const world = beside(kind);
    const before = playUntil(world, () => spritesOf(world, Tile.Explosion).length > 0);
    assert.equal(before + playUntil(world, () => world.sprite.tile[0] !== Tile.Effector || isGone(world, 0)), tics);
  }
});
