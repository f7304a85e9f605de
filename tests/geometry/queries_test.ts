import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createColumns, NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag, WallFlag } from "../../engine/formats/map_flags.ts";
import { SECTOR_SCHEMA, SPRITE_SCHEMA, WALL_SCHEMA } from "../../engine/formats/map_schema.ts";
import { createTileMetrics } from "../../engine/formats/tile_metrics.ts";
import { type Board, createBoard } from "../../engine/geometry/board.ts";
import { ClipMask } from "../../engine/geometry/clip_mask.ts";
import { clipMove } from "../../engine/geometry/clip_move.ts";
import { NO_CONTACT, sectorContact, spriteContact, wallContact } from "../../engine/geometry/contact.ts";
import { findSector, placeSprite, sectorOfWall } from "../../engine/geometry/locate.ts";
import { nearTag, TagSearch } from "../../engine/geometry/near_tag.ts";
import { pushOut } from "../../engine/geometry/push_out.ts";
import { castRay } from "../../engine/geometry/ray.ts";
import { canSee } from "../../engine/geometry/sight.ts";
import { alignFloorSlope, floorZAt } from "../../engine/geometry/slope.ts";
import { dragPoint, neighbourAbove, neighbourBelow } from "../../engine/geometry/walls.ts";
import { zRange } from "../../engine/geometry/z_range.ts";

const SIDE = 4096, CEILING = -32768, EYE = -8192, PORTAL = 1, FAR_WALL = 5;

/** Two square rooms, west and east, with a 1,024-wide sprite in the middle of the east one. */
function twoRooms(spriteFlags = 0) {
  const sector = createColumns(SECTOR_SCHEMA, 2), wall = createColumns(WALL_SCHEMA, 8);
  sector.firstWall.set([0, 4]);
  sector.wallCount.fill(4);
  sector.ceilingZ.fill(CEILING);
  wall.x.set([0, 1, 1, 0, 1, 2, 2, 1].map((x) => x * SIDE));
  wall.y.set([0, 0, 1, 1, 0, 0, 1, 1].map((y) => y * SIDE));
  wall.nextPoint.set([1, 2, 3, 0, 5, 6, 7, 4]);
  wall.nextWall.set([-1, 7, -1, -1, -1, -1, -1, 1]);
  wall.nextSector.set([-1, 1, -1, -1, -1, -1, -1, 0]);
  const sprite = createColumns(SPRITE_SCHEMA, 1);
  sprite.x[0] = 6144;
  sprite.y[0] = 2048;
  sprite.sector[0] = 1;
  sprite.flags[0] = spriteFlags;
  sprite.repeatX[0] = sprite.repeatY[0] = sprite.clipDistance[0] = 64;
  const tiles = createTileMetrics();
  tiles.width[0] = tiles.height[0] = 64;
  const start = { x: 0, y: 0, z: 0, angle: 0, sector: 0 };
  return createBoard({ version: 7, start, sectorCount: 2, wallCount: 8, spriteCount: 1, sector, wall, sprite }, tiles);
}

const walk = (board: Board, x: number, y: number, dx: number, dy: number) => ({
  ...clipMove(board, x, y, EYE, findSector(board, x, y, 0), dx << 14, dy << 14, 128, 1024, 4096, ClipMask.Movement),
});

const shootEast = (board: Board, dz = 0) => ({ ...castRay(board, 2048, 2048, EYE, 0, 16384, 0, dz, ClipMask.Shot) });

Deno.test("points, sprites and walls are found in their sectors", () => {
  const board = twoRooms();
  assert.deepEqual([findSector(board, 5000, 9, 0), findSector(board, 9, 9, NONE), findSector(board, -9, 9, 0)], [
    1,
    0,
    NONE,
  ]);
  assert.deepEqual([placeSprite(board, 0, 9, 9, 0), placeSprite(board, 0, -9, 9, 0)], [true, false]);
  assert.deepEqual([board.sprite.sector[0], board.bySector.first[0]], [0, 0]);
  assert.deepEqual([sectorOfWall(board, 3), sectorOfWall(board, 4), sectorOfWall(board, 8)], [0, 1, NONE]);
});

Deno.test("a move crosses an open portal, and slides along a wall", () => {
  const board = twoRooms();
  assert.deepEqual(walk(board, 4000, 2048, 300, 0), { x: 4300, y: 2048, sector: 1, contact: NO_CONTACT });
  const slid = walk(board, 1000, 200, 400, -400);
  assert.deepEqual([slid.y, slid.contact], [129, wallContact(0)]);
  assert.ok(Math.abs(slid.x - 1400) <= 1);
});

Deno.test("a high step, a blocking wall and each kind of sprite stop a move", () => {
  const step = twoRooms(), barred = twoRooms();
  step.sector.floorZ[1] = -6000;
  barred.wall.flags[PORTAL] = WallFlag.Blocking;
  for (const board of [step, barred]) assert.equal(walk(board, 3800, 2048, 600, 0).contact, wallContact(PORTAL));
  for (const alignment of [0, SpriteFlag.WallAligned, SpriteFlag.FloorAligned]) {
    const board = twoRooms(SpriteFlag.Blocking | alignment);
    if (alignment === SpriteFlag.FloorAligned) board.sprite.z[0] = EYE;
    assert.equal(walk(board, 5200, 2048, 1000, 0).contact, spriteContact(0));
  }
});

