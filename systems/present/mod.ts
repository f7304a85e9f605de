/** From a world to what a player sees. */
export { Presenter } from "./presenter.ts";
export {
  AUTOMAP_MODES,
  DEFAULT_VIEW,
  FIELD_OF_VIEW_RANGE,
  HUD_KINDS,
  type HudKind,
  type PendingLook,
  STILL_VIEW,
  type ViewSettings,
} from "./settings.ts";
