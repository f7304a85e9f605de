import assert from "node:assert/strict";
import { NONE } from "../../engine/formats/columns.ts";
import { SpriteFlag, SurfaceFlag, WallFlag } from "../../engine/formats/map_flags.ts";
import { CpuRasterizer, type Frame, SKY_DEPTH } from "../../engine/render/mod.ts";
import { assertRefused } from "../support/made_up_files.ts";
import { Art, boundsOf, copyOf, createStudio, darkness, DOORWAY, FAR_WALL, hue, pixel } from "./studio.ts";

const middle = (frame: Frame) => pixel(frame, frame.width >> 1, frame.height >> 1);
const { Centered, WallAligned, FloorAligned, OneSided, Translucent, MoreTranslucent } = SpriteFlag;

/** The hues a little way from the middle: top left, top right, bottom left, bottom right. */
const quarters = (frame: Frame, reach = 5) =>
  [[-1, -1], [1, -1], [-1, 1], [1, 1]].map(([x, y]) => hue(pixel(frame, 80 + x * reach, 59 + y * reach)));

Deno.test("a room is drawn in perspective, 90° across a 4:3 picture", () => {
  const frame = createStudio().draw();
  assert.deepEqual([[80, 2], [80, 117], [2, 60], [80, 60]].map(([x, y]) => hue(pixel(frame, x, y))), [3, 2, 1, 4]);
  // The far wall is 4,096 wide and 6,144 away, so it spans a third of the picture.
  assert.deepEqual(boundsOf(frame, Art.FarWall), { left: 54, right: 106, top: 47, bottom: 71 });
});

Deno.test("a wider picture shows more, and zoom magnifies", () => {
  const span = (frame: Frame) => boundsOf(frame, Art.FarWall)!.right - boundsOf(frame, Art.FarWall)!.left + 1;
  assert.equal(span(createStudio(320, 120).draw()), 53);
  assert.equal(span(createStudio(320, 240).draw()), 107);
  const studio = createStudio();
  studio.view.zoom = 2;
  assert.equal(span(studio.draw()), 107);
});

Deno.test("a size that cannot be drawn is refused", () => {
  for (const width of [0, -4, 2.5, NaN, 8193]) assertRefused(createStudio(width, 100).draw, /from 1 to 8192/);
});

Deno.test("shade, distance and a palette swap each change a wall's colour", () => {
  const { board: { wall, sector }, view, draw } = createStudio();
  wall.shade[FAR_WALL] = 2;
  assert.equal(darkness(middle(draw())), 2);
  view.visibility = 512;
  assert.equal(darkness(middle(draw())), 2 + 6);
  sector.visibility[1] = 248;
  assert.equal(darkness(middle(draw())), 2 + 3);
  wall.palette[FAR_WALL] = 1;
  assert.equal(hue(middle(draw())), Art.FarWall + 1);
});

Deno.test("a wall's texture flips and pans", () => {
  const { board: { wall }, draw } = createStudio();
  wall.tile[FAR_WALL] = Art.Quarters;
  assert.deepEqual(quarters(draw()), [10, 11, 12, 13]);
  wall.flags[FAR_WALL] = WallFlag.FlipX;
  assert.deepEqual(quarters(draw()), [11, 10, 13, 12]);
  wall.flags[FAR_WALL] = WallFlag.FlipY;
  assert.deepEqual(quarters(draw()), [12, 13, 10, 11]);
  [wall.flags[FAR_WALL], wall.panX[FAR_WALL], wall.panY[FAR_WALL]] = [0, 32, 128];
  assert.deepEqual(quarters(draw()), [13, 12, 11, 10]);
});

Deno.test("an animated tile follows the clock", () => {
  const { board, scene, draw } = createStudio();
  board.wall.tile[FAR_WALL] = Art.Blinking;
  assert.deepEqual([0, 16, 32].map((clock) => (scene.clock = clock, hue(middle(draw())))), [7, 8, 7]);
});

