/** Effectors that move sectors across the map, or move what is in them. */
import assert from "node:assert/strict";
import { Button } from "../../components/input.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { SurfaceFlag } from "../../engine/formats/map_flags.ts";
import { EffectorKind as Kind, Pointing } from "../../systems/effectors/effector.ts";
import { health } from "../../systems/player/harm.ts";
import { operateSector } from "../../systems/sectors/operate.ts";
import { Sound } from "../../systems/sounds.ts";
import { SectorTag } from "../../systems/tags.ts";
import { Tile } from "../../systems/tiles.ts";
import { shoot } from "../../systems/weapons/shoot.ts";
import type { World } from "../../systems/world.ts";
import { effector, marker, pressUse } from "../support/machines.ts";
import {
  CEILING_Z,
  type Level,
  makeWorld,
  play,
  playUntil,
  ROOM_SIZE,
  type SpriteFields,
  spritesOf,
} from "../support/room.ts";

const PROP = 5001, MIDDLE = ROOM_SIZE / 2;
const APART = { nextWall: NONE, nextSector: NONE };

/**
 * Room 0 is a long hall. Room 1, an island 1,024 square centred on (4096, 4096), stands in it; it is joined to the hall
 * only by name, so that moving it leaves the hall's walls alone. Sprites are on the island unless they say otherwise.
 */
function island(room: NonNullable<Level["rooms"]>[number], sprites: SpriteFields[], level: Level = {}) {
  const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([x, y], side) => [4 + side, {
    x: MIDDLE + 512 * x,
    y: MIDDLE + 512 * y,
    nextWall: NONE,
    nextSector: 0,
  }]);
  return makeWorld({
    rooms: [{ width: 8 * ROOM_SIZE }, room],
    walls: { 1: APART, ...Object.fromEntries(corners) },
    sprites: sprites.map((sprite) => ({ sector: 1, x: MIDDLE, ...sprite })),
    ...level,
  });
}

const ABOARD = { start: { x: MIDDLE + 200, sector: 1 } };
const corner = ({ wall }: World) => [wall.x[4] - MIDDLE, wall.y[4] - MIDDLE];
const operate = (world: World, tics: number) => (operateSector(world, 1, world.players[0].id), play(world, tics));
const locator = (number: number, x: number, fields = {}) => marker(Tile.Locator, number, { sector: 0, x, ...fields });
const ROTOR = [effector(Kind.RotatingSector, { angle: Pointing.South }), effector(Kind.Pivot)];

Deno.test("a rotating sector turns round its pivot, and takes a prop along", () => {
  const world = island({ floorFlags: SurfaceFlag.AlignToFirstWall }, [...ROTOR, { tile: PROP, x: MIDDLE + 400 }]);
  play(world, 16);
  // The effector circles at a radius of 1, the least that the game measures.
  assert.deepEqual([corner(world), world.sprite.angle[2]], [[511, -512], 512]);
  assert.ok(Math.abs(world.sprite.y[2] - MIDDLE - 400) < 20);
});

Deno.test("a rotating bridge swings a quarter turn and rises, and comes back", () => {
  const world = island({ lotag: SectorTag.RotatingBridge }, [{ ...ROTOR[0], z: -4096 }, ROTOR[1]]);
  operate(world, 70);
  assert.deepEqual([corner(world), world.sector.floorZ[1]], [[-512, 512], -4096]);
  operate(world, 70);
  assert.deepEqual([corner(world), world.sector.floorZ[1]], [[-512, -512], 0]);
});

Deno.test("a swinging door turns a quarter each way", () => {
  const world = island({ lotag: SectorTag.SwingingDoor }, [effector(Kind.SwingingDoor)]);
  assert.deepEqual([1, 2].map(() => (operate(world, 12), corner(world))), [[512, -512], [-512, -512]]);
});

Deno.test("a sliding door slides and returns", () => {
  const world = island({ lotag: SectorTag.SlidingDoor }, [effector(Kind.SlidingDoor)]);
  assert.deepEqual([1, 2].map(() => (operate(world, 40), corner(world))), [[-1024, -512], [-512, -512]]);
});

Deno.test("a stretching bridge moves only its two nearest corners", () => {
  const world = island({ lotag: SectorTag.StretchingBridge }, [effector(Kind.StretchingBridge, { x: MIDDLE + 400 })]);
  operate(world, 40);
  assert.deepEqual([...world.wall.x.subarray(4, 8)].map((x) => x - MIDDLE), [-512, 760, 760, -512]);
});

Deno.test("a subway rumbles to a station with its rider, and stops there", () => {
  const track = [locator(0, 12000, { hitag: 1 }), locator(1, 60000)];
  const world = island({}, [effector(Kind.SubwayEngine), ...track], ABOARD), [player] = world.players;
  assert.ok(play(world, 2).has(Sound.Subway));
  playUntil(world, () => world.sprite.speed[0] === 0, 100);
  assert.ok(player.x > 12000);
  assert.deepEqual([player.x - world.sprite.x[0], player.sector], [200, 1]);
});

Deno.test("a solid subway kills a player on its track", () => {
  const world = island({ ceilingZ: -1024 }, [effector(Kind.SubwayEngine), locator(0, 60000)], { start: { x: 9000 } });
  // The hall has no hole for the island, so only a player who has lost their sector is found to be in it.
  playUntil(world, () => world.sprite.x[0] > 8500);
  world.players[0].sector = NONE;
  play(world, 1);
  assert.equal(health(world, world.players[0]), 0);
});

