import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Sandbox, sampleId, writeSample, writeSession } from '@tf/bench';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Client, clearAway, connect, http, MARKUP, printed, SECRET } from './support.ts';

const sandbox = new Sandbox();
const [WITH, WITHOUT] = [sampleId(900), sampleId(901)];
let ui: Client;

beforeAll(async () => {
  writeSample(sandbox, 1);
  writeSession(sandbox, { id: WITH, requests: 220, hasTforge: true });
  writeSession(sandbox, {
    id: WITHOUT,
    requests: 150,
    prompts: [`Deploy with ${SECRET} ${MARKUP}`],
  });
  ui = await connect(sandbox);
});
afterAll(() => clearAway(sandbox));

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test('the overview has the figures of meter, gain and report', async () => {
  const { spans, days, hours, limits, windows } = await ui.get('overview');
  const { totals } = await printed(sandbox, 'meter', '--last', '30');
  expect(totals.totalCost).toBeGreaterThan(1);
  expect(spans[2]).toMatchObject({
    tokens: totals.totalTokens,
    cost: expect.closeTo(totals.totalCost, 6),
  });
  for (const slots of [days, hours])
    expect(sum(slots.flatMap(({ costs }) => Object.values(costs)))).toBeCloseTo(
      totals.totalCost,
      6,
    );
  expect(await ui.get('gain')).toEqual(await printed(sandbox, 'gain', '--last', '30'));
  const { blocks, limits: open } = await printed(sandbox, 'meter', 'blocks');
  expect(limits).toEqual(open);
  expect(windows.map(({ cost }) => cost).reverse()).toEqual(blocks.map(({ costUSD }) => costUSD));
  const { advice } = await printed(sandbox, 'report');
  expect(advice).not.toEqual([]);
  expect((await ui.get('advice')).advice).toEqual(advice.slice(0, 3));
});

test("a session's bands add up to its context, and its cuts have their originals", async () => {
  const session = await ui.get('session', { id: WITH });
  const { curve, results } = await printed(sandbox, 'meter', 'session', WITH);
  const [{ parts, marks }] = session.conversations;
  const gaps = curve.map(({ context }, index) =>
    Math.abs(context - sum(parts.map(({ tokens }) => tokens[index]))),
  );
  expect(Math.max(...gaps)).toBeLessThanOrEqual(parts.length / 2);
  expect(session.results).toEqual(results.slice(0, 200));
  expect(marks.map(({ rewrite }) => rewrite)).toContain('prune');

  const { id: cut } = session.cuts.find(({ tool }) => tool === 'Bash');
  const { original, shown } = await ui.get('cut', { id: WITH, cut });
  expect(original.lines[0]).toMatchObject({ text: expect.stringContaining('✓'), isShared: false });
  expect(shown.lines[0]).toEqual({ text: ' Test Files  1 passed (1)', isShared: true });
  expect((await ui.get('cut', { id: WITH, cut: '0123456789' })).error).toContain('no such cut');
});

test("the replayed curve is replay's own", async () => {
  const { sessions } = await printed(sandbox, 'replay');
  const { baseline, tforge, prunes } = sessions.find(({ id }) => id === WITHOUT);
  const replay = await ui.get('replay', { id: WITHOUT });
  expect(replay).toMatchObject({ baseline, tforge });
  expect(replay.curves[0].tokens).toHaveLength(150);
  expect(replay.curves[0].prunes).toHaveLength(prunes);
  const { original, shown } = await ui.get('replayedCut', { id: WITHOUT, cut: replay.cuts[0].id });
  expect(shown.total).toBeLessThan(original.total);
});

test('no secret leaves the server', async () => {
  const answers = [
    ui.get('session', { id: WITHOUT }),
    ui.get('titles'),
    ui.get('recall', { words: 'deploy' }),
    ui.get('memoryGraph'),
  ];
  for (const answer of (await Promise.all(answers)).map((one) => JSON.stringify(one))) {
    expect(answer).toContain('Deploy with [secret]');
    expect(answer).not.toContain(SECRET.slice(4, 20));
  }
});

test('an answer changes when a transcript does, and outlives it', async () => {
  const { etag } = (await http(ui.port, '/api/sessions', { headers: ui.headers })).headers;
  const again = () =>
    http(ui.port, '/api/sessions', { headers: { ...ui.headers, 'if-none-match': etag } });
  expect((await again()).status).toBe(304);
  const { file } = writeSession(sandbox, {
    id: sampleId(902),
    requests: 3,
    at: Date.now() - 60_000,
  });
  expect(JSON.parse((await again()).text).sessions[0]).toMatchObject({
    id: sampleId(902),
    requests: 3,
  });
  rmSync(file);
  expect(await ui.get('session', { id: sampleId(902) })).toMatchObject({ bareCurve: [{}, {}, {}] });
});

