export { Soundscape, type SoundSwitches } from "./soundscape.ts";
export type { SoundData, SoundOutput } from "./voices.ts";