Deno.test("a two-way train shuttles between its locators", () => {
  const sprites = [effector(Kind.TwoWayTrain, { hitag: 40 }), locator(0, MIDDLE), locator(1, 20000)];
  const world = island({ lotag: SectorTag.TwoWayTrain }, sprites, ABOARD);
  for (const end of [20000, MIDDLE]) {
    operate(world, 120);
    assert.equal(world.sprite.speed[0], 0);
    assert.ok(Math.abs(world.players[0].x - 200 - end) <= 256);
  }
});

Deno.test("a gunship flies to the locator nearest the player, and fires", () => {
  const sprites = [effector(Kind.Gunship, { z: -8192 }), locator(0, 60000), locator(1, 10000, { z: -8192 })];
  const world = island({}, sprites, { start: { x: 11000 } });
  play(world, 2);
  assert.ok(spritesOf(world, Tile.LaserBolt).length > 0);
  play(world, 40);
  assert.ok(Math.abs(world.sprite.x[0] - 10000) < 1024 + 256);
});

Deno.test("machines that lack a part are reported, and the level plays on", () => {
  for (
    const [world, problem] of [
      [island({}, [ROTOR[0]]), /no pivot/],
      [island({}, [effector(Kind.SubwayCar)]), /no locator 0/],
      [island({}, [effector(Kind.Gunship)]), /no locator 0/],
      [makeWorld({ sprites: [effector(Kind.SubwayEngine)] }), /no untagged sector/],
    ] as const
  ) {
    play(world, 10);
    assert.equal(world.reported.size, 1);
    assert.match([...world.reported][0], problem);
  }
});

Deno.test("an escalator step comes back every eight tics, while its rider goes on", () => {
  const world = island({}, [effector(Kind.Escalator), { tile: PROP }]);
  play(world, 8);
  assert.deepEqual([world.sector.floorZ[1], corner(world), world.sprite.x[1]], [0, [-480, -512], MIDDLE + 256]);
});

Deno.test("a conveyor carries props and players, and wipes away stains", () => {
  const world = makeWorld({ sprites: [effector(Kind.Conveyor), { tile: PROP }, { tile: Tile.BloodPool }] });
  play(world, 30);
  assert.deepEqual([world.sprite.x[1], spritesOf(world, Tile.BloodPool)], [MIDDLE + 30 * 8, []]);
  assert.ok(world.players[0].x > 1200);
});

/** Two rooms with no way between them but the effectors. */
const linked = (rooms: Level["rooms"], sprites: SpriteFields[], level: Level = {}) =>
  makeWorld({
    rooms,
    walls: { 1: APART, 7: APART },
    sprites: sprites.map((sprite, sector) => ({ sector, ...sprite })),
    ...level,
  });

Deno.test("a teleporter sends a player to its destination, facing its way", () => {
  const world = linked([{}, {}], [effector(Kind.Transporter), effector(Kind.Destination, { angle: 300 })]);
  const [player] = world.players;
  playUntil(world, () => player.sector === 1, 30);
  assert.deepEqual([player.x, player.angle, spritesOf(world, Tile.TeleportBeam).length], [ROOM_SIZE + MIDDLE, 300, 2]);
});

Deno.test("a transporter in the air passes a rocket on", () => {
  const shaft = effector(Kind.Transporter, { z: -40000 });
  const world = linked([{}, {}], [shaft, shaft, { tile: PROP, sector: 0, z: -36000 }]);
  shoot(world, 2, Tile.Rocket);
  const [rocket] = spritesOf(world, Tile.Rocket);
  world.sprite.z[rocket] = -40000;
  world.sprite.speedZ[rocket] = 0;
  play(world, 1);
  assert.equal(world.sprite.sector[rocket], 1);
});

Deno.test("a swimmer dives by crouching, and surfaces by swimming up", () => {
  const rooms = [{ lotag: SectorTag.WaterSurface }, { lotag: SectorTag.Underwater }];
  const world = linked(rooms, [effector(Kind.Transporter), effector(Kind.Transporter)]), [player] = world.players;
  playUntil(world, () => player.sector === 1, 100, { buttons: Button.Crouch });
  assert.ok(player.z < CEILING_Z + 4096 && spritesOf(world, Tile.Bubble).length >= 9);
  play(world, 10);
  playUntil(world, () => player.sector === 0, 100, { buttons: Button.Jump });
});

Deno.test("a warp elevator delivers its rider to the other cabin's landing", () => {
  const cabin = (hitag: number, floorZ: number) => ({
    lotag: SectorTag.WarpElevator,
    hitag,
    floorZ,
    ceilingZ: floorZ - 20000,
  });
  const rooms = [cabin(0, 0), { ceilingZ: -20000 }, { floorZ: -65536, ceilingZ: -85536 }, cabin(1, -65536)];
  const sprites = [effector(Kind.WarpElevator, { shade: 32 }), effector(Kind.WarpElevator, { sector: 3 })];
  const world = makeWorld({ rooms, sprites }), [player] = world.players;
  assert.equal(world.sector.floorZ[3], 0);
  play(world, 20);
  assert.ok(pressUse(world).has(Sound.ElevatorStart));
  assert.ok(play(world, 80).has(Sound.ElevatorStop));
  assert.deepEqual([player.sector, world.sector.floorZ[3]], [3, -65536]);
});

Deno.test("a demo camera takes the view only when asked to", () => {
  for (const demoCameras of [false, true]) {
    const world = makeWorld({
      sprites: [effector(Kind.DemoCamera, { z: -8192, hitag: 9000 })],
      options: { demoCameras },
    });
    play(world, 2);
    assert.equal(world.game.demoCamera, demoCameras ? 0 : NONE);
  }
});
