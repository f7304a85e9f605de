import type { Behaviour } from "../behaviour.ts";
import { exitButton } from "./exit_button.ts";
import { toilet } from "./toilet.ts";

export const SWITCH_BEHAVIOURS: readonly Behaviour[] = [...exitButton, toilet];
