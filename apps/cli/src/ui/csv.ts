type Cell = string | number | boolean | null | undefined;

function cellOf(value: Cell): string {
  if (typeof value !== 'string') return String(value ?? '');
  // A spreadsheet would run it as a formula, and a project's name usually starts with a dash.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function printCsv(fields: readonly string[], rows: readonly Record<string, Cell>[]): void {
  const lines = [fields, ...rows.map((row) => fields.map((field) => row[field]))];
  console.log(lines.map((cells) => cells.map(cellOf).join(',')).join('\n'));
}
