/** Rows of values as text: aligned for a terminal, or as CSV. */

/** Every key of any row, in the order in which they first appear. */
function columnsOf(rows: readonly object[]): string[] {
  return [...new Set(rows.flatMap((row) => Object.keys(row)))];
}

function show(value: unknown): string {
  return typeof value === "number" && !Number.isInteger(value) ? `${Number(value.toFixed(3))}` : `${value ?? ""}`;
}

/** Numbers go to the right. Past `limit` rows, those in the middle are left out. */
export function formatTable(rows: readonly object[], limit: number = Infinity): string {
  if (rows.length === 0) return "(no rows)";
  const hidden = rows.length - limit, head = limit >> 1;
  const shown = hidden > 0 ? [...rows.slice(0, head), ...rows.slice(head + hidden)] : rows;
  const columns = columnsOf(shown).map((name) => {
    const values: unknown[] = shown.map((row) => Reflect.get(row, name));
    const cells = [name, ...values.map(show)], width = cells.reduce((most, { length }) => Math.max(most, length), 0);
    const isNumeric = values.every((value) => value === undefined || typeof value === "number");
    return cells.map((cell) => isNumeric ? cell.padStart(width) : cell.padEnd(width));
  });
  const lines = Array.from(
    { length: shown.length + 1 },
    (_, line) => columns.map((cells) => cells[line]).join("  ").trimEnd(),
  );
  if (hidden > 0) lines.splice(head + 1, 0, `... ${hidden} more ...`);
  return lines.join("\n");
}

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
function csvField(value: unknown): string {
  const text = typeof value === "string" ? value.replace(/^[=+\-@]/, "'$&") : `${value ?? ""}`;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function formatCsv(rows: readonly object[]): string {
  const columns = columnsOf(rows);
  const lines = [columns, ...rows.map((row) => columns.map((name) => Reflect.get(row, name)))];
  return lines.map((fields) => `${fields.map(csvField).join(",")}\n`).join("");
}
