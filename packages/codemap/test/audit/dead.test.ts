import { expect, test } from 'vitest';
import { audited, lines, SAVED } from './support.ts';

const dead = async (files, options?) =>
  (await audited(files).dead(options)).results.map(
    ({ reason, file, name }) => `${reason} ${file} ${name}`,
  );

test.each(SAVED)('follows exports from the entry points of a package saved %s', async (_, save) => {
  const files = {
    'package.json': '{"name":"shop","exports":"./dist/api.js"}',
    'src/api.ts': lines(
      "import * as money from './money.js';",
      "import { picked } from './barrel';",
      "export * from './public';",
      'export const total = () => money.round(picked());',
    ),
    'src/public.ts': 'export function offered() {}\n',
    'src/money.ts': lines(
      'export interface Amount { cents: number }',
      'export const round = (n: Amount) => scale(n);',
      'export const scale = (n) => n;',
      '// floor is not called here.',
      'export const floor = (n) => floor(n);',
      'function forgotten() {}',
      'export default function main() {}',
    ),
    'src/barrel.ts': "export { picked, left } from './parts';\n",
    'src/parts.ts': 'export const picked = () => 1;\nconst left = 2;\nexport { left };\n',
    'src/orphan.ts': "import { only } from './orphans-friend';\nexport const lost = only;\n",
    'src/orphans-friend.ts': 'export const only = 1;\n',
  };
  expect(await dead(save(files))).toEqual([
    'file src/orphan.ts lost',
    'file src/orphans-friend.ts only',
    'unused src/money.ts floor',
    'unused src/money.ts forgotten',
    'unused src/money.ts main',
    'unused src/parts.ts left',
    'export src/barrel.ts left',
    'export src/money.ts scale',
  ]);
});

test('keeps what a framework, a page, a script, a glob or a test loads', async () => {
  const used = 'export const used = { run() {} };\n';
  const loaded = [
    ...['app/(shop)/cart/page.tsx', 'middleware.ts', 'vite.config.ts', 'src/boot.ts'],
    ...['src/job.ts', 'src/plugins/a.ts', 'src/locales/en.ts', 'src/worker.ts', 'src/lazy.ts'],
    ...['src/from-vue.ts', 'src/aliased/thing.ts', 'src/tested.ts', 'src/commands/go.ts'],
  ];
  expect(
    await dead({
      ...Object.fromEntries(loaded.map((file) => [file, used])),
      'package.json': '{"dependencies":{"next":"1"},"scripts":{"job":"node dist/job.js"}}',
      'index.html': '<script type="module" src="/src/boot.ts"></script>',
      'src/App.vue': "<script setup>\nimport { used } from './from-vue'\n</script>",
      'src/main.ts': lines(
        "import { used } from '~/aliased/thing';",
        "import.meta.glob('./plugins/*.ts');",
        ['import(`./locales/$', '{used}.ts`);'].join(''),
        "import('./lazy');",
        "new Worker(new URL('./worker.ts', import.meta.url));",
        "readdirSync(join(__dirname, 'commands'));",
        "// import './old.ts';",
      ),
      'src/old.ts': used,
      'src/a.test.ts': "import { used } from './tested';\n",
      'app/(shop)/cart/helper.ts': used,
    }),
  ).toEqual(['file app/(shop)/cart/helper.ts used', 'file src/old.ts used']);
});

test('a dynamic import takes only the names that it plainly asks for', async () => {
  const parts = 'export const a = 1;\nexport const b = 2;\n';
  expect(
    await dead({
      'index.ts': lines(
        "use((await import('./x')).a);",
        "import('./y').then((m) => m.a);",
        "const { a } = await import('./z');",
        "use(await import('./whole')).a;",
      ),
      ...Object.fromEntries(['x', 'y', 'z', 'whole'].map((name) => [`${name}.ts`, parts])),
    }),
  ).toEqual(['unused x.ts b', 'unused y.ts b', 'unused z.ts b']);
});

test('judges no file of a package whose way in is unknown', async () => {
  expect(
    await dead({
      'lib/start.js': "const { a } = require('./parts');\na();\n",
      'lib/parts.js': 'function a() {}\nfunction b() {}\nmodule.exports = { a };\n',
    }),
  ).toEqual(['unused lib/parts.js b']);
});

test.each(SAVED)('knows the ways in which Python saved %s is called', async (_, save) => {
  const files = {
    'app/main.py': lines(
      'from app.one import shared',
      'import json',
      '@router.get("/")',
      'def home(): return f"{label()}", shared(), Walker(), Encoder()',
      'def label(): pass',
      'def lonely(): return lonely()',
      'def by_setting(): pass',
      'class Encoder(json.JSONEncoder):',
      '    def encode_more(self): pass',
      'class Walker:',
      '    def __call__(self, kind): getattr(self, "visit_" + kind)',
      '    def visit_leaf(self): pass',
      '    def idle(self): pass',
      'class Ghost:',
      '    def haunt(self): pass',
    ),
    'app/one.py': 'def shared(): pass\n',
    'app/two.py': 'def shared(): pass\n',
    'deploy.yaml': 'target: app.main:by_setting\nnote: lonely\n',
  };
  expect(await dead(save(files))).toEqual([
    'unused app/main.py lonely',
    'unused app/main.py Walker.idle',
    'unused app/main.py Ghost',
    'unused app/two.py shared',
  ]);
});

test("leaves a library's public API out, and counts it", async () => {
  const project = audited({
    'go.mod': 'module example.com/m\n',
    'm.go': 'package m\nfunc Offered() {}\nfunc hidden() {}\nfunc init() {}\n',
    'internal/x/x.go': 'package x\nfunc Inner() {}\n',
    'Cargo.toml': '[package]\nname = "m"\n',
    'src/lib.rs': lines(
      'pub fn offered() {}',
      'pub(crate) fn inner() {}',
      'fn port() -> u16 { 1 }',
      'pub struct S { #[serde(default = "port")] p: u16 }',
      'impl Drop for S { fn drop(&mut self) {} }',
    ),
    'A.java': 'public class A {\n  public void given() {}\n  private void idle() {}\n}\n',
  });
  const { results, public: left } = await project.dead();
  expect(results.map(({ name }) => name)).toEqual(['A.idle', 'Inner', 'hidden', 'inner']);
  expect(left).toBe(4);
  const all = await project.dead({ includePublic: true, path: 'm.go' });
  expect(all.results.map(({ name }) => name)).toEqual(['Offered', 'hidden']);
});

test('names the code that was too large to look into', async () => {
  const files = { 'a.py': 'def f(): pass\n', 'b.py': `import a\n${'a.f()\n'.repeat(50)}` };
  expect((await audited(files, { maxFileBytes: 100 }).dead()).unread).toEqual(['b.py']);
});
