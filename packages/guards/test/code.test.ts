import { expect, test } from 'vitest';
import { changedSignatures, searchedIdentifier } from '../src/index.ts';

const changed = (code) =>
  changedSignatures(code, code.replace('ARG', 'other')).map(({ name }) => name);

test.each([
  'export async function f<T>(\n  ARG: T,\n  b = g(),\n): Promise<T> {',
  '  private static f(ARG: string) {',
  '  f(a): ARG {',
  'export const f = async (ARG: number): Promise<void> => {',
  '    async def f(self, ARG=None):',
  'def f(\n    ARG,\n) -> int:',
  'func (s *Server) f(ARG int) (int, error) {',
  'pub(crate) fn f<T>(ARG: T) -> Result<T>\nwhere\n    T: Send,\n{',
  '    public static List<String> f(int ARG) throws IOException {',
  'int *Thing::f(int ARG)\n{',
  '  def f ARG, b',
  'fun String.f(ARG: Int): Int {',
])('a change to this is one to a signature: %j', (code) => {
  expect(changed(`${code}\n`)).toEqual(['f']);
});

test.each([
  '  if (ARG) {',
  '  } else if (f(ARG)) {',
  '    with open(ARG) as file:',
  '  f(ARG);',
  '  items.map((ARG) => {',
  "test('x', function (ARG) {",
  'function f(a) {\n  return ARG;\n}',
  'def f(): return ARG',
  '// f(ARG) {',
])('and to this is not: %j', (code) => {
  expect(changed(`${code}\n`)).toEqual([]);
});

test('new layout, a new export and a new function change no signature', () => {
  const after = 'function g() {}\nexport function f(\n  a,\n  b,\n) {}';
  expect(changedSignatures('function f(a, b) {}', after)).toEqual([]);
});

test.each([
  ['grep -rn loadConfig src', 'loadConfig'],
  ["rg -nw '\\bload_config\\b'", 'load_config'],
  ['grep -n loadConfig src/a.ts', undefined],
  ['rg loadConfig README.md', undefined],
  ['rg -l loadConfig', undefined],
  ['rg -r x loadConfig', undefined],
  ['rg loadConfig | wc -l', undefined],
  ['rg loadConfig ../other', undefined],
  ['rg error', undefined],
  ['rg "load.*Config"', undefined],
])('%s looks for %s', (command, name) => {
  expect(searchedIdentifier(command)).toBe(name);
});