test('notes are those of the CLI', async () => {
  const note = { text: 'Keep cents', kind: 'decision', reason: '', tags: ['money, Tax'] };
  const { id } = await ui.post('saveNote', note);
  await ui.post('saveNote', { ...note, id, text: 'Keep whole cents' });
  expect((await printed(sandbox, 'recall', 'whole', 'cents')).notes).toMatchObject([
    { id, text: 'Keep whole cents', tags: ['money', 'tax'] },
  ]);
  expect((await ui.post('saveNote', { ...note, text: ' ' })).error).toBe('A note needs some text.');
  await ui.post('forgetNote', { id });
  expect((await ui.get('notes')).notes).toEqual([]);
});

test('the code graph has imports, calls and outlines, and no denied file', async () => {
  sandbox.write('.claude/settings.json', { permissions: { deny: ['Read(./src/taxes/**)'] } });
  const { files } = await ui.get('codeGraph');
  const indexOf = (path) => files.findIndex(({ file }) => file === path);
  const [money, cart] = [indexOf('src/money.js'), indexOf('src/cart/rules.js')];
  expect(indexOf('src/taxes/rules.js')).toBe(-1);
  expect(files[cart].targets).toEqual([money]);
  expect((await ui.get('calls'))[cart].targets).toEqual([money]);
  const { symbols } = await ui.get('outline', { file: files[money].id });
  expect(symbols.map(({ name }) => name)).toEqual(['rates', 'toCents']);
  const { callers } = await ui.get('symbol', { file: files[money].id, line: symbols[1].line });
  expect(callers.total).toBe((await printed(sandbox, 'map', 'callers', 'toCents')).total);
});

test("forge's graph is its status", async () => {
  expect(await ui.get('forge')).toEqual({});
  const task = (id, deps) => ({ id, spec: `Write ${id}.`, files: [`${id}.txt`], deps });
  sandbox.write('.forge/plan.json', {
    version: 1,
    goal: 'A goal',
    tasks: [task('a', []), task('b', ['a'])],
  });
  expect((await ui.get('forge')).status).toEqual(await printed(sandbox, 'status'));
});

test('a setting is checked, and none that runs a program can be set', async () => {
  const file = sandbox.write(
    join(sandbox.env.TFORGE_HOME, 'config.json'),
    '{\n  // mine\n  "terse": "off"\n}\n',
  );
  await ui.post('saveSetting', { key: 'lean', value: 'max' });
  expect((await ui.post('saveSetting', { key: 'prune.keepRequests', value: 1 })).error).toContain(
    'is wrong',
  );
  for (const key of [
    'memory.extract.command',
    'memory.notes.onCritical',
    'memory.embeddings.url',
    'memory',
  ])
    expect((await ui.post('saveSetting', { key, value: ['x'] })).error).toContain(
      'cannot be set here',
    );
  expect(readFileSync(file, 'utf8')).toBe('{\n  // mine\n  "terse": "off",\n  "lean": "max"\n}\n');

  sandbox.write('.tforge.json', { lean: 'on' });
  const { settings } = await ui.get('settings');
  expect(settings.find(({ key }) => key === 'lean')).toMatchObject({
    value: 'on',
    isSetByProject: true,
  });
  sandbox.write('.tforge.json', { dashboard: { autoStart: true } });
  expect((await ui.get('settings')).problem).toContain('only in your own config.json');
  rmSync(join(sandbox.project, '.tforge.json'));
});

test('health tells which sessions loaded tforge', async () => {
  await sandbox.install();
  const [silent, old] = [sampleId(903), sampleId(904)];
  writeSession(sandbox, { id: silent, requests: 1, at: Date.now(), paceMs: 1 });
  writeSession(sandbox, {
    id: old,
    requests: 1,
    at: Date.now() - 600_000,
    paceMs: 600_000,
    hasTforge: true,
  });
  const loading = Object.fromEntries(
    (await ui.get('recentSessions')).map((one) => [one.id, one.loading]),
  );
  expect(loading).toMatchObject({
    [WITH]: 'loaded',
    [WITHOUT]: 'without',
    [silent]: 'silent',
    [old]: 'old-build',
  });
  const { hosts } = await ui.get('health');
  const { checks } = await printed(sandbox, 'doctor');
  expect(hosts.flatMap((host) => host.checks)).toEqual(
    checks.map(({ agent: _, ...check }) => check),
  );
});
