import { type LiveTask, TEST_HEADER } from '../task.ts';

const calendar = (
  isLeap: string,
  clamp: string,
) => `const LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

export const isLeap = (year) => ${isLeap};

export const daysIn = (year, month) => (month === 2 && isLeap(year) ? 29 : LENGTHS[month - 1]);

/** Moves a date by whole months. A day that the new month lacks becomes its last day. */
export function addMonths({ year, month, day }, months) {
  const index = year * 12 + month - 1 + months;
  const next = { year: Math.floor(index / 12), month: (index % 12) + 1 };
  return { ...next, day: Math.min(day, ${clamp}) };
}
`;

/** Two small faults, reported among hundreds of passing tests and their logging. */
export const noisySuite: LiveTask = {
  name: 'noisy-suite',
  prompt: '`npm test` fails. Find the causes and fix the code. Do not change the tests.',
  files: {
    'src/calendar.js': calendar('year % 4 === 0 && year % 100 !== 0', 'daysIn(year, next.month)'),
    'src/billing.js': `import { addMonths } from './calendar.js';

/** The dates of a subscription's next renewals. */
export function renewals(start, everyMonths, count) {
  console.log('[billing] scheduling', JSON.stringify({ start, everyMonths, count }));
  return Array.from({ length: count }, (_, n) => addMonths(start, everyMonths * (n + 1)));
}
`,
    'test/billing.test.js': `${TEST_HEADER}import { renewals } from '../src/billing.js';

for (let year = 1998; year <= 2005; year++) {
  for (let month = 1; month <= 12; month++) {
    for (const every of [1, 3, 6, 12]) {
      test(\`renews from the end of \${year}-\${month}, every \${every} months\`, () => {
        const day = new Date(Date.UTC(year, month, 0)).getUTCDate();
        const end = new Date(Date.UTC(year, month + every, 0));
        const expected = { year: end.getUTCFullYear(), month: end.getUTCMonth() + 1, day: Math.min(day, end.getUTCDate()) };
        assert.deepEqual(renewals({ year, month, day }, every, 1), [expected]);
      });
    }
  }
}
`,
  },
  hidden: `${TEST_HEADER}import { addMonths, isLeap } from './src/calendar.js';

test('centuries', () => assert.deepEqual([1900, 2000, 2100, 2400].map(isLeap), [false, true, false, true]));
test('into and out of a leap year', () => {
  assert.equal(addMonths({ year: 2023, month: 12, day: 31 }, 2).day, 29);
  assert.equal(addMonths({ year: 2024, month: 2, day: 29 }, 12).day, 28);
  assert.deepEqual(addMonths({ year: 2025, month: 1, day: 30 }, -11), { year: 2024, month: 2, day: 29 });
});
`,
  solution: {
    'src/calendar.js': calendar(
      'year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)',
      'daysIn(next.year, next.month)',
    ),
  },
};
