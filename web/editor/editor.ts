/** The map editor: an act that holds a map, its history and what is selected. The page loads it only when asked. */
import { type Edit, emptyMap, findProblems, MapEditor, placeStart, sectorAt } from "../../engine/edit/mod.ts";
import { NONE } from "../../engine/formats/columns.ts";
import type { Report } from "../../engine/formats/files.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { type MapFile, readMap, writeMap } from "../../engine/formats/map.ts";
import { MAP_TABLES, type MapTable } from "../../engine/formats/map_layouts.ts";
import type { BuildMap } from "../../engine/formats/map_schema.ts";
import { LEVEL_HORIZON } from "../../engine/render/mod.ts";
import { DEFAULT_OPTIONS } from "../../systems/options.ts";
import type { Act } from "../acts/act.ts";
import type { Library } from "../data/library.ts";
import type { Game } from "../game.ts";
import { releasePointer } from "../input/pointer_lock.ts";
import { complain, notify } from "../notices.ts";
import { Session } from "../session.ts";
import { type Choice, NOTHING } from "./choice.ts";
import { PLAY_KEY } from "./commands.ts";
import { Desk } from "./desk.ts";
import { Eye, repaired } from "./eye.ts";
import { Filing } from "./filing.ts";
import { Plan, type Tool } from "./plan.ts";
import { traceWiring, type Wiring } from "./tags.ts";
import { TileBrowser } from "./tiles.ts";

export class Editor implements Act {
  readonly library: Library;
  readonly tiles: TileBrowser;
  readonly eye: Eye;
  readonly plan: Plan = new Plan(this);
  readonly filing: Filing = new Filing(this);
  history: MapEditor = new MapEditor(emptyMap());
  name = "";
  choice: Choice = NOTHING;
  /** Which of a selected sector's surfaces the keys change. */
  surface: "floor" | "ceiling" = "floor";
  clipboard: { readonly map: MapFile; readonly choice: Choice } | undefined;
  wiring: Wiring = traceWiring(this.history.map);
  /** The walls cannot be drawn in 3D without repair. */
  isDamaged = false;
  isPlanStale = true;

  private readonly desk: Desk;
  /** The data with which the map was last played. */
  private trial: Library | undefined;
  private isEyeStale = true;
  private areFieldsStale = true;
  private reviewed = this.history.map;

  constructor(private readonly game: Game) {
    this.library = game.library;
    this.tiles = new TileBrowser(this.library);
    this.eye = new Eye(this);
    this.desk = new Desk(this);
  }

  get map(): MapFile {
    return this.history.map;
  }

  get isOnStage(): boolean {
    return this.game.act === this;
  }

  /** The map is being played, and its key leads back here. */
  get isOnTrial(): boolean {
    return this.game.act.library === this.trial;
  }

  /** What the inspector and the keys change. */
  get subject(): readonly [table: MapTable, indices: readonly number[]] | undefined {
    const { sector, sprite, wall, corner } = this.choice;
    if (sector.length > 0) return ["sector", sector];
    if (sprite.length > 0) return ["sprite", sprite];
    return wall.length + corner.length > 0 ? ["wall", wall.length > 0 ? wall : corner] : undefined;
  }

  /** Comes on with the map of this name, or with the work as it was left. */
  async open(name: string, draftKey: string | null): Promise<void> {
    const isFirst = this.name === "";
    this.takeStage();
    if (!isFirst) return;
    await this.filing.resume(name, draftKey).catch((error) => (complain(error), this.filing.resume("", null)));
  }

  takeStage(): void {
    const { game } = this;
    game.enter(this, "Editor");
    game.menus.close();
    game.playSong();
    releasePointer();
    this.desk.root.hidden = false;
    if (this.name !== "") this.filing.showAddress();
    this.redraw();
  }

  leave(): void {
    this.plan.cancel();
    this.eye.heldKeys.clear();
    this.tiles.dialog.close();
    this.desk.root.hidden = true;
  }

