import { execa } from 'execa';
import { scratch } from './support.ts';

export const SHOP = {
  'src/price.ts': [
    'const RATE = 0.2;',
    '',
    '/** Adds tax. It rounds nothing. */',
    'export function withTax(net: number) {',
    '  return net + tax(net);',
    '}',
    '',
    'function tax(net: number) {',
    '  return net * RATE;',
    '}',
    '',
  ].join('\n'),
  'src/cart.ts': [
    "import { withTax } from './price';",
    '',
    'export class Cart {',
    '  items: number[] = [];',
    '  total() {',
    '    return withTax(this.items.length);',
    '  }',
    '}',
    '',
  ].join('\n'),
  'src/main.ts': "import { Cart } from './cart';\n\nfunction main() {\n  new Cart().total();\n}\n",
  'test/cart.test.ts':
    "import { Cart } from '../src/cart';\n\ntest('sums', () => new Cart().total());\n",
};

/** A sandbox whose project is a small repository, with one commit. */
export async function shop(more = {}) {
  const sandbox = scratch();
  for (const [file, text] of Object.entries({ ...SHOP, ...more })) sandbox.write(file, text);
  const git = (...args) =>
    execa('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
      cwd: sandbox.project,
      env: sandbox.env,
      extendEnv: false,
    });
  await git('init');
  await git('add', '.');
  await git('commit', '-m', 'Start');
  return sandbox;
}

/** Many files that each call `withTax`. */
export const callersOfWithTax = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `src/use/user${n}.ts`,
      `import { withTax } from '../price';\nexport const user${n} = () => withTax(${n});\n`,
    ]),
  );