Deno.test("a step shows a wall, and a slope tilts its floor", () => {
  const { board: { sector }, draw } = createStudio();
  sector.floorZ[1] = -8192;
  assert.deepEqual([70, 85, 105].map((y) => hue(pixel(draw(), 80, y))), [Art.Floor, Art.Wall, Art.Floor]);
  // The hinge is the north wall, on the left.
  [sector.floorZ[1], sector.floorFlags[1], sector.floorSlope[1]] = [0, SurfaceFlag.Sloped, -1024];
  assert.deepEqual([56, 104].map((x) => hue(pixel(draw(), x, 64))), [Art.FarWall, Art.Floor]);
});

Deno.test("masked, translucent and one-way walls", () => {
  const { board: { wall }, draw } = createStudio();
  [wall.overTile[DOORWAY], wall.flags[DOORWAY]] = [Art.Ring, WallFlag.Masked];
  assert.deepEqual([80, 5].map((x) => hue(pixel(draw(), x, 60))), [Art.FarWall, 14]);
  [wall.overTile[DOORWAY], wall.flags[DOORWAY]] = [Art.Sprite, WallFlag.Masked | WallFlag.Translucent];
  assert.equal(middle(draw()), 16 * Art.FarWall + Art.Sprite);
  wall.flags[DOORWAY] |= WallFlag.MoreTranslucent;
  assert.equal(middle(draw()), 16 * Art.Sprite + Art.FarWall);
  wall.flags[DOORWAY] = WallFlag.OneWay;
  assert.equal(middle(draw()), 16 * Art.Sprite);
});

Deno.test("a sky turns with the view, stays put as the eye moves, and is a ring of panels", () => {
  const { board: { sector }, view, draw } = createStudio();
  sector.ceilingFlags.fill(SurfaceFlag.Sky);
  sector.ceilingTile.fill(Art.Noise);
  const topRows = () => draw().indices.subarray(0, 160 * 8), before = topRows();
  view.x += 500;
  assert.deepEqual(topRows(), before);
  view.angle = 100;
  assert.notDeepEqual(topRows(), before);
  sector.ceilingTile.fill(5);
  view.sky = { panels: [0, 1, 2, 3], follow: 1 };
  view.x = 2048;
  assert.deepEqual([256, 768, 1280, 1792].map((angle) => (view.angle = angle, hue(pixel(draw(), 80, 0)))), [
    5,
    6,
    7,
    8,
  ]);
});

Deno.test("facing sprites flip, keep their holes, blend, and hide each other by distance", () => {
  const { board: { sprite }, show, draw } = createStudio();
  show(0, 4000, 2048, Art.Quarters);
  assert.deepEqual(quarters(draw()), [10, 11, 12, 13]);
  sprite.flags[0] |= SpriteFlag.FlipX | SpriteFlag.FlipY;
  assert.deepEqual(quarters(draw()), [13, 12, 11, 10]);
  show(0, 4000, 2048, Art.Ring);
  show(1, 5000, 2048, Art.OtherSprite);
  assert.deepEqual([80, 92].map((x) => hue(pixel(draw(), x, 60))), [Art.OtherSprite, 14]);
  show(0, 4000, 2048, Art.Sprite, Centered | Translucent);
  assert.equal(middle(draw()), 16 * Art.OtherSprite + Art.Sprite);
  sprite.flags[0] |= MoreTranslucent;
  assert.equal(middle(draw()), 16 * Art.Sprite + Art.OtherSprite);
  sprite.flags.fill(SpriteFlag.Invisible);
  assert.equal(hue(middle(draw())), Art.FarWall);
});

Deno.test("a lintel hides the top of a sprite behind it", () => {
  const { board: { sector }, show, draw } = createStudio();
  sector.ceilingZ[0] = -18000;
  show(1, 5000, 2048, Art.Sprite);
  const cut = boundsOf(draw(), Art.Sprite)!;
  sector.ceilingZ[0] = -32768;
  const whole = boundsOf(draw(), Art.Sprite)!;
  assert.deepEqual([whole.top, cut.top, cut.bottom], [46, 56, whole.bottom]);
});

