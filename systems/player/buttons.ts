/** The buttons that act once a press: pause, items, weapon choice, the about-face. */
import { Button } from "../../components/input.ts";
import { holds, Item, type Player, Weapon } from "../../components/player.ts";
import { NONE } from "../../engine/formats/columns.ts";
import { HALF_TURN } from "../../engine/math/angle.ts";
import { showQuote, stopAllSounds } from "../cues.ts";
import { Quote } from "../quotes.ts";
import { chooseWeapon } from "../weapons/choice.ts";
import { startQuickKick } from "../weapons/foot.ts";
import type { World } from "../world.ts";
import { isAlive } from "./harm.ts";
import { toggleHologram } from "./hologram.ts";
import { cycleItems, takeSteroids, toggleNightVision, useMedkit } from "./inventory.ts";
import { toggleJetpack } from "./jetpack.ts";
import { recentreView } from "./view.ts";

const ONE_SHOT_BUTTONS = Button.WeaponChoice | Button.Steroids | Button.NightVision | Button.Medkit | Button.QuickKick |
  Button.Holster | Button.PreviousItem | Button.NextItem | Button.Pause | Button.Hologram | Button.Jetpack |
  Button.TurnAround | Button.Use | Button.UseItem | Button.Escape;

/** The scuba gear and the boots have no button: they work by themselves. */
const ITEM_BUTTONS: Readonly<Record<number, number | undefined>> = {
  [Item.Medkit]: Button.Medkit,
  [Item.Steroids]: Button.Steroids,
  [Item.Hologram]: Button.Hologram,
  [Item.Jetpack]: Button.Jetpack,
  [Item.NightVision]: Button.NightVision,
};

export function readButtons(world: World, player: Player): void {
  const mouseAim = holds(player, Button.MouseAim);
  if (player.mouseAim && !mouseAim) recentreView(player);
  player.mouseAim = mouseAim;

  const footInUse = player.weapon === Weapon.Foot && player.weaponFrame !== 0;
  if (holds(player, Button.QuickKick) && !footInUse && startQuickKick(player)) {
    showQuote(world, player, Quote.QuickKick);
  }

  if (!holds(player, ONE_SHOT_BUTTONS)) player.oneShotHeld = false;
  else if (!player.oneShotHeld && !holds(player, Button.SaveRequest)) {
    player.oneShotHeld = true;
    if (holds(player, Button.Pause)) togglePause(world);
    if (!world.game.paused && isAlive(world, player)) actOnPress(world, player);
  }
}

function togglePause(world: World): void {
  world.game.paused = !world.game.paused;
  if (world.game.paused) stopAllSounds(world);
}

function actOnPress(world: World, player: Player): void {
  const inBody = player.camera === NONE;
  const selected = inBody && holds(player, Button.UseItem) ? ITEM_BUTTONS[player.selectedItem] ?? 0 : 0;
  const pressed = player.buttons | selected;

  if (pressed & Button.NightVision) toggleNightVision(world, player);
  // Reaching for the steroids swallows the rest of the press, whether or not there are any.
  if (pressed & Button.Steroids) return takeSteroids(world, player);
  if (inBody && pressed & (Button.NextItem | Button.PreviousItem)) {
    cycleItems(world, player, pressed & Button.NextItem ? 1 : -1);
  }
  chooseWeapon(world, player);
  if (inBody && pressed & Button.Hologram) toggleHologram(world, player);
  if (pressed & Button.Medkit) useMedkit(world, player);
  if (inBody && pressed & Button.Jetpack) toggleJetpack(world, player);
  if (pressed & Button.TurnAround && player.aboutFace === 0) player.aboutFace = -HALF_TURN;
}
