/** The library's constants and small functions. Functions that are sent to a Worker can use them there too. */
export { addComponent, hasComponent, Not, Or, query, removeComponent } from "bitecs";
export { EventKind } from "../components/events.ts";
export { Outcome } from "../components/game.ts";
export { Button, weaponButton } from "../components/input.ts";
export { Item, speedOf, Weapon } from "../components/player.ts";
export { Status } from "../components/status.ts";
export { RUN, WALK } from "../systems/player/controls.ts";
export { Tile } from "../systems/tiles.ts";
