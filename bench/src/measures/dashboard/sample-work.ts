// What the made-up sessions work on: a small shop.

export const MODULES =
  'cart checkout coupons credits gifts invoices loyalty payouts refunds shipping stock taxes'.split(
    ' ',
  );

export const PROMPTS = [
  'Keep money in whole cents across checkout and refunds',
  'Find out why coupons apply twice on a retried payment',
  'Add gift cards to the cart, with tests',
  'Move shipping rates out of the code and into a table',
  'Invoices round taxes differently from checkout. Make them agree',
  'Reserve stock while a payment is pending',
  'Speed up the loyalty report, which reads every order',
  'Split payouts by currency',
  'Let credits expire after a year, and tell the customer',
];

export interface Step {
  tool: string;
  input: Record<string, unknown>;
  result: string;
  /** What tforge shows in its place. */
  shortened?: string;
  mechanism?: string;
}

/** The same numbers between 0 and 1 for the same seed. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export const pick = <T>(items: readonly T[], random: () => number): T =>
  items[Math.floor(random() * items.length)] as T;

const lines = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index + 1)).join('\n');

const rule = (name: string, n: number): string =>
  `export const ${name}Rule${n} = (order) => toCents(order.total * rates.${name}[${n}]);`;

export const moduleText = (name: string, rules: number): string =>
  `import { rates, toCents } from '../money.js';\n\n${lines(rules, (n) => rule(name, n))}\n`;

type Work = (name: string, file_path: string, size: number) => Step;

const read: Work = (name, file_path, size) => ({
  tool: 'Read',
  input: { file_path },
  result: lines(size, (n) => `${n}\t${rule(name, n)}`),
  ...(size > 104 && { mechanism: 'folds', shortened: lines(20, (n) => `${n}\t${rule(name, n)}`) }),
});

const search: Work = (name, file_path, size) => ({
  tool: 'Grep',
  input: { pattern: `${name}Rule` },
  result: lines(size >> 2, (n) => `${file_path}:${n}: ${name}Rule${n}`),
});

const edit: Work = (name, file_path, size) => ({
  tool: 'Edit',
  input: {
    file_path,
    old_string: rule(name, size),
    new_string: lines(size >> 3, (n) => rule(name, n)),
  },
  result: 'Updated.',
});

const test: Work = (name, _, size) => {
  const summary = ` Test Files  1 passed (1)\n      Tests  ${size} passed (${size})`;
  const passes = lines(size, (n) => ` ✓ ${name}.test.js > rule ${n} keeps cents 1ms`);
  return {
    tool: 'Bash',
    input: { command: `npx vitest run ${name}` },
    result: `${passes}\n\n${summary}`,
    ...(size > 88 && { shortened: summary }),
  };
};

export function stepIn(cwd: string, random: () => number): Step {
  const name = pick(MODULES, random);
  const work = pick([read, read, search, edit, edit, test], random);
  return work(name, `${cwd}/src/${name}/rules.js`, 8 + Math.floor(random() * 100));
}
