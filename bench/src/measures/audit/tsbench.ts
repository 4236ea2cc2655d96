import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Caller, ChainStep } from '@tf/codemap';
import type {
  BreakingChange,
  Cycle,
  DeadCode,
  Duplicate,
  EnvVariable,
  Secret,
} from '@tf/codemap/audit';
import { execa } from 'execa';
import { inSandbox } from '../../harness/sandbox.ts';
import type { Figure } from '../measure.ts';
import { asking } from './asking.ts';
import { isCopyByText, isUnusedByText } from './text-checks.ts';

/** The fields of an item of GROUND_TRUTH.json. Each category has only some. */
interface Item {
  category: string;
  kind: string;
  file: string;
  files: string[];
  symbol?: string;
  before: string;
  env_var: string;
  chain: string[];
  pair: { file: string; symbol: string }[];
  target_file: string;
  target_symbol: string;
  caller_files: string[];
}

const CHANGES: Record<string, BreakingChange['change']> = {
  rename_function: 'renamed',
  signature_change: 'signature',
  remove_function: 'removed',
  type_change: 'type',
  route_removed: 'route',
  default_change: 'default',
};

const areSame = (a: string[], b: string[]) => a.toSorted().join() === b.toSorted().join();

function score<Finding>(
  what: string,
  items: Item[],
  findings: Finding[],
  is: (finding: Finding, item: Item) => boolean,
  verdictOn: (others: Finding[]) => string = (others) => JSON.stringify(others),
): Figure {
  const found = items.filter((item) => findings.some((finding) => is(finding, item)));
  const others = findings.filter((finding) => !items.some((item) => is(finding, item)));
  const rest = others.length > 0 ? `; ${others.length} more: ${verdictOn(others)}` : '';
  return { what: `tsbench: ${what}`, value: `${found.length} of ${items.length}${rest}` };
}

const confirmed =
  <Finding extends { file: string; name: string }>(check: (finding: Finding) => boolean) =>
  (others: Finding[]) => {
    const doubted = others.filter((one) => !check(one)).map(({ file, name }) => `${file}#${name}`);
    return `${others.length - doubted.length} confirmed by text ${doubted.join(' ')}`;
  };

/** The answers describe the tag `v2`. Later commits changed some of the code that they name. */
export const tsbench = (clone: string): Promise<Figure[]> =>
  inSandbox(async (sandbox) => {
    const root = join(sandbox.root, 'tsbench');
    await execa('git', ['clone', '--quiet', '--branch', 'v2', clone, root]);
    const ask = asking(sandbox, root);
    const read = (file: string) => readFileSync(join(root, file), 'utf8');
    const { artifacts }: { artifacts: Item[] } = JSON.parse(read('GROUND_TRUTH.json'));
    const items = (...categories: string[]) =>
      artifacts.filter(({ category }) => categories.includes(category));
    const { stdout } = await execa('git', ['ls-files', '*.py', '*.ts', '*.tsx', '*.js'], {
      cwd: root,
    });
    const code = new Map(stdout.split('\n').map((file) => [file, read(file)]));

    const exact: Item[] = [];
    for (const item of items('callers')) {
      const callers = await ask<Caller>(
        'map',
        'callers',
        `${item.target_file}#${item.target_symbol}`,
      );
      if (
        areSame(
          callers.map(({ file }) => file),
          item.caller_files,
        )
      )
        exact.push(item);
    }
    for (const item of items('call_chain')) {
      const steps = await ask<ChainStep>(
        'map',
        'chain',
        item.chain[0] ?? '',
        item.chain.at(-1) ?? '',
      );
      if (steps.map(({ name }) => name).join() === item.chain.join()) exact.push(item);
    }
    const dead = await ask<DeadCode>('audit', 'dead');
    const names = (others: { name?: string }[]) => others.map(({ name }) => name).join(' ');
    return [
      score(
        'callers',
        items('callers'),
        exact.filter(({ category }) => category === 'callers'),
        Object.is,
      ),
      score(
        'chains',
        items('call_chain'),
        exact.filter(({ category }) => category === 'call_chain'),
        Object.is,
      ),
      score(
        'cycles',
        items('circular_dependency'),
        await ask<Cycle>('audit', 'cycles'),
        (cycle, { files }) => areSame(cycle.files, files),
      ),
      score(
        'dead code',
        items('dead_code'),
        dead,
        ({ file, name }, item) => file === item.file && name === item.symbol,
        confirmed((one) => isUnusedByText(code, dead, one)),
      ),
      score(
        'breaking changes',
        items('breaking_change'),
        await ask<BreakingChange>('audit', 'breaking', 'v1'),
        ({ file, name, change }, item) =>
          file === item.file &&
          change === CHANGES[item.kind] &&
          (item.symbol ?? item.before).startsWith(name),
        names,
      ),
      score(
        'duplicates',
        items('semantic_duplicate'),
        await ask<Duplicate>('audit', 'duplicates'),
        ({ copies }, { pair }) =>
          pair.every(({ file, symbol }) =>
            copies.some((copy) => copy.file === file && copy.name === symbol),
          ),
        confirmed((one) => isCopyByText(code, one)),
      ),
      score(
        'environment',
        items('orphan_env', 'undeclared_env'),
        await ask<EnvVariable>('audit', 'env'),
        ({ name, status }, item) =>
          name === item.env_var && (status === 'unused') === (item.category === 'orphan_env'),
        names,
      ),
      score(
        'secrets',
        items('leaked_secret'),
        await ask<Secret>('audit', 'secrets'),
        ({ file, name }, item) => file === item.file && name === item.env_var,
        names,
      ),
    ];
  });
