import { MAX_PLAYERS } from "../../../components/player.ts";
import type { ViewSettings } from "../settings.ts";

const NUMBERED_NAMES = Array.from({ length: MAX_PLAYERS }, (_, number) => `PLAYER ${number + 1}`);

export function playerName(settings: ViewSettings, number: number): string {
  return settings.playerNames?.[number] ?? NUMBERED_NAMES[number];
}
