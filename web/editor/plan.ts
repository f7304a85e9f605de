/** The plan, and what the mouse does on it with each tool. */
import * as edit from "../../engine/edit/mod.ts";
import { cornerOf, distance, isSameSpot, nearestOn, sideOf, type Spot } from "../../engine/edit/plane.ts";
import { SpriteFlag } from "../../engine/formats/map_flags.ts";
import { ANGLE_MASK } from "../../engine/math/angle.ts";
import { RADIANS_PER_ANGLE } from "../../engine/render/mod.ts";
import { SWITCH_TILES } from "../../systems/switches/kinds.ts";
import { ACCENT, make } from "../dom.ts";
import * as choices from "./choice.ts";
import type { Editor } from "./editor.ts";
import { PlanNotes } from "./plan_notes.ts";
import { PlanPicture } from "./plan_picture.ts";

export const TOOLS = {
  Select: "Click or drag. Shift adds, or drags a box. The right button pans.",
  Draw: "Click corners, and the first again to close. Enter ends a line from wall to wall, which splits a sector.",
  Point: "Click a wall to put a corner in it.",
  Sprite: "Click to place the tile in hand, which Tiles changes. A switch hangs on the wall near the click.",
  Start: "Click where the player starts.",
} as const;
export type Tool = keyof typeof TOOLS;

const REACH_PIXELS = 8;
/** A press that moves less is a click. */
const DRAG_PIXELS = 4;
/** Pixels of scrolling that double the scale. */
const DOUBLING_SCROLL = 400;
/** Map units from a wall to what hangs on it, and z units from the floor. */
const HANGING = { gap: 16, height: 32 << 8 } as const;
const HUNG = SpriteFlag.WallAligned | SpriteFlag.OneSided | SpriteFlag.Centered;

/** Never −0, which `Math.round` can give. */
const whole = (value: number): number => Math.round(value) + 0;

interface Gesture {
  move(spot: Spot): void;
  end?(): void;
}

export class Plan {
  readonly canvas: HTMLCanvasElement = make("canvas", { id: "editor-plan" });
  readonly picture: PlanPicture = new PlanPicture();
  tool: Tool = "Select";
  grid = 256;
  /** Where the mouse is, while it is over the plan. */
  cursor: Spot | undefined;
  private line: Spot[] = [];
  private box: readonly [Spot, Spot] | undefined;
  private gesture: Gesture | undefined;
  private readonly context = this.canvas.getContext("2d", { alpha: false })!;
  private readonly notes = new PlanNotes(this.context, this.picture);

