import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  auditPage,
  launchBrowser,
  playWorkers,
  Sandbox,
  sampleId,
  startDashboard,
  writeSample,
  writeSession,
} from '@tf/bench';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { clearAway, MARKUP, printed, SECRET, scratch } from './support.ts';

const sandbox = new Sandbox();
const [WITH, WITHOUT] = [sampleId(900), sampleId(901)];
const VIEWS = [
  '/',
  '/sessions',
  `/sessions/${WITH}`,
  `/sessions/${WITHOUT}`,
  '/projects',
  '/memory',
  '/code',
  '/forge',
  '/settings',
];
const browser = await launchBrowser();

beforeAll(async () => {
  await sandbox.install();
  writeSample(sandbox, 3);
  writeSession(sandbox, { id: WITH, requests: 200, hasTforge: true });
  writeSession(sandbox, { id: WITHOUT, requests: 200, prompts: [`${MARKUP} with ${SECRET}`] });
  writeSession(sandbox, { id: sampleId(902), cwd: `/work/${MARKUP}` });
  sandbox.write(`src/${MARKUP}.js`, 'export function marked() {}\n');
  const task = (id, deps, more = {}) => ({
    id,
    spec: `Write ${id}.`,
    files: [`${id}.txt`],
    deps,
    ...more,
  });
  const tasks = [task('a', [], { title: MARKUP }), task('b', ['a']), task('c', ['a'])];
  sandbox.write('.forge/plan.json', { version: 1, goal: MARKUP, tasks });
  await sandbox.tforge(['remember', `Never write ${MARKUP}`]);
});

afterAll(async () => {
  await browser.close();
  await clearAway(sandbox);
});

/** A tab that has been let in. Whatever goes wrong in it fails the test. */
async function openTab(options = {}, home = sandbox) {
  const { url, origin } = await startDashboard(home);
  const page = await browser.newPage({ baseURL: origin, ...options });
  const troubles = [];
  page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('dialog', (dialog) => troubles.push(dialog.message()));
  page.on(
    'request',
    (request) => new URL(request.url()).origin === origin || troubles.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(troubles).toEqual([]);
  });
  await page.goto(url);
  await page.getByRole('heading', { name: 'Overview' }).waitFor();
  return page;
}

async function show(page, path) {
  await page.goto(path);
  await page.locator('main .card').first().waitFor();
  await expect.poll(() => page.locator('.loading').count(), { timeout: 60_000 }).toBe(0);
}

const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

async function checkEveryView(page, paths) {
  for (const path of paths) {
    await show(page, path);
    expect(await page.getByRole('alert').allTextContents(), path).toEqual([]);
    expect(await auditPage(page), path).toEqual([]);
    expect(
      await page.evaluate('document.documentElement.scrollWidth - innerWidth'),
      path,
    ).toBeLessThanOrEqual(0);
  }
}

test.each([
  ['light', 1440],
  ['dark', 1440],
  ['light', 360],
])(
  'every view passes axe and fits, in %s at %i pixels',
  { timeout: 300_000 },
  async (colorScheme, width) => {
    await checkEveryView(await openTab({ colorScheme, viewport: { width, height: 900 } }), VIEWS);
  },
);

test('with nothing to show, every view says what to do', { timeout: 300_000 }, async () => {
  const page = await openTab({}, scratch());
  await checkEveryView(
    page,
    VIEWS.filter((path) => !path.startsWith('/sessions/')),
  );
  await show(page, '/');
  await see(page, 'No sessions yet');
});

test('markup is shown as text, and secrets not at all', async () => {
  const page = await openTab();
  for (const path of [
    '/sessions',
    `/sessions/${WITHOUT}`,
    '/projects',
    '/memory',
    '/code?q=onerror',
    '/forge',
  ]) {
    await show(page, path);
    await see(page, MARKUP);
    expect(await page.locator('main img').count(), path).toBe(0);
    expect(await page.content()).not.toContain(SECRET);
  }
});

