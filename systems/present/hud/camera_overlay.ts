/** What frames the picture of a security camera, or replaces that of a broken one. */
import { QUARTER_TURN } from "../../../engine/math/angle.ts";
import { type Overlay, OverlayFlag } from "../../../engine/render/overlay.ts";
import { CLASSIC_HEIGHT, CLASSIC_WIDTH } from "../../../engine/render/scene/scene.ts";
import { cameraState } from "../../actors/camera.ts";
import type { World } from "../../world.ts";
import { HudTile } from "./hud_tiles.ts";

const { AnchorLeft, AnchorRight, AnchorTop, AnchorBottom, FlipY, InView, Opaque, TopLeft } = OverlayFlag;

const CORNERS = [
  { tile: HudTile.CameraCorner, x: 24, y: 33, angle: 0, flags: AnchorLeft | AnchorTop },
  { tile: HudTile.CameraCorner + 1, x: 294, y: 34, angle: 0, flags: AnchorRight | AnchorTop },
  { tile: HudTile.CameraCorner + 1, x: 22, y: 163, angle: QUARTER_TURN, flags: AnchorLeft | AnchorBottom | FlipY },
  { tile: HudTile.CameraCorner + 1, x: 300, y: 163, angle: QUARTER_TURN, flags: AnchorRight | AnchorBottom },
];

/** In counts of the 120 Hz clock. */
const BLINK_PERIOD = 32;
const STATIC_PERIOD = 16;
/** The static's tile is a little larger than this, so that copies overlap. */
const STATIC_STEP = 64;

function drawStatic(overlay: Overlay): void {
  const { marginX, marginY } = overlay;
  const jump = overlay.scene.clock % STATIC_PERIOD < STATIC_PERIOD / 2 ? STATIC_STEP / 2 : 0;
  for (let x = -marginX - jump; x < CLASSIC_WIDTH + marginX; x += STATIC_STEP) {
    for (let y = -marginY - jump; y < CLASSIC_HEIGHT + marginY; y += STATIC_STEP) {
      overlay.tile(HudTile.Static, x, y, 0, 0, TopLeft | Opaque);
    }
  }
}

export function drawCameraOverlay(overlay: Overlay, world: World, camera: number): void {
  if (cameraState(world).broken[camera] !== 0) return drawStatic(overlay);
  for (const { tile, x, y, angle, flags } of CORNERS) overlay.tile(tile, x, y, 0, 0, flags | InView, 1, angle);
  if (overlay.scene.clock % BLINK_PERIOD >= BLINK_PERIOD / 2) {
    overlay.tile(HudTile.RecordingLight, 46, 32, 0, 0, AnchorLeft | AnchorTop | InView);
  }
}
