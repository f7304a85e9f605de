import type { PendingLook, ViewSettings } from "../../systems/present/mod.ts";
import type { World } from "../../systems/world.ts";
import type { Library } from "../data/library.ts";
import type { Page } from "../menus/menus.ts";

/** A game with other people in it. It cannot be paused, saved or cheated in. */
export interface SharedGame {
  /** The player through whose eyes it is seen. */
  readonly seat: number;
  readonly advice: string;
  menu(): Page;
}

/** What is on the stage, behind any menu. One act follows another. */
export interface Act {
  readonly library: Library;
  /** The world to draw, if there is one. */
  readonly world?: World;
  /** How far time has got from the world's last tic to its next. */
  readonly fraction?: number;
  readonly look?: PendingLook;
  readonly shared?: SharedGame;
  /** In place of the player's own choices. */
  readonly view?: Partial<ViewSettings>;
  /** Whether the browser should ask before it closes the page. */
  readonly isWorthAsking?: boolean;
  /** Called in every frame, with a menu open or not. */
  advance?(seconds: number): void;
  leave?(): void;
}