Deno.test("a body is pushed off a wall, and is stuck where it cannot fit", () => {
  const board = twoRooms();
  const pushed = pushOut(board, 100, 2048, EYE, 0, 164, 1024, 1024, ClipMask.Movement);
  assert.deepEqual({ ...pushed }, { x: 164, y: 2048, sector: 0, stuck: false });
  assert.ok(pushOut(board, 2048, 2048, EYE, 0, 2100, 1024, 1024, ClipMask.Movement).stuck);
});

Deno.test("the floor under a footprint may be a neighbour's or a sprite's top", () => {
  const board = twoRooms(SpriteFlag.Blocking);
  board.sector.floorZ[1] = -1000;
  const floor = (x: number, sector: number) => {
    const range = zRange(board, x, 2048, -20000, sector, 128, ClipMask.Movement);
    return [range.floorZ, range.floorContact];
  };
  assert.deepEqual(floor(3900, 0), [0, sectorContact(0)]);
  assert.deepEqual(floor(4000, 0), [-1000, sectorContact(1)]);
  assert.deepEqual(floor(6000, 1), [-16384, spriteContact(0)]);
});

Deno.test("a ray stops at the nearest wall, floor or shootable sprite", () => {
  assert.deepEqual(shootEast(twoRooms()), { sector: 1, wall: FAR_WALL, sprite: NONE, x: 8192, y: 2048, z: EYE });
  assert.deepEqual(shootEast(twoRooms(), 131072), { sector: 0, wall: NONE, sprite: NONE, x: 3072, y: 2048, z: 0 });
  for (const alignment of [0, SpriteFlag.WallAligned]) {
    const hit = shootEast(twoRooms(SpriteFlag.Shootable | alignment));
    assert.deepEqual([hit.sprite, hit.x], [0, 6144]);
  }
});

Deno.test("sight passes a portal only where it is open", () => {
  const board = twoRooms();
  board.sector.ceilingZ[1] = -10000;
  const sees = (z: number) => canSee(board, 2048, 2048, z, 0, 6144, 2048, EYE, 1);
  assert.deepEqual([sees(EYE), sees(-30000)], [true, false]);
});

Deno.test("a tagged sector is found only within reach", () => {
  const board = twoRooms();
  board.sector.lotag[1] = 20;
  const find = (range: number) => ({ ...nearTag(board, 3096, 2048, EYE, 0, 0, range, TagSearch.Lotag) });
  assert.deepEqual(find(2000), { sector: 1, wall: NONE, sprite: NONE, distance: 1000 });
  assert.equal(find(900).sector, NONE);
});

Deno.test("a floor tilts to pass through a point", () => {
  const board = twoRooms();
  alignFloorSlope(board, 0, 0, SIDE, -8192);
  assert.deepEqual([floorZAt(board, 0, 9, 0), floorZAt(board, 0, 9, SIDE / 2)], [0, -4096]);
});

Deno.test("dragging a corner moves it in both sectors, from either", () => {
  for (const wall of [1, 4]) {
    const board = twoRooms();
    dragPoint(board, wall, 4000, -50);
    assert.deepEqual([...board.wall.y], [0, -50, SIDE, SIDE, -50, 0, SIDE, SIDE]);
  }
});

Deno.test("neighbours are told apart by height", () => {
  const board = twoRooms(), floors = board.sector.floorZ;
  assert.deepEqual([neighbourAbove(board, 0, floors, 1), neighbourBelow(board, 0, floors, 1)], [1, NONE]);
});

Deno.test("tangled walls and sector NONE give whole numbers and never hang", () => {
  const coordinate = fc.oneof(fc.integer({ min: -200, max: 9000 }), fc.integer({ min: -500000, max: 500000 }));
  const eight = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 8, maxLength: 8 });
  const sectors = fc.integer({ min: -1, max: 1 });
  fc.assert(
    fc.property(
      eight(coordinate),
      eight(fc.nat(7)),
      eight(coordinate),
      sectors,
      (xs, links, [x, y, dx, dy], sector) => {
        const board = twoRooms(SpriteFlag.Solid);
        board.wall.x.set(xs);
        board.wall.nextPoint.set(links);
        board.sector.floorFlags.fill(2).fill(0, 2);
        board.sector.floorSlope.fill(dx);
        const answers = [
          clipMove(board, x, y, EYE, sector, dx << 10, dy << 10, 164, 1024, 1024, ClipMask.Movement),
          castRay(board, x, y, EYE, sector, dx, dy, dx, ClipMask.Shot),
          zRange(board, x, y, EYE, sector, 164, ClipMask.Movement),
          nearTag(board, x, y, EYE, sector, dx, 1280, TagSearch.Lotag),
          { ...pushOut(board, x, y, EYE, sector, 164, 1024, 1024, ClipMask.Movement), stuck: 0 },
        ];
        dragPoint(board, links[0], x, y);
        assert.ok(answers.flatMap(Object.values).every(Number.isInteger));
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
