/** One way to read a column's text, such as numbers with a decimal comma. */
export interface Reading {
  type: 'number' | 'date';
  /** The option that picks this way over its rival. */
  option: string;
  read(text: string): number | string | undefined;
}

export const NO_VALUE = /^(?:n\/?a|#n\/a|null|none|nan|nil|\\N|[-–—?])$/i;

export const UNIT = /R\$|[$€£¥₹%]|USD|EUR|GBP|CHF|kr\b|zł/;
const CURRENCY =
  /^([-+(]?)\s*(?:[$€£¥₹]|R\$|USD|EUR|GBP|CHF)\s*|\s*(?:[$€£¥₹%]|USD|EUR|GBP|CHF|kr|zł)(\)?)$/g;
/** An IP address, a telephone number and a code such as `2E10` only look like numbers. */
const NOT_A_QUANTITY = /^(?:[12]?\d?\d\.){3}[12]?\d?\d$|^\+\d+(?: \d+){2,}$|^\d+e\d+$/i;
/** A double holds this many. More make an id, as does a leading zero. */
const MAX_DIGITS = 15;

function numberReader(point: string, group: string): Reading['read'] {
  const groups = `[${group}'’ ]`;
  const whole = `0|[1-9]\\d{0,${MAX_DIGITS - 1}}|[1-9]\\d{0,2}(?:${groups}\\d{2,3})*${groups}\\d{3}`;
  const plain = new RegExp(
    `^-?(?:0|[1-9]\\d{0,${MAX_DIGITS - 1}})${point === '.' ? '(?:\\.\\d+)?' : ''}$`,
  );
  const dressed = new RegExp(
    `^([-+]?)(${whole}|(?=[${point}]\\d))(?:[${point}](\\d+))?(e[-+]?\\d{1,3})?$`,
    'i',
  );
  return (text) => {
    if (plain.test(text)) return Number(text);
    if (NOT_A_QUANTITY.test(text)) return undefined;
    const bare = text
      .normalize('NFKC')
      .replace('−', '-')
      .replace(CURRENCY, '$1$2')
      .replace(/^\((.+)\)$|^([\d.,]+)-$/, '-$1$2');
    const [, sign, digits = '', fraction = '0', power = ''] = dressed.exec(bare) ?? [];
    return sign === undefined
      ? undefined
      : Number(`${sign}${digits.replace(/\D/g, '')}.${fraction}${power}`);
  };
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const DATE =
  /^(\d{1,4}|[a-z]{3,9})([-/. ]+)(\d{1,2}|[a-z]{3,9})[-/., ]+(\d{1,4})(?:,?[ T]+(\d{1,2})(:\d\d(?::\d\d)?) ?([ap]m)?)?$/i;
const two = (value: number | string): string => String(value).padStart(2, '0');

/** Gives ISO dates, which SQL can sort and compare. */
const dateReader =
  (isDayFirst: boolean): Reading['read'] =>
  (text) => {
    if (/^\d{4}-\d\d-\d\d(?:$|[T ]\d\d:)(?!.*m$)/i.test(text)) return text;
    const [, a, joint, b = '', c = '', hour, rest, half] = DATE.exec(text) ?? [];
    // With points and a short year, it is as likely to be a version.
    if (!a || (joint === '.' && a.length < 4 && c.length < 4)) return undefined;
    const isDayBefore = /^\D/.test(b) || (/^\d/.test(a) && (isDayFirst || joint === '.'));
    const [year, month, day] = /^\d{4}$/.test(a) ? [a, b, c] : isDayBefore ? [c, b, a] : [c, a, b];
    const number = Number(month) || MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1;
    if (!(number >= 1 && number <= 12 && Number(day) >= 1 && Number(day) <= 31) || year.length % 2)
      return undefined;
    const century = year.length === 4 ? '' : Number(year) < 69 ? '20' : '19';
    const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
    return `${century}${year}-${two(number)}-${two(day)}${hours === undefined ? '' : ` ${two(hours)}${rest}`}`;
  };

/** In pairs of rivals. */
export const READINGS: readonly Reading[] = [
  { type: 'number', option: '--decimal point', read: numberReader('.', ',') },
  { type: 'number', option: '--decimal comma', read: numberReader(',', '.') },
  { type: 'date', option: '--dates dmy', read: dateReader(true) },
  { type: 'date', option: '--dates mdy', read: dateReader(false) },
];
