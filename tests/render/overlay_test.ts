import assert from "node:assert/strict";
import { CpuRasterizer, type Overlay, OverlayFlag, OverlayTexture, toRgba } from "../../engine/render/mod.ts";
import { Art, boundsOf, createStudio, hue, pixel } from "./studio.ts";

const { TopLeft, FlipX, FlipY, AnchorLeft, AnchorRight, Translucent, Opaque, InView } = OverlayFlag;

/** Draws on a picture of hue 1 whose pixels are classic ones, with `width − 320` to spare. */
function drawn(draw: (overlay: Overlay) => void, width = 320) {
  const { scene, overlay } = createStudio();
  scene.begin(width, 200, 1.2);
  overlay.clear(16);
  draw(overlay);
  return new CpuRasterizer().draw(scene);
}

Deno.test("a tile is placed by its centre or its corner, and zooms", () => {
  const bounds = (flags: number, zoom: number) =>
    boundsOf(drawn((overlay) => overlay.tile(Art.Sprite, 100, 70, 0, 0, flags, zoom)), Art.Sprite);
  assert.deepEqual(bounds(0, 1), { left: 68, right: 131, top: 38, bottom: 101 });
  assert.deepEqual(bounds(TopLeft, 0.5), { left: 100, right: 131, top: 70, bottom: 101 });
});

Deno.test("a tile flips and turns", () => {
  const corners = (flags: number, angle: number) => {
    const frame = drawn((overlay) => overlay.tile(Art.Quarters, 160, 100, 0, 0, flags, 1, angle));
    return [[150, 90], [170, 90], [150, 110], [170, 110]].map(([x, y]) => hue(pixel(frame, x, y)));
  };
  assert.deepEqual(corners(0, 0), [10, 11, 12, 13]);
  assert.deepEqual(corners(FlipX, 0), [11, 10, 13, 12]);
  assert.deepEqual(corners(FlipY, 0), [12, 13, 10, 11]);
  assert.deepEqual(corners(0, 500), [12, 10, 13, 11]);
});

Deno.test("shade, palette, translucency and holes", () => {
  const centre = (tile: number, shade: number, palette: number, flags: number) =>
    pixel(drawn((overlay) => overlay.tile(tile, 160, 100, shade, palette, flags)), 160, 100);
  assert.equal(centre(Art.Sprite, 3, 1, 0), 16 * (Art.Sprite + 1) + 3);
  assert.equal(centre(Art.Sprite, 0, 0, Translucent), 16 + Art.Sprite);
  assert.equal(centre(Art.Ring, 0, 0, 0), 16);
  assert.equal(centre(Art.Ring, 0, 0, Opaque), 255);
  assert.equal(centre(Art.Missing, 0, 0, 0), 16);
});

Deno.test("anchors follow the sides of a wide picture, and the middle of the view", () => {
  const bounds = (flags: number) =>
    boundsOf(
      drawn((overlay) => {
        overlay.scene.middleRow = 83;
        overlay.tile(Art.Sprite, 10, 30, 0, 0, TopLeft | flags);
      }, 420),
      Art.Sprite,
    )!;
  assert.deepEqual([AnchorLeft, 0, AnchorRight].map((flags) => bounds(flags).left), [10, 60, 110]);
  assert.deepEqual([0, InView].map((flags) => bounds(flags).top), [30, 13]);
});

Deno.test("a line has one pixel for each step of its longer side, even off the picture", () => {
  const count = (x1: number, y1: number, x2: number, y2: number) =>
    drawn((overlay) => overlay.line(x1, y1, x2, y2, 99)).indices.filter((index) => index === 99).length;
  assert.deepEqual([count(10, 10, 110, 47), count(50, 150, 43, 30), count(-9e5, 20, 9e5, 90)], [100, 120, 320]);
});

Deno.test("a polygon may have a hole, and its texture repeats", () => {
  const frame = drawn((overlay) => {
    for (const [low, high] of [[0, 192], [64, 128]]) {
      for (const [x, y] of [[low, low], [high, low], [high, high], [low, high]]) overlay.corner(x, y);
      overlay.closeOutline();
    }
    overlay.fillPolygon(Object.assign(new OverlayTexture(), { tile: Art.Quarters }));
  });
  const places = [[10, 10], [170, 10], [10, 170], [100, 100], [200, 10]];
  assert.deepEqual(places.map(([x, y]) => hue(pixel(frame, x, y))), [10, 11, 12, 1, 1]);
});

Deno.test("colours are widened to 8 bits, and fade towards a tint", () => {
  const { scene } = createStudio(), rgba = new Uint8ClampedArray(4);
  const colors = new Uint8Array(768).fill(63, 3, 4), frame = { width: 1, height: 1, indices: Uint8Array.of(1) };
  scene.setColors(colors);
  toRgba(frame, scene.colors, rgba);
  assert.deepEqual([...rgba], [255, 0, 0, 255]);
  scene.setColors(colors, 0, 0, 63, 32);
  toRgba(frame, scene.colors, rgba);
  assert.deepEqual([...rgba], [125, 0, 125, 255]);
});
