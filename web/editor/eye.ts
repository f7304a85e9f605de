/** The 3D view: a free camera on the map as it stands, with no game running. */
import { sectorAt, type Spot } from "../../engine/edit/mod.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import type { MapFile } from "../../engine/formats/map.ts";
import { repairMap } from "../../engine/formats/map_repair.ts";
import { STANDING_HEIGHT } from "../../engine/formats/map_schema.ts";
import { type Board, createBoard } from "../../engine/geometry/board.ts";
import { castRay } from "../../engine/geometry/ray.ts";
import { ceilingZAt, floorZAt } from "../../engine/geometry/slope.ts";
import { ANGLE_MASK } from "../../engine/math/angle.ts";
import { clamp } from "../../engine/math/fixed.ts";
import {
  Atlas,
  CpuRasterizer,
  LEVEL_HORIZON,
  RADIANS_PER_ANGLE,
  Scene,
  View,
  ViewBuilder,
} from "../../engine/render/mod.ts";
import { CLASSIC_FOCAL_X, CLASSIC_FOCAL_Z } from "../../engine/render/view/projection.ts";
import { skyStyleOf } from "../../systems/present/skies.ts";
import { profileFor } from "../../systems/profile.ts";
import { make } from "../dom.ts";
import { Screen } from "../screen.ts";
import { drawInView } from "../wireframe.ts";
import { NOTHING, only, type Target, toggled } from "./choice.ts";
import type { Editor } from "./editor.ts";
import { outlinesOf } from "./eye_outline.ts";

/** Each key's ahead, right and down. */
const FLIGHT: Readonly<Record<string, readonly [number, number, number]>> = {
  KeyW: [1, 0, 0],
  KeyS: [-1, 0, 0],
  KeyA: [0, -1, 0],
  KeyD: [0, 1, 0],
  KeyE: [0, 0, -1],
  KeyQ: [0, 0, 1],
};
const UNITS_PER_SECOND = 4096;
const Z_PER_UNIT = 16;
/** z units that the eye keeps from a floor or ceiling. */
const CLEARANCE = 1024;
const RAY_LENGTH = 16384;
/** Rows that the horizon can move from level. */
const PITCH_RANGE = 350;
const ANGLE_PER_PIXEL = 2;
/** A press that moves no further is a click. */
const CLICK_PIXELS = 3;

/** A repaired copy, for drawing and playing. The map that is edited keeps its flaws. */
export function repaired(map: MapFile, name: string): MapFile {
  const copy = structuredClone(map);
  repairMap(copy, name, () => {});
  return copy;
}

export class Eye {
  readonly frame: HTMLElement = make("div", { id: "editor-eye" });
  readonly view: View = new View();
  readonly heldKeys: Set<string> = new Set();
  private readonly screen = new Screen(this.frame, () => {});
  private readonly picker = new CpuRasterizer({ depthAndEntities: true });
  private readonly scene: Scene;
  private readonly builder: ViewBuilder;
  private shown: { readonly map: MapFile; readonly board?: Board } | undefined;

  constructor(private readonly editor: Editor) {
    const { tiles, palette } = editor.library.data, { frame, view } = this;
    this.scene = new Scene(new Atlas(tiles, palette));
    this.builder = new ViewBuilder(this.scene);
    let travel = 0;
    frame.onpointerdown = ({ pointerId }) => {
      frame.setPointerCapture(pointerId);
      travel = 0;
    };
    frame.onpointermove = ({ buttons, movementX, movementY }) => {
      if (buttons === 0) return;
      travel += Math.abs(movementX) + Math.abs(movementY);
      view.angle = (view.angle + ANGLE_PER_PIXEL * movementX) & ANGLE_MASK;
      view.horizon = clamp(view.horizon - movementY, LEVEL_HORIZON - PITCH_RANGE, LEVEL_HORIZON + PITCH_RANGE);
      editor.redraw();
    };
    frame.onpointerup = ({ offsetX, offsetY, shiftKey }) => {
      if (travel > CLICK_PIXELS) return;
      const target = this.pick(offsetX, offsetY);
      editor.choose(!target ? NOTHING : shiftKey ? toggled(editor.choice, target) : only(target));
    };
    frame.oncontextmenu = (event) => event.preventDefault();
  }

