import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compactJson } from '../src/index.ts';
import { shown } from './support.ts';

/** Reads a layout back, as the legend tells the model to. */
function expand(value) {
  if (Array.isArray(value)) return value.map(expand);
  if (!value || typeof value !== 'object') return value;
  if (!value.$rows)
    return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, expand(v)]));
  return value.$rows.map((row) => {
    if (!Array.isArray(row)) return expand(row);
    const item = {};
    for (const [path, cell] of [
      ...Object.entries(value.$same ?? {}),
      ...value.$keys.map((k, at) => [k, row[at]]),
    ]) {
      const steps = path.replaceAll('[]', '.0').split('.');
      let parent = item;
      for (const [at, step] of steps.slice(0, -1).entries()) {
        parent[step] ??= steps[at + 1] === '0' ? [] : {};
        parent = parent[step];
      }
      parent[steps.at(-1)] = expand(cell);
    }
    return item;
  });
}

const rows = (count, row) => Array.from({ length: count }, (_, at) => row(at));

it('loses no value', () => {
  const scalar = fc.oneof(fc.string(), fc.integer(), fc.constantFrom(null, true, 'same', '"]},\n'));
  const inner = fc.record({ a: scalar, b: fc.constant(1) });
  const item = fc.record(
    {
      id: scalar,
      user: fc.oneof({ arbitrary: inner, weight: 30 }, scalar),
      one: fc.tuple(inner),
      many: fc.array(inner, { maxLength: 5 }),
      odd: fc.record({ 'a.b': scalar }),
      maybe: scalar,
    },
    { requiredKeys: ['id', 'user', 'one', 'many', 'odd'] },
  );
  fc.assert(
    fc.property(fc.array(item, { minLength: 12, maxLength: 30 }), (items) => {
      const source = JSON.stringify({ items }, null, 2);
      const { text } = compactJson(source);
      expect(expand(JSON.parse(text.slice(text.indexOf('\n'))))).toEqual(JSON.parse(source));
    }),
    { seed: 7, numRuns: 60 },
  );
});

it('keeps numbers as they were written', () => {
  const text = `[${rows(40, (n) => `{"identifier": 1234567890123456789${n}, "price": 1.${n}0}`)}]`;
  expect(compactJson(text).text).toContain('[123456789012345678939,1.390]');
});

it.each([
  ['small', '{"a": 1}'],
  [
    'cut off',
    JSON.stringify(
      rows(90, (id) => ({ id })),
      null,
      2,
    ).slice(0, -9),
  ],
  ['already tight', JSON.stringify({ body: 'word '.repeat(900) })],
  ['nested too deeply', `${'[ '.repeat(5000)}${' ]'.repeat(5000)}`],
  [
    'using our keys',
    JSON.stringify(
      rows(90, (id) => ({ $rows: id })),
      null,
      2,
    ),
  ],
])('leaves JSON that is %s', (_, text) => {
  expect(compactJson(text)).toBeUndefined();
});

it.each([
  ['./report', true],
  ['gh pr list --json number', true],
  ['cat data.json', false],
  ['jq . data.json', false],
  ['aws ec2 describe-instances --query Reservations', false],
  ['git show HEAD:data.json', false],
])('lays out the JSON of %j: %s', (command, isLaidOut) => {
  const output = JSON.stringify(
    rows(90, (id) => ({ id, kind: 'row' })),
    null,
    2,
  );
  expect(shown({ command, exitCode: 0, output }).includes('$rows')).toBe(isLaidOut);
});
