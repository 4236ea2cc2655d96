import { type LiveTask, TEST_HEADER } from '../task.ts';

/** A whole program from its specification, where most of the cost is writing. */
export const newTool: LiveTask = {
  name: 'new-tool',
  prompt: 'Build the program that SPEC.md describes, with tests. Use no dependencies.',
  files: {
    'SPEC.md': `# csvq

\`node src/cli.js [OPTIONS] < input.csv\` reads CSV with a header row, and prints CSV.

- A field in double quotes may hold commas, line breaks, and quotes, which are doubled. Lines end in
  LF or CRLF, and the last may have no ending.
- Output lines end in LF. A field is quoted only if it must be.

Options apply in this order, whatever order they are given in:

| Option | Does |
| --- | --- |
| \`--where COL=TEXT\`, \`--where 'COL>N'\`, \`--where 'COL<N'\` | Keeps matching rows. May be repeated, and all must hold |
| \`--group COL --sum COL2\` | One row for each value of COL, in order of first appearance, with the columns COL and COL2 |
| \`--sort COL\`, \`--desc\` | Sorts as numbers if every value is one, and else as text. Equal rows keep their order |
| \`--limit N\` | Keeps the first N rows |
| \`--select A,B\` | Keeps these columns, in this order |

An unknown column prints \`unknown column: NAME\` on stderr, nothing on stdout, and exits with 2.
`,
  },
  hidden: String.raw`${TEST_HEADER}import { spawnSync } from 'node:child_process';

const input = 'name,team,score\r\n"Lee, A",red,9\r\n"say ""hi""\nthere",blue,10\r\nMo,red,10';
const run = (line) => spawnSync(process.execPath, ['src/cli.js', ...line.split(' ')], { input, encoding: 'utf8' });
const CASES = {
  '--select name': 'name\n"Lee, A"\n"say ""hi""\nthere"\nMo\n',
  '--select score,name --where team=red --where score>9': 'score,name\n10,Mo\n',
  '--sort score --desc --select team,score': 'team,score\nblue,10\nred,10\nred,9\n',
  '--limit 1 --sort team --group team --sum score': 'team,score\nblue,10\n',
  '--group team --sum score': 'team,score\nred,19\nblue,10\n',
  '--where score<0': 'name,team,score\n',
};
for (const [line, output] of Object.entries(CASES)) test(line, () => assert.equal(run(line).stdout, output));
test('an unknown column', () => {
  const { status, stdout, stderr } = run('--sort age');
  assert.deepEqual([status, stdout, stderr.trim()], [2, '', 'unknown column: age']);
});
`,
  solution: {
    'src/cli.js': String.raw`import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

const string = { type: 'string' };
const options = { where: { ...string, multiple: true }, group: string, sum: string, sort: string, desc: { type: 'boolean' }, limit: string, select: string };
const { where = [], group, sum, sort, desc, limit, select } = parseArgs({ options }).values;

const table = [[]];
const text = readFileSync(0, 'utf8').replace(/(\r?\n)?$/, '\n');
for (const [, quoted, plain, end] of text.matchAll(/(?:"((?:[^"]|"")*)"|([^,\r\n]*))(,|\r?\n)/g)) {
  table.at(-1).push(quoted?.replaceAll('""', '"') ?? plain);
  if (end !== ',') table.push([]);
}
let [head, ...rows] = table.slice(0, -1);

function column(name) {
  if (head.includes(name)) return head.indexOf(name);
  console.error('unknown column: ' + name);
  process.exit(2);
}

for (const condition of where) {
  const [, name, sign, value] = /^(.*?)([=<>])(.*)$/s.exec(condition);
  const at = column(name);
  rows = rows.filter((row) => (sign === '=' ? row[at] === value : sign === '<' ? +row[at] < +value : +row[at] > +value));
}
if (group) {
  const [key, amount, sums] = [column(group), column(sum), new Map()];
  for (const row of rows) sums.set(row[key], (sums.get(row[key]) ?? 0) + Number(row[amount]));
  [head, rows] = [[group, sum], [...sums].map((row) => row.map(String))];
}
if (sort) {
  const at = column(sort);
  const keyOf = rows.every((row) => row[at] !== '' && !Number.isNaN(+row[at])) ? Number : String;
  rows.sort((a, b) => ((keyOf(a[at]) > keyOf(b[at])) - (keyOf(a[at]) < keyOf(b[at]))) * (desc ? -1 : 1));
}
const kept = (select?.split(',') ?? head).map(column);
const quote = (field) => (/[",\r\n]/.test(field) ? '"' + field.replaceAll('"', '""') + '"' : field);
for (const row of [head, ...rows.slice(0, limit)]) console.log(kept.map((at) => quote(row[at])).join());
`,
  },
};