  constructor(private readonly editor: Editor) {
    const { canvas, picture } = this;
    const follow = (event: MouseEvent): Spot => {
      editor.isPlanStale = true;
      return this.cursor = picture.spotAt(event.offsetX, event.offsetY);
    };
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      const spot = follow(event);
      if (!this.gesture) this.gesture = event.button === 0 ? this.press(spot, event.shiftKey) : this.pan(spot);
    };
    canvas.onpointermove = (event) => {
      const spot = follow(event);
      this.gesture?.move(spot);
    };
    canvas.onpointerup = canvas.onpointercancel = () => {
      const { gesture } = this;
      this.gesture = undefined;
      gesture?.end?.();
    };
    canvas.onpointerleave = () => this.cursor = undefined;
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onwheel = (event) => {
      event.preventDefault();
      picture.zoom(2 ** (-event.deltaY / DOUBLING_SCROLL), follow(event));
    };
  }

  get isDragging(): boolean {
    return this.gesture !== undefined;
  }

  private get reach(): number {
    return REACH_PIXELS / this.picture.scale;
  }

  onGrid({ x, y }: Spot): Spot {
    return { x: whole(x / this.grid) * this.grid, y: whole(y / this.grid) * this.grid };
  }

  /** Gives up the line or the drag under way. */
  cancel(): void {
    this.line = [];
    this.box = this.gesture = undefined;
    this.editor.history.cancel();
    this.editor.redraw();
  }

  /** Takes back the last corner of the line, and gives whether there was one. */
  retract(): boolean {
    return this.line.pop() !== undefined;
  }

  endLine(how: typeof edit.drawSector = edit.splitSector): void {
    const { editor, line } = this, before = editor.map.sectorCount;
    if (line.length === 0) return;
    this.line = [];
    if (!editor.apply(how, line, editor.tiles.finish)) return;
    editor.choose({ ...choices.NOTHING, sector: choices.indicesTo(editor.map.sectorCount, before) });
  }

  measure(): void {
    const { canvas, picture } = this;
    picture.resize(Math.max(1, canvas.clientWidth), Math.max(1, canvas.clientHeight));
    if (canvas.width !== picture.width) canvas.width = picture.width;
    if (canvas.height !== picture.height) canvas.height = picture.height;
  }

  show(): void {
    const { picture, notes, cursor, box, editor: { map, choice, wiring, eye } } = this;
    this.measure();
    picture.paint(map, choice, this.grid);
    this.context.putImageData(new ImageData(new Uint8ClampedArray(picture.pixels.buffer), picture.width), 0, 0);
    notes.wiring(map, wiring, choice);
    notes.arrow(map.start, "#6edc78");
    notes.arrow(eye.view, "#ffffff");
    if (box) {
      const [from, to] = box;
      notes.path([from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from], ACCENT, [3, 3]);
    }
    const line = cursor && this.tool === "Draw" ? [...this.line, this.snap(cursor)] : this.line;
    notes.path(line, ACCENT);
    for (const spot of line) notes.square(spot, ACCENT);
  }

  /** A corner that is near, or else a wall that the grid misses, or else the grid. */
  private snap(spot: Spot): Spot {
    const { map } = this.editor, corner = choices.cornerNear(map, spot, this.reach);
    if (corner !== undefined) return cornerOf(map, corner);
    const wall = choices.wallNear(map, spot, this.reach / 2);
    return wall === undefined ? this.onGrid(spot) : this.onWall(wall, this.onGrid(spot));
  }

  private onWall(wall: number, spot: Spot): Spot {
    const { map } = this.editor;
    const { x, y } = nearestOn(cornerOf(map, wall), cornerOf(map, map.wall.nextPoint[wall]), spot);
    return { x: whole(x), y: whole(y) };
  }

  private press(spot: Spot, isAdding: boolean): Gesture | undefined {
    const { editor } = this;
    if (this.tool === "Select") return this.select(spot, isAdding);
    if (this.tool === "Draw") this.extendLine(spot);
    else if (this.tool === "Sprite") this.placeSprite(spot);
    else if (this.tool === "Start") {
      editor.apply(edit.placeStart, this.onGrid(spot), editor.eye.view.angle & ANGLE_MASK);
    } else {
      const wall = choices.wallNear(editor.map, spot, this.reach);
      if (wall !== undefined) editor.apply(edit.insertPoint, wall, this.onWall(wall, this.onGrid(spot)));
    }
  }

  private extendLine(pressed: Spot): void {
    const { line } = this, spot = this.snap(pressed);
    if (line.length > 2 && (isSameSpot(spot, line[0]) || distance(pressed, line[0]) < this.reach)) {
      this.endLine(edit.drawSector);
    } else if (line.length > 0 && isSameSpot(spot, line.at(-1)!)) {
      if (line.length > 1) this.endLine();
    } else line.push(spot);
  }

  private placeSprite(pressed: Spot): void {
    const { editor } = this, { map, tiles: { inHand: tile } } = editor;
    const wall = SWITCH_TILES.has(tile) ? choices.wallNear(map, pressed, 2 * this.reach) : undefined;
    let spot = this.onGrid(pressed), fields: Record<string, number> = { tile };
    if (wall !== undefined) {
      const from = cornerOf(map, wall), to = cornerOf(map, map.wall.nextPoint[wall]), foot = this.onWall(wall, spot);
      const side = sideOf(from, to, pressed) < 0 && map.wall.nextSector[wall] >= 0 ? -1 : 1;
      const turn = Math.atan2(side * (to.x - from.x), side * (from.y - to.y));
      spot = {
        x: foot.x + Math.round(HANGING.gap * Math.cos(turn)),
        y: foot.y + Math.round(HANGING.gap * Math.sin(turn)),
      };
      const z = map.sector.floorZ[edit.sectorAt(map, spot)] - HANGING.height;
      fields = {
        tile,
        z,
        angle: Math.round(turn / RADIANS_PER_ANGLE) & ANGLE_MASK,
        flags: HUNG,
        repeatX: 32,
        repeatY: 32,
      };
    }
    if (editor.apply(edit.addSprite, spot, fields)) editor.choose(choices.only(["sprite", map.spriteCount]));
  }

  private pan(held: Spot): Gesture {
    return {
      move: ({ x, y }) => {
        this.picture.x += held.x - x;
        this.picture.y += held.y - y;
      },
    };
  }

  private select(from: Spot, isAdding: boolean): Gesture {
    const { editor } = this, { map, choice } = editor, target = choices.targetAt(map, from, this.reach);
    if (!target) editor.choose(isAdding ? choice : choices.NOTHING);
    else if (isAdding) editor.choose(choices.toggled(choice, target));
    else if (!choices.includes(choice, target)) editor.choose(choices.only(target));
    const drag = target && !isAdding ? this.carry(from, target) : this.enclose(from);
    let hasMoved = false;
    return {
      move: (spot) => {
        hasMoved ||= distance(from, spot) * this.picture.scale >= DRAG_PIXELS;
        if (hasMoved) drag.move(spot);
      },
      end: () => hasMoved ? drag.end?.() : target && !isAdding && editor.choose(choices.only(target)),
    };
  }

  private enclose(from: Spot): Gesture {
    return {
      move: (to) => this.box = [from, to],
      end: () => {
        this.editor.choose(choices.boxed(this.editor.map, ...this.box!));
        this.box = undefined;
      },
    };
  }

  /** What is held lands on the grid, and the rest keeps its place beside it. */
  private carry(from: Spot, held: choices.Target): Gesture {
    const { editor } = this, anchor = choices.spotOf(editor.map, held);
    const selection = choices.toMove(editor.map, editor.choice);
    return {
      move: ({ x, y }) => {
        const to = this.onGrid({ x: anchor.x + x - from.x, y: anchor.y + y - from.y });
        editor.preview(edit.moveObjects, selection, { x: to.x - anchor.x, y: to.y - anchor.y });
      },
      end: () => editor.commit(),
    };
  }
}
