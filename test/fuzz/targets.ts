import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished } from 'vitest';
import { jsonLines, transcript } from '../../bench/src/index.ts';
import { editable } from '../../packages/codemap/test/edit-support.ts';
import { brokenPromises } from '../../packages/compactors/src/conformance/index.ts';
import { compact } from '../../packages/compactors/src/index.ts';
import { fixtures } from '../../packages/compactors/test/support.ts';
import { parseLayer } from '../../packages/engine/src/config/load.ts';
import { defaultConfig } from '../../packages/engine/src/config/schema.ts';
import { EXAMPLE_PLAN, parsePlan } from '../../packages/forge/src/index.ts';
import { applyEntries, isInPlace, undoEntries } from '../../packages/installer/src/entries.ts';
import { formatNamed } from '../../packages/installer/src/index.ts';
import { parseDocument } from '../../packages/kit/src/data/documents.ts';
import { select } from '../../packages/kit/src/data/select.ts';
import { shapeLines } from '../../packages/kit/src/data/shape.ts';
import { load, quoted, readTable, rowCount } from '../../packages/kit/src/data/tables.ts';
import { parseNotes, updateBrief } from '../../packages/memory/src/index.ts';
import { parseCommand, segmentsOf } from '../../packages/shell/src/index.ts';
import { openMemoryDatabase } from '../../packages/store/src/index.ts';
import { redact } from '../../packages/store/src/redact.ts';
import { readCharges } from '../../packages/transcripts/src/charges/index.ts';
import { emptyStats, readThreads } from '../../packages/transcripts/src/index.ts';
import { readSession } from '../../packages/transcripts/src/sessions/index.ts';
import { damagedJson, damagedText, damagedValue, textDamage, unlessRefused } from './mutations.ts';

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'fuzz-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const LOG_FIXTURES = new URL('../../packages/transcripts/test/fixtures/charges/', import.meta.url);
const CALLS = [
  { tool: 'Bash', input: { command: 'git commit -m x' }, result: '[main 1a2b3c4] x' },
  { tool: 'Read', input: { file_path: '/work/a.ts', offset: 3 }, result: '3\tconst a = 1;' },
  {
    tool: 'Edit',
    input: { file_path: '/work/a.ts', old_string: '1', new_string: '2' },
    isError: true,
  },
];
const LOGS = [
  transcript([{ ask: 'Fix it', calls: CALLS, reply: 'Fixed.' }], { cwd: '/work', at: 1e12 }),
  ...readdirSync(LOG_FIXTURES).map((name) => readFileSync(new URL(name, LOG_FIXTURES), 'utf8')),
].map((text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
);

const expectCounts = (usage) =>
  expect(
    Object.entries(usage).filter(([, n]) => n !== undefined && !(Number.isFinite(n) && n >= 0)),
  ).toEqual([]);

/** A sound log with a damaged copy of its rows after it, which must not cost it the sound part. */
function transcripts() {
  const file = join(scratchFolder(), 'log.jsonl');
  const logs = LOGS.map((rows) =>
    fc
      .oneof(damagedValue([rows]).map(jsonLines), damagedText([jsonLines(rows)]))
      .map((damaged) => jsonLines(rows) + damaged),
  );
  return fc.asyncProperty(fc.oneof(...logs), async (text) => {
    writeFileSync(file, text);
    const sink = { charge: ({ usage }) => expectCounts(usage), limit() {} };
    readCharges(file, { size: statSync(file).size, sinkFor: () => sink });
    const part = await readSession(file);
    if (part)
      updateBrief(undefined, part, {
        sessionId: 's',
        worktree: '/work',
        log: file,
        checkpoints: 3,
      });
    const stats = emptyStats();
    for await (const { events } of readThreads([file], stats))
      for (const event of events) if (event.type === 'request') expectCounts(event.usage);
    expect(stats.unknownFiles).toEqual([]);
  });
}

const COMMANDS = [
  ...new Set(fixtures.map(({ run }) => run.command)),
  'cd "a b" && FOO=1 timeout -s KILL 5 npx -y tsc -p . 2>&1 | tail -n 20 > out.txt',
  "cat <<'EOF' | python3 -m json.tool\n{}\nEOF",
  'for f in $(ls *.ts); do if [ -f "$f" ]; then bash -lc "wc -l `echo $f`"; fi; done',
  'case $1 in a|b) diff <(sort a) <(sort b);; esac; x=$((1 + 2)); f() { env -i sudo -u me id; }',
];

const shell = () =>
  fc.asyncProperty(damagedText(COMMANDS), async (line) => {
    for (const { program, args, writes } of [
      ...(parseCommand(line) ?? []),
      ...(segmentsOf(line) ?? []),
    ])
      expect([program, ...args, ...writes].filter((word) => typeof word !== 'string')).toEqual([]);
  });

const compactors = () =>
  fc.asyncProperty(
    fc
      .tuple(fc.noBias(fc.constantFrom(...fixtures)), textDamage)
      .map(([{ run }, damage]) => ({ ...run, output: damage(run.output) })),
    async (run) => {
      const result = compact(run);
      // A passing verdict sheds its counts of zero, on the strength of the marker above it.
      const isMarked = result?.text.includes(' cut, ');
      const isShed = (problem) => /"(?:ignored|measured|filtered|out)" went/.test(problem);
      const problems = brokenPromises(run, result);
      expect(problems.filter((problem) => !(isMarked && isShed(problem)))).toEqual([]);
    },
  );

const settings = () =>
  fc.asyncProperty(
    damagedJson([defaultConfig(), { lean: 'max', prune: { enabled: false } }]),
    async (text) => {
      try {
        parseLayer(text, 'config.json', 'user');
      } catch (error) {
        expect(error.message).toMatch(/^config\.json/);
      }
    },
  );

const HOST_FILES = {
  json: '{\n  // mine\n  "model": "a",\n  "mcp": { "b": { "args": [1, "x"] } },\n  "allow": ["a", "b"]\n}\n',
  json5:
    "// mine\n{\n  model: 'a',\n  mcp: { b: { args: [1, 'x',] } }, /* why */\n  allow: ['a'],\n}\n",
  toml: '# mine\nmodel = "a"\nwhen = 2020-01-01\n\n[mcp.b]\nargs = [1, "x"] # why\n\n[[list]]\nname = """a\nb"""\n',
};

/** An install keeps all that was there, and is undone to the same values after a later edit. */
const hostSettings = () =>
  fc.asyncProperty(
    fc.oneof(
      ...Object.entries(HOST_FILES).map(([format, text]) =>
        fc.tuple(fc.constant(format), damagedText([text])),
      ),
    ),
    async ([format, text]) => {
      const target = { file: 'settings', format };
      const entry = { ...target, kind: 'own', path: ['mcp', 'tf'], value: { run: 'ours' } };
      const record = await unlessRefused(() => applyEntries(target, text, [entry]));
      if (!record) return;
      const values = (of) => formatNamed(format).parse(of, 'settings');
      expect(isInPlace(record.after, entry)).toBe(true);
      expect(values(record.after)).toMatchObject(values(text));
      expect(values(undoEntries(record, `${record.after}\n`))).toEqual(values(text));
    },
  );

function plans() {
  const folder = scratchFolder();
  return fc.asyncProperty(damagedJson([EXAMPLE_PLAN]), async (text) => {
    const { tasks = [] } = (await unlessRefused(() => parsePlan(text, folder))) ?? {};
    for (const [at, { deps, files }] of tasks.entries()) {
      expect(tasks.slice(0, at).map(({ id }) => id)).toEqual(expect.arrayContaining(deps));
      expect(files.filter((file) => /^\/|(?:^|\/)\.\.(?:\/|$)/.test(file))).toEqual([]);
    }
  });
}

const NOTES = [
  {
    kind: 'decision',
    text: 'Round once',
    reason: 'Cents',
    tags: ['money'],
    links: [{ file: 'a.ts', symbol: 'f' }],
  },
];

const notes = () =>
  fc.asyncProperty(damagedJson([{ version: 1, notes: NOTES }]), async (text) => {
    for (const note of (await unlessRefused(() => parseNotes(text, 'notes.json'))) ?? [])
      expect(note.text).toBeTypeOf('string');
  });

const SOURCES = {
  'a.ts':
    'export function f(a: number) {\n  return a + 1;\n}\n\nexport class K {\n  n = 1;\n  m() {}\n}\n',
  'b.ts': "import { f } from './a';\n\nexport const g = () => f(1);\n",
  'c.py': 'class P:\n    size = 1\n\n    def grow(self):\n        return self.size\n',
};
const EDITS = [
  {
    op: 'replace',
    symbol: 'a.ts#f',
    text: '/** Why. */\nexport function f(a: number) {\n  return `a`;\n}',
  },
  { op: 'lines', symbol: 'P.grow', old: 'return self.size', text: 'if self:\n    return "a"' },
  { op: 'after', symbol: 'K.m', text: 'async other<T>(x = /a/) {}' },
  { op: 'before', symbol: 'P', text: '@dataclass\nclass Q:\n    pass' },
  { op: 'field', symbol: 'K', text: 'more?: string' },
  { op: 'move', symbol: 'f', to: 'lib/d.ts' },
];

/** A script is refused and changes nothing, or is made and can be undone to the byte. */
function editScripts() {
  const project = editable(SOURCES);
  const edit = fc
    .tuple(fc.constantFrom(...EDITS), fc.nat(), textDamage)
    .map(([sound, at, damage]) => {
      const [, ...keys] = Object.keys(sound);
      const key = keys[at % (keys.length + 1)];
      return key ? { ...sound, [key]: damage(sound[key]) } : sound;
    });
  return fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 2 }), async (script) => {
    if (await unlessRefused(() => project.edit(script))) project.undo();
    expect(project.texts()).toEqual(SOURCES);
  });
}

