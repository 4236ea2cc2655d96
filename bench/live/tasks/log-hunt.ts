import { type LiveTask, TEST_HEADER } from '../task.ts';

const REJECTED = new Map([
  [1311, '1,204.50'],
  [2870, '(35.00)'],
  [4402, '€ 18.20'],
  [5023, '12.50-'],
  [5711, '2,000,000'],
]);

function logLine(n: number): string {
  const at = new Date(Date.UTC(2026, 2, 9, 1, 0, n)).toISOString();
  const amount = REJECTED.get(n);
  if (amount) return `${at} INFO import row=${n} skipped field=amount value="${amount}"`;
  if (n % 97 === 0) return `${at} ERROR metrics push failed, will retry attempt=${(n % 3) + 1}`;
  if (n % 41 === 0) return `${at} WARN pool slow checkout ms=${200 + (n % 700)}`;
  return `${at} INFO import row=${n} stored account=${1000 + ((n * 37) % 900)} cents=${(n * 7919) % 90_000}`;
}

/** The facts that the fix needs are five quiet lines in a log of 6,000. */
export const logHunt: LiveTask = {
  name: 'log-hunt',
  prompt:
    "Last night's import lost some rows: see logs/import.log. Change src/amount.js so that every amount that was lost is read as an accountant would read it. Text that is no amount must still give undefined.",
  files: {
    'logs/import.log': `${Array.from({ length: 6000 }, (_, n) => logLine(n + 1)).join('\n')}\n`,
    'src/amount.js': String.raw`/** An amount in whole cents, or undefined if the text is not one. */
export function toCents(text) {
  return /^-?\d+(\.\d\d?)?$/.test(text) ? Math.round(Number(text) * 100) : undefined;
}
`,
  },
  hidden: `${TEST_HEADER}import { toCents } from './src/amount.js';

const CASES = { '9,876.05': 987605, '3,000,000': 300000000, '(7.10)': -710, '€ 4.00': 400, '8.25-': -825, '-1.5': -150, '19.99': 1999 };
for (const [text, cents] of Object.entries(CASES)) test(text, () => assert.equal(toCents(text), cents));
for (const text of ['', 'n/a', '1.2.3', '()']) test(\`not \${text}\`, () => assert.equal(toCents(text), undefined));
`,
  solution: {
    'src/amount.js': String.raw`export function toCents(text) {
  const signed = text.replace(/^€ ?/, '').replace(/^\((.+)\)$|^(.+)-$/, '-$1$2');
  if (!/^-?(\d+|\d{1,3}(,\d{3})+)(\.\d\d?)?$/.test(signed)) return undefined;
  return Math.round(Number(signed.replaceAll(',', '')) * 100);
}
`,
  },
};
