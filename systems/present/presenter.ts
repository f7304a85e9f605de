/** Turns a world into a scene. It only reads the world: all that it remembers between frames is its own. */
import {
  Atlas,
  CLASSIC_HEIGHT,
  CLASSIC_PIXEL_ASPECT,
  CLASSIC_WIDTH,
  Overlay,
  Scene,
  SIZE_LIMIT,
  View,
  ViewBuilder,
} from "../../engine/render/mod.ts";
import type { GameData } from "../game_data.ts";
import { Tile } from "../tiles.ts";
import type { World } from "../world.ts";
import { Camera } from "./camera.ts";
import { drawHud, HudMemory, rowsAboveView, rowsBelowView } from "./hud/mod.ts";
import { chooseColors, chooseVisibility } from "./light.ts";
import { Dresser } from "./looks/dresser.ts";
import { Sitting } from "./looks/sitting.ts";
import { MonitorFeed } from "./monitor.ts";
import { Motion } from "./motion.ts";
import { DEFAULT_VIEW, type PendingLook, type ViewSettings } from "./settings.ts";
import { Skies } from "./skies.ts";
import { drawStackedRoom } from "./stacked_rooms.ts";
import type { Viewing } from "./viewing.ts";

/** Drawn in place of a missing tile, in a game whose tiles are not Duke's. */
const STAND_IN_TILE = 0;

/** What a presenter keeps for one world. */
class Level {
  readonly viewing: Viewing;
  readonly motion: Motion;
  readonly camera: Camera;
  readonly skies: Skies;
  readonly dresser: Dresser;
  readonly hud: HudMemory;

  constructor(world: World, isSmooth: boolean) {
    const view = new View();
    this.viewing = { world, player: world.players[0], settings: DEFAULT_VIEW, fraction: 1, clock: 0, view };
    this.motion = new Motion(world, isSmooth);
    this.camera = new Camera(this.motion);
    this.skies = new Skies(world);
    this.hud = new HudMemory(world);
    this.dresser = new Dresser(new Sitting(this.viewing, this.motion));
    view.sky = this.skies.style;
    if (world.profile.hasDukeTiles) {
      view.dresser = this.dresser;
      view.mirrorTile = Tile.Mirror;
    } else view.standInTile = STAND_IN_TILE;
  }
}

export class Presenter {
  /** Built afresh by each `present`. */
  readonly scene: Scene;
  /** Adds to the scene, for menus and the like. */
  readonly overlay: Overlay;

  private readonly builder: ViewBuilder;
  private readonly monitor: MonitorFeed;
  private level: Level | undefined;

  /** It can present any world that is made from `data`. One that is not smooth is quicker, but only for whole tics. */
  constructor(data: Pick<GameData, "tiles" | "palette">, private readonly isSmooth: boolean = true) {
    this.scene = new Scene(new Atlas(data.tiles, data.palette));
    this.overlay = new Overlay(this.scene);
    this.builder = new ViewBuilder(this.scene);
    this.monitor = new MonitorFeed(this.scene);
  }

  /**
   * Builds what a player sees, `fraction` of the way from the tic before to the world's present one.
   * With `look`, the view's turn and pitch do not lag behind the mouse.
   */
  present(
    world: World,
    playerNumber: number = 0,
    settings: ViewSettings = DEFAULT_VIEW,
    fraction: number = 1,
    look?: PendingLook,
  ): Scene {
    const isNewWorld = this.level?.viewing.world !== world;
    const level = this.level = isNewWorld ? new Level(world, this.isSmooth) : this.level!;
    const { scene, overlay } = this, { viewing, motion, skies } = level;
    viewing.player = world.players[playerNumber];
    viewing.settings = settings;
    viewing.fraction = world.game.paused ? 1 : Math.max(0, Math.min(1, fraction));
    viewing.clock = Math.max(0, (world.game.tic - 1 + viewing.fraction) * world.profile.clockPerTic) | 0;
    this.begin(settings);
    scene.clock = viewing.clock;
    scene.middleRow = (scene.height + (rowsAboveView(viewing) - rowsBelowView(viewing)) * scene.unitY) >> 1;

    const isNewTic = motion.advance(viewing) || isNewWorld;
    if (isNewTic && !world.game.paused) skies.blow(viewing.player.angle, motion.tics);
    skies.placeClouds(motion.scenery);
    const { hasDukeTiles } = world.profile;
    if (isNewTic && hasDukeTiles) this.monitor.update(viewing, motion.scenery, level.dresser);
    level.camera.place(viewing, scene, look);
    chooseColors(scene, viewing);
    chooseVisibility(viewing, level.dresser.sitting.blastTic);
    if (settings.automap !== "textured" || !hasDukeTiles) this.drawWorld(level);
    if (hasDukeTiles) drawHud(overlay, viewing, level.hud);
    return scene;
  }

  /** Drops all that it remembers, so that the next frame shows the world just as it stands. */
  forget(): void {
    this.level = undefined;
  }

  /** The camera of the last frame of a world. */
  get view(): View | undefined {
    return this.level?.viewing.view;
  }

  /** How many columns of the last view looked out of the map. */
  get voidColumns(): number {
    return this.builder.voidColumns;
  }

  private begin(settings: ViewSettings): void {
    const { width, height } = settings;
    const scale = Math.min(settings.renderScale, SIZE_LIMIT / Math.max(width, height));
    if (settings.classic) this.scene.begin(CLASSIC_WIDTH, CLASSIC_HEIGHT, CLASSIC_PIXEL_ASPECT);
    else this.scene.begin(Math.max(1, Math.round(width * scale) | 0), Math.max(1, Math.round(height * scale) | 0));
  }

  private drawWorld({ viewing, motion }: Level): void {
    // The far room is drawn with the same view, and has nothing behind it.
    viewing.view.isOverBackdrop = false;
    viewing.view.isOverBackdrop = drawStackedRoom(viewing, motion.scenery, this.builder);
    this.builder.draw(motion.scenery, viewing.view);
  }
}