const TABLES = [
  'id,name,amount,day\n1,"Ash, B",1200.50,2024-01-31\n2,"say ""hi""",-3,2024-02-01\n3,,$7,\n',
  'Report\r\n\r\nid;name;amount\r\n007;Åke;1.234,5\r\n008;Bo;12,0\r\nTotal;;1.246,5\r\n',
  '[{"id": 1, "tags": ["a"], "to": {"city": "X"}}, {"id": 12345678901234567890, "ID": null}]',
];

/** What is read as a table loads into SQL, row for row. */
const tables = () =>
  fc.asyncProperty(damagedText(TABLES), async (text) => {
    const table = await unlessRefused(() =>
      readTable({ name: 'stdin', bytes: Buffer.from(text) }, {}),
    );
    const database = openMemoryDatabase();
    const isLoaded = table && (await unlessRefused(() => load(database, table) ?? true));
    if (isLoaded)
      expect(
        database
          .prepare(`SELECT count(*) FROM ${quoted(table.name)}`)
          .pluck()
          .get(),
      ).toBe(rowCount(table));
    database.close();
  });

const DOCUMENTS = {
  'a.json': '{"a": [{"b": 1, "c": "x"}, {"b": 2.5e3}], /* why */ "d": {"e f": null}}',
  'a.jsonl': '{"a": [1]}\n{"a": {"b": 12345678901234567890}}\n',
  'a.yaml': 'a:\n  - &x {b: 1}\n  - *x\nd: |\n  text\n---\nb: 2\n',
  'a.toml': HOST_FILES.toml,
};
const PATHS = ['.a[0].b', 'a[*].b', '$..b', '.a[?@.b > 1]', '.d["e f"]', 'a[-1:]'];

