import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { inSandbox } from '../bench/src/index.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const proseOf = (page) => read(page).replace(/^ *```[\s\S]*?^ *```/gm, '');

const listing = [
  'ls-files',
  '--cached',
  '--others',
  '--exclude-standard',
  '*.md',
  ':!*/fixtures/*',
];
const pages = (await execa('git', listing, { cwd: ROOT })).stdout
  .split('\n')
  .filter((page) => existsSync(join(ROOT, page)));

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function resolves(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test('every link within the repository resolves', () => {
  const links = pages.flatMap((page) =>
    [
      ...proseOf(page)
        .replace(/`.*?`/g, '')
        .matchAll(/\]\((?!\w+:)([^)\s]+)\)/g),
    ].map(([, link]) => [page, link]),
  );
  expect(links.length).toBeGreaterThan(pages.length);
  expect(links.filter(([page, link]) => !resolves(page, link))).toEqual([]);
});

test('the README lists every page of the docs', () => {
  const manual = pages.filter((page) => page.startsWith('docs/'));
  expect(manual.filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
});

test('docs/commands.md has a row for every command', async () => {
  const { stdout } = await inSandbox((sandbox) => sandbox.tforge(['--help']));
  const commands = stdout.split('Commands:')[1].match(/(?<=^ {2})[a-z-]+/gm);
  const rows = read('docs/commands.md').match(/^\|.+? \|/gm);
  const named = rows.flatMap((cell) => cell.match(/(?<=[ [(]`)[a-z-]+/g) ?? []);
  expect(commands).toContain('init');
  expect(commands.filter((name) => name !== 'help' && !named.includes(name))).toEqual([]);
});
