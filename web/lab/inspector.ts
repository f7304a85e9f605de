/** One entity's columns, by name. */
import { speedOf } from "../../components/player.ts";
import { scriptState } from "../../components/views.ts";
import { FIRST_REFERENCE } from "../../con/program.ts";
import type { Lab } from "../../lab/lab.ts";
import { tileName, weaponName } from "../../systems/describe.ts";
import { make, setText } from "../dom.ts";
import { type Bench, type Part, section } from "./part.ts";

function fieldsOf(lab: Lab, id: number): Record<string, string | number> {
  const { world } = lab, { sprite, damage, program } = world, script = scriptState(world);
  const { name, list, x, y, z, sector, angle, speed } = lab.entity(id), { owner, lotag, hitag, tile } = sprite;
  const named = (value: number): string | number =>
    value > FIRST_REFERENCE && program.defines.entries().find(([, known]) => known === value)?.[0] || value;
  const player = world.players.find((player) => player.id === id);
  return {
    ...{ name, list, x, y, z, sector, angle, speed: player ? speedOf(player).toFixed(1) : speed },
    ...{ owner: owner[id], pending: damage.pending[id], "last hit": tileName(damage.cause[id]) },
    ...player && { weapon: weaponName(player.weapon), ammo: player.ammo[player.weapon], armour: player.armour },
    ...program.actors.hasScript[tile[id]]
      ? {
        action: named(script.action[id]),
        move: named(script.move[id]),
        ai: named(script.ai[id]),
        count: script.count[id],
      }
      : { lotag: lotag[id], hitag: hitag[id] },
  };
}

export class Inspector implements Part {
  readonly box: HTMLDetailsElement;
  readonly #id: HTMLInputElement;
  readonly #health = make("input", { type: "number" });
  readonly #fields = make("dl");

  constructor(private readonly bench: Bench) {
    const { lab } = bench, health = this.#health;
    const id = this.#id = make("input", { type: "number", required: true, min: "0", max: `${lab.world.capacity - 1}` });
    id.oninput = () => id.validity.valid && (bench.selected = id.valueAsNumber);
    health.onchange = () => health.value !== "" && (lab.entity(bench.selected).health = health.valueAsNumber);
    const row = make("div", { className: "row" }, make("label", {}, "Id", id), make("label", {}, "Health", health));
    this.box = section("Entity", true, row, this.#fields);
  }

  show(): void {
    const { lab, selected } = this.bench, list = this.#fields;
    if (!this.box.open) return;
    for (const [input, value] of [[this.#id, selected], [this.#health, lab.entity(selected).health]] as const) {
      if (document.activeElement !== input) input.value = `${value}`;
    }
    const texts = Object.entries(fieldsOf(lab, selected)).flat();
    if (texts.length !== list.children.length) {
      list.replaceChildren(...texts.map((_, at) => make(at & 1 ? "dd" : "dt")));
    }
    texts.forEach((text, at) => setText(list.children[at] as HTMLElement, `${text}`));
  }
}
