import type { Behaviour } from "../behaviour.ts";
import { activator } from "./activator.ts";
import { locator } from "./locators.ts";

export const SECTOR_BEHAVIOURS: readonly Behaviour[] = [activator, locator];
