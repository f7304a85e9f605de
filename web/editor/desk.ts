/** The editor's elements around its two views: the bar, the inspector, the problems and the status line. */
import type { Problem } from "../../engine/edit/mod.ts";
import { adoptStyles, element, make, setText } from "../dom.ts";
import { complain } from "../notices.ts";
import { NOTHING, only, spotOf } from "./choice.ts";
import { type Command, commandFor, COMMANDS, PLAY_KEY } from "./commands.ts";
import css from "./editor.css" with { type: "text" };
import type { Editor } from "./editor.ts";
import { inspect } from "./inspector.ts";
import { TOOLS } from "./plan.ts";

const PROBLEM_LIMIT = 100;

adoptStyles(css);

export class Desk {
  readonly root: HTMLElement;
  private readonly inspector = make("section", { ariaLabel: "Inspector" });
  private readonly problems = make("section", { ariaLabel: "Problems" });
  private readonly advice = make("span");
  private readonly status = make("span", { id: "editor-status" });
  private readonly life = new AbortController();
  private readonly buttons: readonly HTMLButtonElement[];

  constructor(private readonly editor: Editor) {
    const { filing, plan, eye, tiles } = editor;
    this.buttons = COMMANDS.filter(({ label }) => label).map((command) => {
      const title = command.keys[0]?.toUpperCase().replace("^", "Ctrl+") ?? "";
      const button = make("button", { title }, command.label);
      button.onclick = () => (button.blur(), this.run(command));
      return button;
    });
    this.root = make(
      "div",
      { id: "editor", hidden: true },
      make("nav", {}, filing.menu, filing.picker, ...this.buttons),
      plan.canvas,
      eye.frame,
      make("aside", {}, this.inspector, this.problems),
      make("footer", {}, this.advice, this.status),
      tiles.dialog,
    );
    element("menu").before(this.root);
    this.listen();
  }

  remove(): void {
    this.life.abort();
    this.root.remove();
  }

  showFields(): void {
    inspect(this.editor, this.inspector);
  }

  showProblems(problems: readonly Problem[]): void {
    const { editor } = this;
    const lines = problems.slice(0, PROBLEM_LIMIT).map(({ table, index, text }) => {
      const onclick = (): void => {
        const { x, y } = table === "start" ? editor.map.start : spotOf(editor.map, [table, index]);
        if (Number.isFinite(x)) Object.assign(editor.plan.picture, { x, y });
        editor.choose(table === "start" ? NOTHING : only([table, index]));
      };
      return make("button", { onclick }, `${table === "start" ? "the start" : `${table} ${index}`} ${text}`);
    });
    const heading = problems.length === 1 ? "1 problem" : `${problems.length || "No"} problems`;
    this.problems.replaceChildren(make("h2", {}, heading), ...lines);
  }

  showStatus(): void {
    const { map, name, plan, tiles, filing, history } = this.editor, cursor = plan.cursor && plan.onGrid(plan.cursor);
    for (const button of this.buttons) {
      const label = button.textContent!;
      if (label in TOOLS) button.ariaPressed = `${label === plan.tool}`;
      button.disabled = (label === "Undo" && !history.canUndo) || (label === "Redo" && !history.canRedo);
    }
    setText(this.advice, TOOLS[plan.tool]);
    const parts = [
      plan.tool === "Sprite" && `${tiles.inHand} ${tiles.nameOf(tiles.inHand)}`,
      cursor && `${cursor.x}, ${cursor.y}`,
      `grid ${plan.grid}`,
      `${map.sectorCount} sectors, ${map.wallCount} walls, ${map.spriteCount} sprites`,
      `${name}, version ${map.version}`,
      filing.isUnsaved && (filing.keeper.isBehind ? "unsaved" : "unsaved, draft kept"),
    ];
    setText(this.status, parts.filter(Boolean).join(" · "));
  }

  private async run(command: Command): Promise<void> {
    this.editor.redraw();
    try {
      await command.run(this.editor);
    } catch (error) {
      complain(error);
    }
  }

  /** A value that is being typed takes effect before whatever comes next. */
  private finishTyping(): void {
    if (this.inspector.contains(document.activeElement)) (document.activeElement as HTMLElement).blur();
  }

  private listen(): void {
    const { editor, root } = this, { heldKeys } = editor.eye, options = { capture: true, signal: this.life.signal };
    addEventListener("keydown", (event) => this.takeKey(event), options);
    addEventListener("keyup", ({ code }) => heldKeys.delete(code), options);
    addEventListener("blur", () => heldKeys.clear(), options);
    addEventListener("resize", () => editor.redraw(), options);
    addEventListener("beforeunload", (event) => editor.filing.keeper.isBehind && event.preventDefault(), options);
    for (const view of [editor.plan.canvas, editor.eye.frame]) {
      view.addEventListener("pointerdown", () => this.finishTyping(), options);
    }
    addEventListener("drop", (event) => {
      if (root.hidden) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      element("drop").hidden = true;
      editor.filing.openFile(event.dataTransfer?.files[0]);
    }, options);
  }

  private takeKey(event: KeyboardEvent): void {
    const { editor } = this, { key, target, altKey, ctrlKey, metaKey } = event, command = commandFor(event);
    if (key === PLAY_KEY && event.repeat) return;
    if (!editor.isOnStage) {
      if (key !== PLAY_KEY || altKey || !editor.isOnTrial) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      return editor.takeStage();
    }
    if (altKey || editor.tiles.dialog.open || (editor.plan.isDragging && key !== "Escape")) return;
    const isTyping = (target as Element).matches("input[type=number], select");
    if (isTyping && (key === "Enter" || key === "Escape")) return this.finishTyping();
    if (isTyping && key !== PLAY_KEY && command?.label !== "Save") return;
    if (key === "Enter" && target instanceof HTMLButtonElement) return;
    if (!command && !ctrlKey && !metaKey) editor.eye.hold(event.code);
    if (!command) return;
    event.preventDefault();
    this.finishTyping();
    this.run(command);
  }
}
