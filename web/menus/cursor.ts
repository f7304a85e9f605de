/** A menu's cursor is the browser's focus. Up and down go from row to row, and left and right act within one. */

export type Cursor = readonly [row: number, place: number];

function controlsByRow(root: HTMLElement): HTMLElement[][] {
  return [...root.querySelectorAll(".row")]
    .map((row) => [...row.querySelectorAll<HTMLElement>(":is(button, input):enabled")])
    .filter((controls) => controls.length > 0);
}

export function cursorIn(root: HTMLElement): Cursor | undefined {
  const focused = document.activeElement as HTMLElement, rows = controlsByRow(root);
  const row = rows.findIndex((controls) => controls.includes(focused));
  return row < 0 ? undefined : [row, rows[row].indexOf(focused)];
}

/** With no `cursor`, on the page's usual choice, or else its first. */
export function placeCursor(root: HTMLElement, cursor?: Cursor): void {
  const rows = controlsByRow(root), controls = cursor && (rows[cursor[0]] ?? rows.at(-1));
  const target = controls?.[cursor![1]] ?? controls?.at(-1) ?? root.querySelector<HTMLElement>(".usual") ??
    root.querySelector<HTMLElement>(".body :is(button, input):enabled") ?? rows[0]?.[0];
  target?.focus({ preventScroll: true });
  target?.scrollIntoView({ block: "nearest" });
}

export function moveDown(root: HTMLElement, steps: number): void {
  const cursor = cursorIn(root), count = controlsByRow(root).length;
  placeCursor(root, cursor && [(cursor[0] + steps + count) % count, cursor[1]]);
}

/** A slider or a choice changes its value. */
export function moveAcross(root: HTMLElement, steps: number): void {
  const cursor = cursorIn(root), focused = document.activeElement!;
  const isTaken = cursor && !focused.dispatchEvent(new CustomEvent("nudge", { detail: steps, cancelable: true }));
  if (!isTaken) placeCursor(root, cursor && [cursor[0], Math.max(0, cursor[1] + steps)]);
}

export function onNudge(control: HTMLElement, nudge: (steps: number) => void): void {
  control.addEventListener("nudge", (event) => {
    event.preventDefault();
    nudge((event as CustomEvent<number>).detail);
  });
}