  /** Gives way to a new editor if the game's data has changed and the work is in storage. Gives whether it did. */
  retire(): boolean {
    const isSpent = this.library !== this.game.library && !this.filing.keeper.isBehind;
    if (isSpent) this.desk.remove();
    return isSpent;
  }

  quit(): void {
    this.game.director.showTitle();
  }

  load(map: MapFile, name: string): void {
    Object.assign(this, { history: new MapEditor(map), name });
    Object.assign(this.eye.view, map.start, { horizon: LEVEL_HORIZON });
    this.plan.measure();
    this.plan.picture.fit(map);
    this.useTool(map.sectorCount === 0 ? "Draw" : "Select");
    this.choose(NOTHING);
    this.review();
  }

  useTool(tool: Tool): void {
    this.plan.cancel();
    this.plan.tool = tool;
  }

  choose(choice: Choice): void {
    this.choice = choice;
    this.areFieldsStale = true;
    this.redraw();
  }

  /** Makes one step, or says why not. Gives whether it did. */
  apply<Details extends unknown[]>(edit: Edit<Details>, ...details: Details): boolean {
    const refusal = this.preview(edit, ...details);
    if (refusal) complain(refusal);
    this.commit();
    return !refusal;
  }

  /** If the edit is refused, the last preview stays. */
  preview<Details extends unknown[]>(edit: Edit<Details>, ...details: Details): InputError | undefined {
    try {
      this.history.preview(edit, ...details);
      this.redraw();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error;
    }
  }

  commit(): void {
    this.history.commit();
    this.settle();
  }

  travel(way: "undo" | "redo"): void {
    this.history[way]();
    this.settle();
  }

  /** Plays a repaired copy from the cursor, or from the eye if the cursor is not over the map. */
  play(): Promise<void> {
    const { game, plan: { cursor }, eye: { view }, history: { settled }, name } = this;
    const from = [cursor, view].find((spot) => spot && sectorAt(settled, spot) !== NONE);
    return game.task("Loading", async () => {
      const bytes = writeMap(from ? placeStart(settled, from, view.angle) : settled);
      // A restart fetches the level again, and must get this map too.
      const fetchMap = (file: string, report: Report): Promise<BuildMap> =>
        file === name ? Promise.resolve(repaired(readMap(bytes, name), name)) : this.library.fetchMap(file, report);
      const library: Library = Object.assign(Object.create(this.library), { fetchMap });
      game.director.play(await Session.start(library, { file: name, title: name }, DEFAULT_OPTIONS.skill), { library });
      this.trial = library;
      notify(`${PLAY_KEY} goes back to the editor`);
    });
  }

  redraw(): void {
    this.isPlanStale = this.isEyeStale = true;
  }

  advance(seconds: number): void {
    this.eye.fly(seconds);
    if (this.isEyeStale) this.eye.show();
    if (this.isPlanStale) {
      this.plan.show();
      this.desk.showStatus();
    }
    if (this.areFieldsStale) this.desk.showFields();
    this.isPlanStale = this.isEyeStale = this.areFieldsStale = false;
  }

  private settle(): void {
    const { map, reviewed } = this;
    const count = (of: MapFile): string => MAP_TABLES.map((table) => of[`${table}Count`]).join();
    // Indices mean other things once anything has been added or removed.
    this.choose(count(map) === count(reviewed) ? this.choice : NOTHING);
    if (map === reviewed) return;
    this.review();
    this.filing.keep({ isSaved: false });
  }

  private review(): void {
    const map = this.reviewed = this.map, problems = map.sectorCount > 0 ? findProblems(map) : [];
    this.wiring = traceWiring(map);
    this.isDamaged = problems.some(({ isDamage, table }) => isDamage && table !== "sprite");
    this.desk.showProblems([...problems, ...this.wiring.problems]);
    this.redraw();
  }
}
