import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bash, call, read, sourceText } from '@tf/bench';
import { expect, test } from 'vitest';
import { callersOfWithTax, shop } from '../code-support.ts';
import { ALLOW, ledger, results, whole } from '../support.ts';

const PRICE = 'src/price.ts';

async function play(sandbox, ...calls) {
  const model = await sandbox.serve({ main: calls.map((one) => [one]) });
  await sandbox.prompt('go', ALLOW);
  return { first: whole(model.sent()[0]), shown: results(model.sent().at(-1)) };
}

const editor = (sandbox) => (file, old_string, new_string) =>
  call('Edit', { file_path: join(sandbox.project, file), old_string, new_string });

test('an ordinary edit opens no index, and one that changes a signature is told its callers', async () => {
  const sandbox = await (
    await shop({
      'pets.ts':
        'class Pet {\n  speak() {}\n}\nclass Dog extends Pet {\n  speak(loud) {}\n}\nconst poke = (pet: Pet) => pet.speak();\n',
    })
  ).install();
  const edit = editor(sandbox);
  const ordinary = await play(
    sandbox,
    edit(PRICE, 'net * RATE', 'RATE * net'),
    bash('grep -rn withTax src'),
  );
  expect(ordinary.shown.join() + ordinary.first).not.toMatch(/\[tforge: |Repository map/);
  expect(existsSync(join(sandbox.env.TFORGE_HOME, 'maps'))).toBe(false);

  await sandbox.tforge(['map', 'index']);
  const { shown } = await play(
    sandbox,
    edit(PRICE, 'number) {\n  return net +', 'number, round: boolean) {\n  return net +'),
    edit('src/cart.ts', 'total()', 'sum()'),
    edit('src/main.ts', 'main()', 'main(args)'),
    edit('pets.ts', 'speak(loud)', 'speak(loud, times)'),
  );
  expect(shown[0]).toContain(
    '[tforge: the signature of withTax changed. It is called at src/cart.ts:6]',
  );
  expect(shown[1]).toContain(
    'total is gone from this file. By name, it is still at src/main.ts:4, test/cart.test.ts:3',
  );
  expect(shown[2]).not.toContain('[tforge');
  expect(ledger(sandbox, 'added').map(({ mechanism }) => mechanism)).toEqual(
    Array(3).fill('signatures'),
  );
  expect(shown[3]).toContain('It is called at pets.ts:7 (via base)');
});

test("a fold shows the parser's outline, and what tforge read prints is never cut", async () => {
  const filler = (tag) => `const ${tag} = \`\n${'not code {\n  at all\n'.repeat(800)}\`;\n`;
  const large = `${filler('a')}export function needle(): void {}\n${filler('b')}`;
  const sandbox = await (
    await shop({ 'large.ts': large, 'long.ts': sourceText('long', 20_000) })
  ).install();
  const { shown } = await play(
    sandbox,
    read(join(sandbox.project, 'large.ts')),
    bash('tforge read long.ts'),
  );
  expect(shown[0]).toMatch(/1603\texport function needle.*\n1604\tconst b.*\n.*tforge read NAME/);
  expect(shown[1]).toBe((await sandbox.tforge(['read', 'long.ts'])).stdout);
});

test('when asked for: a map at the start, and a search answered from the index until it is repeated', async () => {
  const tools = { openingMapTokens: 60, answerSearches: true };
  const sandbox = await (await shop(callersOfWithTax(20))).install({ tools });
  await sandbox.tforge(['map', 'index']);
  const search = bash('grep -rn withTax src');
  const { first, shown } = await play(sandbox, search, search, bash('grep -rn withTax src | sort'));

  const [map] = /Repository map.*?(?=\\n\\n|")/.exec(first);
  expect(map).toContain('src/price.ts: withTax');
  expect(map.length).toBeLessThan(220);
  expect(shown[0]).toMatch(/^21 calls of withTax[\s\S]*The search gave 43 lines/);
  expect(shown[1].split('\n')).toHaveLength(43);
  expect(shown[2]).not.toContain('21 calls');
});

test('discipline asks once for the context of a function, and reading it or repeating the edit goes on', async () => {
  const sandbox = await (await shop()).install({ tools: { discipline: true } });
  await sandbox.tforge(['map', 'index']);
  const edit = editor(sandbox);
  const { shown } = await play(
    sandbox,
    edit(PRICE, 'net * RATE', 'RATE * net'),
    edit(PRICE, 'net * RATE', 'RATE * net'),
    bash('tforge read --context src/price.ts#withTax'),
    edit(PRICE, 'net + tax(net)', 'tax(net) + net'),
    edit(PRICE, '0.2', '0.3'),
  );
  expect(shown[0]).toMatch(
    /`tforge read --context '?src\/price.ts#tax'?`. To go on without that, repeat/,
  );
  expect(readFileSync(join(sandbox.project, PRICE), 'utf8')).toMatch(
    /0\.3[\s\S]*tax\(net\) \+ net[\s\S]*RATE \* net/,
  );
});