Deno.test("a wall sprite lying on a wall shows from every side of the room, unless it faces away", () => {
  const { board: { sprite }, view, show, draw } = createStudio();
  show(1, 8192, 2048, Art.Sprite, Centered | WallAligned | OneSided);
  for (view.y = 100.25; view.y < 4000; view.y += 333.3) assert.ok(boundsOf(draw(), Art.Sprite), `from ${view.y}`);
  sprite.angle[1] = 0;
  assert.equal(boundsOf(draw(), Art.Sprite), undefined);
});

Deno.test("a floor sprite lies flat, and a one-sided one is not seen from below", () => {
  const { board: { sprite }, show, draw } = createStudio();
  show(1, 5120, 2048, Art.Sprite, FloorAligned | OneSided);
  sprite.z[1] = 0;
  assert.deepEqual(boundsOf(draw(), Art.Sprite), { left: 65, right: 95, top: 81, bottom: 89 });
  sprite.z[1] = -30000;
  assert.equal(boundsOf(draw(), Art.Sprite), undefined);
  sprite.flags[1] |= SpriteFlag.FlipY;
  assert.ok(boundsOf(draw(), Art.Sprite)!.bottom < 60);
});

Deno.test("a mirror shows what is behind the eye, reversed", () => {
  const { board: { wall }, show, draw, builder } = createStudio();
  [wall.flags[DOORWAY], wall.overTile[DOORWAY], wall.tile[3]] = [WallFlag.OneWay, Art.Mirror, Art.Quarters];
  assert.deepEqual(quarters(draw()), [11, 10, 13, 12]);
  show(0, 1000, 600, Art.Sprite);
  show(1, 5000, 2048, Art.OtherSprite);
  const frame = draw();
  assert.ok(boundsOf(frame, Art.Sprite)!.right < 70, "what is to the north stays on the left");
  assert.equal(boundsOf(frame, Art.OtherSprite), undefined, "the room behind the glass does not show");
  assert.equal(builder.voidColumns, 0);
});

Deno.test("a one-way wall with no tile is no mirror in a view that has no mirror tile", () => {
  const { board: { wall }, view, draw } = createStudio();
  [wall.flags[DOORWAY], wall.overTile[DOORWAY], wall.tile[3]] = [WallFlag.OneWay, NONE, Art.Quarters];
  const usual = quarters(draw());
  Object.assign(view, { mirrorTile: NONE });
  assert.deepEqual(quarters(draw()), usual);
});

Deno.test("roll turns the picture clockwise", () => {
  const { view, show, draw } = createStudio();
  show(0, 4000, 2048, Art.Quarters);
  view.roll = 512;
  assert.deepEqual(quarters(draw()), [12, 10, 13, 11]);
  assert.deepEqual([2, 157].map((x) => hue(pixel(draw(), x, 60))), [Art.Floor, Art.Ceiling]);
});

Deno.test("a tile with no pixels is black, or lets a backdrop through", () => {
  const { board, view, scene, builder, overlay, draw } = createStudio();
  board.wall.tile[FAR_WALL] = Art.Missing;
  assert.equal(middle(draw()), 0);
  overlay.clear(77);
  view.isOverBackdrop = true;
  builder.draw(board, view);
  assert.equal(middle(new CpuRasterizer().draw(scene)), 77);
});

Deno.test("an eye outside the map sees black, and the builder says so", () => {
  const { view, builder, draw } = createStudio();
  view.sector = -1;
  assert.ok(draw().indices.every((index) => index === 0));
  assert.equal(builder.voidColumns, 160);
});

Deno.test("depth is in map units, and entities name the sprite at each pixel", () => {
  const { board: { sector }, overlay, show, build } = createStudio();
  sector.ceilingFlags.fill(SurfaceFlag.Sky);
  show(1, 5000, 2048, Art.Ring);
  const scene = build();
  overlay.tile(Art.Sprite, 160, 100);
  const frame = copyOf(new CpuRasterizer({ depthAndEntities: true }).draw(scene));
  const at = (x: number, y: number) => [Math.round(frame.depth![y * 160 + x]), frame.entities![y * 160 + x]];
  assert.equal(hue(middle(frame)), Art.Sprite);
  assert.deepEqual([at(80, 60), at(89, 60), at(80, 0)], [[6144, -1], [5000 - 2048, 1], [SKY_DEPTH, -1]]);
});
