/** The panel that shows while the game is paused: the level so far, the settings and the keys. */
import { TICS_PER_SECOND } from "../components/game.ts";
import type { World } from "../systems/world.ts";
import { BINDING_GROUPS } from "./input/bindings.ts";
import { element } from "./notices.ts";
import type { PreferenceName, Preferences } from "./preferences.ts";

type Control = HTMLInputElement | HTMLSelectElement;

const RESUME_KEYS = ["KeyP", "Pause"];

function make(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function listKeys(): HTMLElement[] {
  return Object.entries(BINDING_GROUPS).map(([title, bindings]) => {
    const rows = bindings.flatMap(({ label, caps }) => [
      make("dt", label),
      make("dd", ...caps.map((cap) => make("kbd", cap))),
    ]);
    return make("section", make("h2", title), make("dl", ...rows));
  });
}

/** Kills, secrets and time, in one line. */
export function tally({ game, players: [player] }: World): string {
  const seconds = Math.floor(player.playedTics / TICS_PER_SECOND);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return `Kills ${player.kills}/${game.enemyCount} · Secrets ${player.secrets}/${game.secretCount} · ${time}`;
}

const isCheckbox = (control: Control): control is HTMLInputElement => control.type === "checkbox";

export interface PanelListener {
  readonly preferences: Preferences;
  prefer(name: PreferenceName, value: string): void;
  resume(): void;
}

export class PausePanel {
  private readonly root = element("pause");
  private readonly controls = [...this.root.querySelectorAll<Control>("[name]")];

  constructor(private readonly listener: PanelListener) {
    element("keys").append(...listKeys());
    for (const control of this.controls) {
      control.addEventListener("input", () => {
        listener.prefer(control.name as PreferenceName, isCheckbox(control) ? String(control.checked) : control.value);
        this.showPreferences();
      });
    }
    element("resume").addEventListener("click", () => listener.resume());
    this.root.addEventListener("click", (event) => event.target === this.root && listener.resume());
    // In the capturing phase the press that pauses is seen before the panel opens, and so does not also resume.
    addEventListener("keydown", (event) => {
      if (this.root.hidden || event.repeat || event.ctrlKey || event.metaKey || !RESUME_KEYS.includes(event.code)) {
        return;
      }
      listener.resume();
    }, { capture: true });
  }

  open(title: string, world: World, renderer: string): void {
    element("level-title").textContent = title;
    element("tally").textContent = tally(world);
    element("renderer").textContent = renderer;
    this.showPreferences();
    this.root.hidden = false;
    element("resume").focus();
  }

  close(): void {
    this.root.hidden = true;
  }

  private showPreferences(): void {
    const { preferences } = this.listener;
    for (const control of this.controls) {
      const value = preferences[control.name as PreferenceName];
      if (isCheckbox(control)) control.checked = value === true;
      else control.value = String(value);
      control.disabled = control.name === "scale" && preferences.classic;
      control.parentElement!.querySelector("output")?.replaceChildren(String(value));
      // The address may give a value that the list lacks.
      if (control instanceof HTMLSelectElement && control.value === "") {
        control.add(new Option(String(value), String(value), false, true));
      }
    }
  }
}
