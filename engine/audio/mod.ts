export { AudioEngine } from "./audio_engine.ts";
export type { Command, Gains, Levels, SoundCommand } from "./commands.ts";
export { SAMPLE_RATE } from "./rate.ts";
