/** The browser's audio output. It opens on the first click or key, and rests while the page is hidden. */
import { type Command, type Levels, SAMPLE_RATE } from "../../engine/audio/mod.ts";
import type { Report } from "../../engine/formats/files.ts";
import { PROCESSOR_NAME } from "./worklet_name.ts";

/** Browsers differ in which of these let sound begin. */
const GESTURES = ["pointerdown", "pointerup", "keydown"];

export class Speakers {
  levels: Levels = { sound: 0, music: 0 };
  #context: AudioContext | undefined;
  #port: MessagePort | undefined;
  #hasTried = false;

  /** Commands are dropped until `onOpen` is called. */
  constructor(private readonly onOpen: () => void, private readonly report: Report) {
    for (const gesture of GESTURES) addEventListener(gesture, () => this.start(), { capture: true });
    document.addEventListener("visibilitychange", () => document.hidden ? this.#context?.suspend() : this.#wake());
  }

  get isOpen(): boolean {
    return this.#port !== undefined;
  }

  start(): void {
    if (this.#hasTried) return this.#wake();
    this.#hasTried = true;
    this.#open().catch((error) => this.report(`There is no sound: ${error.message}`));
  }

  send(command: Command): void {
    this.#port?.postMessage(command);
  }

  now(): number {
    return this.#context?.currentTime ?? 0;
  }

  /** A refusal only means that the next gesture tries again. */
  #wake(): void {
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  async #open(): Promise<void> {
    if (!isSecureContext) throw new Error("browsers mix sound only for pages from https or localhost");
    const context = this.#context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
    await context.audioWorklet.addModule(new URL("worklet.js", import.meta.url));
    const node = new AudioWorkletNode(context, PROCESSOR_NAME, { numberOfInputs: 0, outputChannelCount: [2] });
    node.onprocessorerror = () => this.report("The sound has failed. Reload the page to have it back.");
    node.port.onmessage = ({ data }: MessageEvent<Levels>) => this.levels = data;
    node.connect(context.destination);
    // Until the browser lets its clock run, sounds would pile up and never end.
    await context.resume();
    this.#port = node.port;
    this.onOpen();
  }
}
