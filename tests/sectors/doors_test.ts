import assert from "node:assert/strict";
import { EffectorKind } from "../../systems/effectors/effector.ts";
import { triggerActivators } from "../../systems/sectors/channels.ts";
import { isOpen } from "../../systems/sectors/door_state.ts";
import { operateSector } from "../../systems/sectors/operate.ts";
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import type { World } from "../../systems/world.ts";
import { effector, marker, pressUse } from "../support/machines.ts";
import { CEILING_Z, type Level, makeWorld, play, playUntil, type SpriteFields } from "../support/room.ts";

/** Room 1 is the door, within the player's reach. */
const doorway = (door: NonNullable<Level["rooms"]>[number], sprites: SpriteFields[] = []) =>
  makeWorld({ rooms: [{ width: 2048 }, { width: 512, ...door }, {}], sprites });

const settle = (world: World) => playUntil(world, () => world.level.counts.motions === 0);
const gap = ({ sector }: World) => [sector.ceilingZ[1], sector.floorZ[1]];

function work(world: World) {
  pressUse(world);
  settle(world);
  return gap(world);
}

for (
  const [name, lotag, z] of [
    ["ceiling", SectorTag.CeilingDoor, 0],
    ["floor", SectorTag.FloorDoor, CEILING_Z],
    ["split", SectorTag.SplitDoor, CEILING_Z / 2],
    ["toothed", SectorTag.ToothedDoor, 0],
  ] as const
) {
  Deno.test(`a ${name} door opens to its neighbours' heights and shuts again`, () => {
    const world = doorway({ lotag, ceilingZ: z, floorZ: z });
    assert.deepEqual([work(world), work(world)], [[CEILING_Z, 0], [z, z]]);
  });
}

const SHUT = { lotag: SectorTag.CeilingDoor, ceilingZ: 0 };

Deno.test("a speed setter paces a door, and a sound source gives it a start and a stop", () => {
  const sound = marker(Tile.SoundSource, 165, { sector: 1, hitag: 166 });
  const world = doorway(SHUT, [marker(Tile.SpeedSetter, 100, { sector: 1 }), sound]);
  play(world, 1);
  assert.ok(pressUse(world).has(165));
  assert.equal(world.sector.ceilingZ[1], -800);
  assert.ok(play(world, 130).has(166));
});

Deno.test("a door's stop sound may be one that the scripts add", () => {
  const world = makeWorld({
    rooms: [{ width: 2048 }, { width: 512, ...SHUT }, {}],
    sprites: [marker(Tile.SoundSource, 600, { sector: 1, hitag: 601 })],
    script: "definesound 600 motor.voc 0 0 0 1 0\ndefinesound 601 clunk.voc 0 0 0 0 0\n",
  });
  play(world, 1);
  assert.ok(pressUse(world).has(600));
  assert.ok(play(world, 130).has(601));
});

Deno.test("a door with an activator answers to its channel and not to the hand", () => {
  const world = doorway(SHUT, [marker(Tile.Activator, 5, { sector: 1, hitag: 1 })]);
  assert.deepEqual(work(world), [0, 0]);
  for (const _ of ["opens", "does not close: it only opens"]) {
    triggerActivators(world, 5);
    settle(world);
    assert.deepEqual(gap(world), [CEILING_Z, 0]);
  }
});

Deno.test("a locked door opens once its lock's channel is triggered", () => {
  const world = doorway(SHUT, [marker(Tile.LockActivator, 5, { sector: 1 })]);
  assert.deepEqual(work(world), [0, 0]);
  triggerActivators(world, 5);
  assert.deepEqual(work(world), [CEILING_Z, 0]);
});

Deno.test("a door closer shuts a door after its delay", () => {
  const world = doorway(SHUT, [effector(EffectorKind.DoorCloser, { sector: 1, hitag: 100 })]);
  work(world);
  assert.ok(playUntil(world, () => !isOpen(world, 1)) > 40);
  settle(world);
  assert.deepEqual(gap(world), [0, 0]);
});

Deno.test("teeth move with their door", () => {
  const tooth = effector(EffectorKind.DoorTooth, { sector: 2, hitag: 4 });
  const world = doorway({ lotag: SectorTag.ToothedDoor, ceilingZ: 0, hitag: 4 }, [tooth]);
  pressUse(world);
  assert.equal(world.sector.ceilingZ[2], CEILING_Z - 2 * 9 * 256);
});

for (const lotag of [SectorTag.PlatformDown, SectorTag.ElevatorUp]) {
  Deno.test(`lift ${lotag} carries a player to the next floor`, () => {
    const world = makeWorld({ rooms: [{ lotag }, { floorZ: -16384 }] }), [player] = world.players;
    play(world, 30);
    const z = player.z;
    work(world);
    const ceilingZ = lotag === SectorTag.ElevatorUp ? CEILING_Z - 16384 : CEILING_Z;
    assert.deepEqual([world.sector.ceilingZ[0], world.sector.floorZ[0]], [ceilingZ, -16384]);
    assert.ok(Math.abs(player.z - (z - 16384)) < 512);
  });
}

/** A bow tie of twelve walls, whose two tips meet in the middle. It lies apart from the player's room. */
function partingDoor(lotag: number) {
  const half = [[-512, -1024], [-100, -1024], [-100, -100], [0, 0], [100, -100], [100, -1024]];
  const points = [...half, ...half.map(([x, y]) => [-x, -y])];
  const walls = Object.fromEntries(points.map(([x, y], index) => [4 + index, {
    x: x + 50000,
    y,
    nextPoint: 4 + (index + 1) % points.length,
    nextWall: -1,
    nextSector: -1,
  }]));
  const rooms = [{}, { lotag, wallCount: 12, ceilingZ: -4096, floorZ: -4096 }, { wallCount: 0 }, { wallCount: 0 }];
  return makeWorld({ rooms, walls: { ...walls, 1: { nextWall: -1, nextSector: -1 } } });
}

for (const lotag of [SectorTag.PartingDoor, SectorTag.PartingSplitDoor]) {
  Deno.test(`the leaves of door ${lotag} part and meet again`, () => {
    const world = partingDoor(lotag);
    for (const tips of [[-924, 924], [0, 0]]) {
      operateSector(world, 1, world.players[0].id);
      settle(world);
      assert.deepEqual([world.wall.y[7], world.wall.y[13]], tips);
    }
  });
}

Deno.test("a parting door with no leaves is reported, and harms no other wall", () => {
  const world = doorway({ lotag: SectorTag.PartingDoor }), before = [...world.wall.x];
  work(world);
  assert.deepEqual([...world.wall.x], before);
  assert.match([...world.reported].join(), /sector 1 .* lacks a leaf/);
});
