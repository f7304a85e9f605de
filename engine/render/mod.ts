/** The renderer: build a `Scene` with a `ViewBuilder` and an `Overlay`, then hand it to either rasterizer. */
export { Overlay, OverlayFlag, OverlayTexture } from "./overlay.ts";
export { CpuRasterizer } from "./raster/cpu_rasterizer.ts";
export { type Frame, toRgba } from "./raster/frame.ts";
export { GpuRasterizer } from "./raster/gpu_rasterizer.ts";
export { Atlas, LIVE_TEXEL_LIMIT } from "./scene/atlas.ts";
export { SKY_DEPTH } from "./scene/paint.ts";
export { CLASSIC_HEIGHT, CLASSIC_PIXEL_ASPECT, CLASSIC_WIDTH, Scene, SIZE_LIMIT } from "./scene/scene.ts";
export { measureHeight } from "./view/height.ts";
export { Field, type Projection, RADIANS_PER_ANGLE } from "./view/projection.ts";
export type { ShownSprite, SpriteQueue } from "./view/sprite_queue.ts";
export { LEVEL_HORIZON, type Scenery, type SkyStyle, type SpriteDresser, View } from "./view/view.ts";
export { ViewBuilder } from "./view/view_builder.ts";
