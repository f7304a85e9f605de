/** Edits the running level's scripts. What compiles applies at once; what does not is marked, and changes nothing. */
import { InputError } from "../../engine/formats/input_error.ts";
import { unusedName } from "../../lab/scripts.ts";
import { make, setText } from "../dom.ts";
import { type Bench, type Part, section } from "./part.ts";

/** Milliseconds after the last key. */
const DELAY = 200;
const HINT =
  "// Compiled after the game's scripts. Its defines and\n// actors replace theirs, as in:\ndefine RUNNINGSPEED 60000";

export class ScriptEditor implements Part {
  readonly box: HTMLElement;
  readonly #file = make("select", { ariaLabel: "Script" });
  readonly #text = make("textarea", {
    ariaLabel: "CON source",
    placeholder: HINT,
    spellcheck: false,
    wrap: "off",
    rows: 12,
  });
  readonly #verdict = make("p", { role: "status" });
  /** What has been typed, by file, whether it compiles or not. */
  readonly #drafts = new Map<string, string>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly bench: Bench) {
    const { program } = bench.lab.world.data, snippet = unusedName(program, "PANEL");
    this.#file.append(new Option("A snippet", snippet), ...program.sources.keys().map((name) => new Option(name)));
    this.#file.onchange = () => this.#open();
    this.#text.oninput = () => {
      const file = this.#file.value;
      this.#drafts.set(file, this.#text.value);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#apply(file), DELAY);
    };
    this.box = section("Scripts", false, this.#file, this.#verdict, this.#text);
    this.#open();
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #open(): void {
    const { lab } = this.bench, file = this.#file.value;
    this.#text.value = this.#drafts.get(file) ?? (lab.world.program.sources.has(file) ? lab.source(file) : "");
    if (this.#drafts.has(file)) this.#apply(file);
    else this.#judge("", false);
  }

  #apply(file: string): void {
    const { lab, game } = this.bench, warnings: string[] = [];
    try {
      lab.compile(this.#drafts.get(file)!, file, (warning) => warnings.push(warning));
      this.#judge([`Applied at tic ${lab.tic}.`, ...warnings].join("\n"), false);
      game.redraw();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const [source, line] = error.source.split(":");
      this.#judge(error.message, true, source.toUpperCase() === this.#file.value ? Number(line) : 0);
    }
  }

  /** `line` counts from 1; the style sheet paints it. */
  #judge(message: string, isError: boolean, line: number = 0): void {
    setText(this.#verdict, message);
    this.#verdict.classList.toggle("faulty", isError);
    this.#text.ariaInvalid = `${isError}`;
    this.#text.style.setProperty("--faulty-line", `${line || -1}`);
  }
}