const documents = () =>
  fc.asyncProperty(
    fc.oneof(
      ...Object.entries(DOCUMENTS).map(([name, text]) =>
        fc.tuple(fc.constant(name), fc.oneof(damagedText([text]), fc.constant(text))),
      ),
    ),
    damagedText(PATHS),
    async ([name, text], path) => {
      const document = await unlessRefused(() => parseDocument(text, name));
      if (document === undefined) return;
      expect(shapeLines(document, 2000)).not.toEqual([]);
      await unlessRefused(() => select(document, path));
    },
  );

const SECRETS = ['API_KEY=', 'password:\n  ', '{"token": "', 'Authorization: Bearer '];

/** Damage to what comes before a secret does not let it through. */
const redaction = () =>
  fc.asyncProperty(damagedText(COMMANDS), fc.constantFrom(...SECRETS), async (before, lead) => {
    const secret = `${lead}x7Kq29zLm4Pw${lead.endsWith('"') ? '"}' : ''}`;
    expect(redact(`${before}\n\n\n${secret}\n`)).not.toContain('x7Kq29zLm4Pw');
  });

/** Each parser that is written here, with what must hold of it for any input. */
export const TARGETS = Object.entries({
  transcripts,
  shell,
  compactors,
  settings,
  hostSettings,
  plans,
  notes,
  editScripts,
  tables,
  documents,
  redaction,
});