test('a link lets in one browser, and leaves no secret in the address', async () => {
  const { url, origin } = await startDashboard(sandbox);
  const [first, second] = [await browser.newPage(), await browser.newPage()];
  await first.goto(url);
  await see(first, 'By day');
  expect(first.url()).toBe(url.replace(/#.*/, ''));
  await second.goto(url);
  await see(second, 'This browser is not let in yet');
  await second.goto((await startDashboard(sandbox)).url);
  await see(second, 'By day');
  expect(await first.context().cookies(origin)).toEqual([]);
  await Promise.all([first.close(), second.close()]);
});

test('sessions are sorted, searched and kept live, all in the address', async () => {
  const page = await openTab();
  await page.getByRole('link', { name: 'Sessions' }).click();
  await page.getByRole('button', { name: 'Requests' }).click();
  await page.reload();
  await page.locator('tbody tr').first().waitFor();
  const counts = (await page.locator('tbody td:nth-child(3)').allTextContents()).map(Number);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  expect(counts[0]).toBeGreaterThan(counts.at(-1));
  await page.getByRole('searchbox').fill(sampleId(903));
  await see(page, 'No session matches');
  writeSession(sandbox, { id: sampleId(903), requests: 7 });
  await page.getByRole('cell', { name: '7', exact: true }).waitFor();
});

test('a session can be read with the keyboard alone', async () => {
  const page = await openTab();
  await show(page, `/sessions/${WITHOUT}`);
  await see(page, 'With tforge');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const chart = page.getByRole('slider');
  for (let tabs = 0; tabs < 2; tabs++) await page.keyboard.press('Tab');
  await page.keyboard.press('Home');
  await see(page, /^Request 1$/);
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => chart.getAttribute('aria-valuenow')).toBe('2');
  await show(page, `/sessions/${WITH}`);
  await page
    .getByRole('list', { name: 'Cuts' })
    .getByRole('button', { name: /^Bash/ })
    .first()
    .press('Enter');
  await page.locator('del', { hasText: 'keeps cents' }).first().waitFor();
});

/** Leaves the pointer on a file's node. Where one lies is up to the forces, so it sweeps for it. */
async function pointAtFile(page) {
  await show(page, '/code');
  await page.waitForTimeout(3000);
  const box = await page.getByRole('application').boundingBox();
  const tip = page.locator('.force-tip', { hasText: /\.js$/ });
  for (let step = 0; step < 3000; step++) {
    const [distance, angle] = [5 * Math.sqrt(step), step * 2.4];
    const x = box.x + box.width / 2 + distance * Math.cos(angle);
    const y = box.y + box.height / 2 + distance * Math.sin(angle);
    await page.mouse.move(x, y);
    await page.waitForTimeout(40);
    if ((await tip.count()) > 0) return { x, y, box, file: await tip.textContent() };
  }
  throw new Error('The pointer found no file.');
}

/** The share of the canvas that is painted on, in a square around a point of the page. */
const inkAround = (page, x, y, reach) =>
  page.locator('.force canvas').evaluate(
    (canvas, [x, y, reach]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const { data } = canvas
        .getContext('2d')
        .getImageData(x - left - reach, y - top - reach, 2 * reach, 2 * reach);
      return data.filter((value, at) => at % 4 === 3 && value > 200).length / (data.length / 4);
    },
    [x, y, reach],
  );

test('a dragged node follows the pointer, and is neither a click nor a pan', async () => {
  const page = await openTab();
  const { x, y, box, file } = await pointAtFile(page);
  const view = () => page.locator('.force canvas').evaluate((canvas) => String(canvas.__zoom));
  const [before, address] = [await view(), page.url()];
  const corner = [box.x + 40, box.y + 40];
  expect(await inkAround(page, ...corner, 20)).toBe(0);
  await page.mouse.down();
  await page.mouse.move(...corner, { steps: 20 });
  await expect.poll(() => inkAround(page, ...corner, 20)).toBeGreaterThan(0.02);
  expect(await page.locator('.force-tip').textContent()).toBe(file);
  await page.mouse.up();
  await page.mouse.move(x, y);
  await expect.poll(() => inkAround(page, ...corner, 20), { timeout: 20_000 }).toBe(0);
  expect([await view(), page.url()]).toEqual([before, address]);
});

test('the code graph answers to the pointer, and leads from a file to its callers', async () => {
  const page = await openTab();
  const { file } = await pointAtFile(page);
  await page.mouse.down();
  await page.mouse.up();
  await page.getByRole('region', { name: 'Files' }).getByText(`${file} · javascript`).waitFor();

  await show(page, '/code?q=money&links=calls');
  await page.getByRole('button', { name: /money\.js/ }).click();
  await page.getByRole('button', { name: /^toCents/ }).click();
  await page
    .getByRole('list', { name: 'Callers' })
    .getByRole('button', { name: /^cartRule1 / })
    .click();
  await page.getByRole('list', { name: 'Callees' }).getByText('toCents').waitFor();
});

test('a note is written, found, edited and deleted', async () => {
  const page = await openTab();
  await show(page, '/memory');
  await page.getByRole('button', { name: 'New note' }).click();
  await page.keyboard.type('Refunds go to the first card');
  await page.getByLabel('Kind').selectOption('decision');
  await page.getByRole('button', { name: 'Save' }).click();
  const note = page.getByRole('article').filter({ hasText: 'Refunds go' });
  await note.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Why').fill('The bank\nwants it');
  await page.getByRole('button', { name: 'Save' }).click();
  await see(page, 'Why: The bank wants it');
  await page.getByRole('searchbox').fill('first card');
  await page.getByRole('region', { name: 'Search results' }).getByText('Refunds go').waitFor();
  expect((await printed(sandbox, 'recall', 'bank')).notes).toMatchObject([
    { kind: 'decision', reason: 'The bank\nwants it' },
  ]);
  await note.getByRole('button', { name: 'Delete' }).click();
  await note.getByRole('button', { name: 'Delete for good' }).click();
  await note.waitFor({ state: 'detached' });
  expect((await printed(sandbox, 'recall', 'bank')).notes).toEqual([]);
});

test('settings are saved as they are changed, and the theme is remembered', async () => {
  const page = await openTab({ colorScheme: 'light' });
  const saved = () =>
    JSON.parse(readFileSync(join(sandbox.env.TFORGE_HOME, 'config.json'), 'utf8'));
  await show(page, '/settings');
  await page.getByRole('radiogroup', { name: 'lean' }).getByLabel('Max').click();
  await page.getByRole('button', { name: 'simplify' }).click();
  await page.getByRole('switch', { name: 'prune.enabled' }).click();
  await page.getByLabel('prune.keepRequests').fill('12');
  await page.keyboard.press('Enter');
  await expect.poll(saved, { timeout: 20_000 }).toEqual({
    lean: 'max',
    keepSkills: ['simplify'],
    prune: { enabled: false, keepRequests: 12 },
  });
  await page.getByRole('button', { name: 'Reset lean' }).click();
  await expect.poll(() => saved().lean, { timeout: 20_000 }).toBeUndefined();

  await page.getByRole('button', { name: 'Switch to the dark theme' }).click();
  await page.reload();
  await page.getByRole('button', { name: 'Switch to the light theme' }).waitFor();
});

test("forge's tasks change state as a run goes on", { timeout: 300_000 }, async () => {
  const home = scratch();
  const task = (id, more) => ({ id, spec: `Write ${id}.`, files: [`${id}.txt`], ...more });
  const tasks = [
    task('a'),
    task('b', { deps: ['a'], verify: 'node -e "process.exit(1)"' }),
    task('c', { deps: ['b'] }),
  ];
  home.write('.forge/plan.json', { version: 1, goal: 'A goal', tasks });
  const page = await openTab({}, home);
  await show(page, '/forge');
  const state = (name) => page.getByRole('button', { name }).waitFor({ timeout: 120_000 });
  await state(/^a pending/);
  await home.serve(
    playWorkers('claude-code', async ({ task: id }) => {
      await state(new RegExp(`^${id} working`));
      return { [`${id}.txt`]: 'text' };
    }),
  );
  await home.tforge(['run'], { timeoutMs: 200_000 });
  for (const name of [/^a done \$/, /^b failed/, /^c blocked/]) await state(name);
  await see(page, 'check-failed');
  expect(await auditPage(page)).toEqual([]);
});
