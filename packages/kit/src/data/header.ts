const YEAR = /^(?:19|20)\d\d$/;
const DECIMAL_OR_DATE = /^-?\d+[.,]\d+$|^\d{4}-\d\d-\d\d/;
const ADDRESS = /^(?:https?:\/\/\S+|[^\s@]+@[^\s@]+\.\w+)$/;
const USUAL_NAME =
  /(?:^|[\W_])(?:id|key|name|title|label|type|status|value|text|description|code|email|url)$/i;
const WITH_NUMBER = /^\W{0,2}\d/;

/** Prose and names have one form, and `userName`, `user_name` and `USER` each another. */
const formOf = (text: string): string =>
  text
    .replace(/\p{Lu}\p{Ll}+(?: \p{L}+)*/gu, 'N')
    .replace(/\p{Ll}+/gu, 'a')
    .replace(/\p{Lu}{2,}/gu, 'A')
    .replace(/\d+/g, '0');

/** Why the row that stands where a header would may be none. */
export function doubtOfHeader(header: string[], below: string[][]) {
  const named = header.filter(Boolean);
  const isSeries = named.every((name, at) => at === 0 || /^\d{4}-/.test(name));
  const holdsValues = !isSeries && named.some((name) => DECIMAL_OR_DATE.test(name));
  if (holdsValues || named.some((name) => ADDRESS.test(name))) return 'is data';
  if (named.some((name) => /^-?\d+$/.test(name) && !YEAR.test(name))) return 'holds numbers';

  // Files that were joined repeat their header.
  const rows = below.filter((row) => row.map((cell) => cell.trim()).join() !== header.join());
  const columns = header.flatMap((name, at) => {
    const cells = rows.flatMap((row) => row[at]?.trim() || []);
    return name && cells.length > 0 ? [{ name, cells }] : [];
  });
  const standsOut = ({ name, cells }: (typeof columns)[0]) =>
    USUAL_NAME.test(name) ||
    cells.every((cell) => WITH_NUMBER.test(cell) || formOf(cell) !== formOf(name));
  if (columns.length === 0 || columns.some(standsOut)) return undefined;
  const recurs = columns.some(({ name, cells }) => cells.includes(name));
  return recurs ? 'is data' : 'looks like the rows below it';
}
