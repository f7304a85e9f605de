/** The audio thread. It takes `Command`s, and sends back the peak `Levels` ten times a second. */
import { AudioEngine, type Command, SAMPLE_RATE } from "../../engine/audio/mod.ts";
import { PROCESSOR_NAME } from "./worklet_name.ts";

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;

const SAMPLES_PER_REPORT = SAMPLE_RATE / 10;

class Processor extends AudioWorkletProcessor {
  readonly #engine = new AudioEngine();
  #unreported = 0;

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<Command>) => this.#engine.obey(data);
  }

  process(_inputs: unknown, outputs: Float32Array[][]): boolean {
    const channels = outputs[0];
    this.#engine.render(channels[0], channels[1]);
    if ((this.#unreported += channels[0].length) >= SAMPLES_PER_REPORT) {
      this.#unreported = 0;
      this.port.postMessage(this.#engine.takePeaks());
    }
    return true;
  }
}

registerProcessor(PROCESSOR_NAME, Processor);
