/** Names from the scripts, with our own for those that they leave out; and times and sizes in words. */
import type { Program } from "../../con/program.ts";

export const SKILLS: readonly number[] = [1, 2, 3, 4];
const PLAIN_SKILLS = ["Easy", "Normal", "Hard", "Hardest"];

export function episodeName({ volumeNames }: Program, episode: number): string {
  return volumeNames[episode] || `Episode ${episode + 1}`;
}

/** `skill` runs from 1. Only a cheat gives 0. */
export function skillName({ skillNames }: Program, skill: number): string {
  return skillNames[skill - 1] || (PLAIN_SKILLS[skill - 1] ?? "Easiest");
}

export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds) % 60).padStart(2, "0")}`;
}

export function dateOf(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