  hold(code: string): void {
    if (code in FLIGHT) this.heldKeys.add(code);
  }

  standAt({ x, y }: Spot): void {
    const { map } = this.editor, sector = sectorAt(map, { x, y });
    Object.assign(this.view, { x, y, sector, z: (map.sector.floorZ[sector] ?? 0) - STANDING_HEIGHT });
    this.editor.redraw();
  }

  fly(seconds: number): void {
    const { view } = this, step = UNITS_PER_SECOND * seconds, turn = view.angle * RADIANS_PER_ANGLE;
    for (const code of this.heldKeys) {
      const [ahead, right, down] = FLIGHT[code];
      view.x += step * (ahead * Math.cos(turn) - right * Math.sin(turn));
      view.y += step * (ahead * Math.sin(turn) + right * Math.cos(turn));
      view.z += step * down * Z_PER_UNIT / 2;
      this.editor.redraw();
    }
  }

  show(): void {
    const { view, scene, frame } = this, board = this.board();
    view.sector = board ? sectorAt(this.editor.map, view, view.sector) : NONE;
    frame.classList.toggle("outside", view.sector === NONE);
    if (!board || view.sector === NONE) return;
    const [top, bottom] = [ceilingZAt, floorZAt].map((zAt) => zAt(board, view.sector, view.x | 0, view.y | 0));
    view.z = Math.max(top + CLEARANCE, Math.min(bottom - CLEARANCE, view.z));
    view.sky = skyStyleOf(board, profileFor(this.editor.map.version));
    scene.begin(Math.max(1, frame.clientWidth), Math.max(1, frame.clientHeight));
    this.builder.draw(board, view);
    this.screen.show(scene);
    drawInView(frame.querySelector("canvas")!, scene, view, outlinesOf(this.editor, board, view));
  }

  private board(): Board | undefined {
    const { map, name, isDamaged, library } = this.editor;
    if (this.shown?.map === map) return this.shown.board;
    this.shown = { map };
    try {
      this.shown = { map, board: createBoard(isDamaged ? repaired(map, name) : map, library.data.tiles) };
    } catch (error) {
      // What is beyond repair is in the list of problems, and can still be seen on the plan.
      if (!(error instanceof InputError)) throw error;
    }
    return this.shown.board;
  }

  /** Sprites are picked by the pixels that they cover, and the rest by a ray. */
  private pick(column: number, row: number): Target | undefined {
    const { view, scene, editor } = this, board = this.board();
    if (!board || view.sector === NONE) return undefined;
    const sprite = this.picker.draw(scene).entities![(row | 0) * scene.width + (column | 0)];
    if (sprite >= 0) return ["sprite", sprite];
    const turn = view.angle * RADIANS_PER_ANGLE, right = (column - scene.width / 2) / (CLASSIC_FOCAL_X * scene.unitX);
    const down = ((row - scene.middleRow) / scene.unitY - (view.horizon - LEVEL_HORIZON)) / CLASSIC_FOCAL_Z;
    const dx = RAY_LENGTH * (Math.cos(turn) - right * Math.sin(turn));
    const dy = RAY_LENGTH * (Math.sin(turn) + right * Math.cos(turn));
    const hit = castRay(board, view.x, view.y, view.z, view.sector, dx, dy, RAY_LENGTH * down, 0);
    if (hit.wall >= 0) return ["wall", hit.wall];
    if (hit.sector < 0) return undefined;
    const [top, bottom] = [ceilingZAt, floorZAt].map((zAt) => Math.abs(zAt(board, hit.sector, hit.x, hit.y) - hit.z));
    editor.surface = top < bottom ? "ceiling" : "floor";
    return ["sector", hit.sector];
  }
}
