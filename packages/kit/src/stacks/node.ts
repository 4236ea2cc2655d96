import { resolve } from 'node:path';
import { pathFrom } from '../project.ts';
import type { Site } from './site.ts';
import { capture, captures, type Selection, type Stack, type Step, step, trait } from './stack.ts';

export interface PackageJson {
  name: string;
  version: string;
  packageManager: string;
  engines: Record<string, string>;
  scripts: Record<string, string>;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

const LOCKFILES = {
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
};
const NOTABLE =
  /^(?:typescript|react|next|vue|nuxt|svelte|astro|@angular\/core|express|fastify|hono|@nestjs\/core|electron|vite|webpack|prisma|tailwindcss)$/;

const manifestOf = (site: Site) => site.json<PackageJson>('package.json');

export function managerOf(site: Site): string {
  for (const one of site.lineage) {
    const named = /^(?:npm|pnpm|yarn|bun)\b/.exec(manifestOf(one).packageManager ?? '')?.[0];
    const locked = Object.entries(LOCKFILES).find(([file]) => one.has(file))?.[1];
    if (named ?? locked) return named ?? locked ?? 'npm';
  }
  return 'npm';
}

const uses = (site: Site, name: string): boolean =>
  site.lineage
    .map(manifestOf)
    .some((one) => one.devDependencies?.[name] ?? one.dependencies?.[name]);

/** Never through npx, which would download what is missing. */
const bin = (site: Site, name: string): string => site.nearest(`node_modules/.bin/${name}`) ?? name;

function script(site: Site, name: string, args: string[] = []): Step {
  const manager = managerOf(site);
  const isNpm = manager === 'npm';
  return step(manager, 'run', isNpm && '--silent', name, isNpm && args.length > 0 && '--', args);
}

const RUNNERS = [
  { name: 'vitest', start: ['vitest', 'run'], filter: '-t' },
  { name: 'jest', start: ['jest'], filter: '-t' },
  { name: 'mocha', start: ['mocha'], filter: '--grep' },
  { name: 'ava', start: ['ava'], filter: '--match' },
  { name: 'bun test', start: ['bun', 'test'], filter: '-t' },
  { name: '@playwright/test', start: ['playwright', 'test'], filter: '--grep' },
];

function test(site: Site, { filter, files, failures }: Selection): Step {
  const own = manifestOf(site).scripts?.test ?? '';
  const hasScript = own !== '' && !own.includes('no test specified');
  const paths =
    files ??
    failures
      ?.map((file) => pathFrom(site.folder, resolve(site.folder, file)))
      .filter((file) => site.has(file)) ??
    [];
  if (hasScript && !filter && paths.length === 0) return script(site, 'test');

  // Node takes options only before files, so nothing can be added to the end of its script.
  const native = /(?:^|&& *)(node|tsx) ((?:[^&|;]* )?)--test\b([^&|;]*)$/.exec(own);
  const runner =
    RUNNERS.find(({ start: [program] }) => new RegExp(`\\b${program}\\b`).test(own)) ??
    RUNNERS.find(({ name }) => uses(site, name));
  if (native || !(runner || hasScript)) {
    const words = `${native?.[2] ?? ''} ${native?.[3] ?? ''}`.replace(/["']/g, '').split(' ');
    const isOption = (word: string, at: number) =>
      word.startsWith('-') || /^(?:--import|--require|-r|--loader)$/.test(words[at - 1] ?? '');
    const named = words.filter((word, at) => word && !isOption(word, at));
    const program = native?.[1] === 'tsx' ? bin(site, 'tsx') : 'node';
    const chosen = paths.length > 0 ? paths : site.expand(named);
    return step(
      program,
      words.filter(isOption),
      '--test',
      filter && `--test-name-pattern=${filter}`,
      chosen,
    );
  }
  if (!runner) return script(site, 'test', filter ? [filter] : []);
  const [program = '', ...start] = runner.start;
  const args = [...(filter ? [runner.filter, filter] : []), ...paths];
  // The script has the project's own options, and what is added reaches only its last command.
  const isLast = new RegExp(`\\b${program}\\b[^&|;]*$`).test(own);
  return isLast ? script(site, 'test', args) : step(bin(site, program), start, args);
}

/** Later versions of Node count a file in which no test matched as a test that passed. */
function matchedNothing(output: string, command: readonly string[]): boolean {
  if (!command.some((word) => word.startsWith('--test-name-pattern='))) return false;
  const files = output.match(/^(?:✔|ok \d+ -) .+\.[cm]?[jt]sx?(?: \([\d.]+ms\))?$/gm) ?? [];
  return files.length === Number(capture(output, /^[#ℹ] pass (\d+)$/m));
}

export const node: Stack = {
  name: 'node',
  manifest: /^package\.json$/,
  sources: /\.(?:[cm]?[jt]sx?|vue|svelte|css|scss|jsonc?)$/,
  facts(site) {
    const { name, engines, scripts = {}, dependencies, devDependencies } = manifestOf(site);
    const manager = managerOf(site);
    const notable = Object.entries({ ...dependencies, ...devDependencies })
      .filter(([one]) => NOTABLE.test(one))
      .map(([one, version]) => (/^\W?\d/.test(version) ? `${one} ${version}` : one));
    return {
      name,
      traits: [manager, ...trait('node', engines?.node), ...notable],
      scripts,
      runner: `${manager} run`,
    };
  },
  check(site, isFast) {
    const { scripts = {} } = manifestOf(site);
    // A script that fixes or watches is no check.
    const own = (...names: string[]) => {
      const name = names.find(
        (one) => scripts[one] && !/--(?:fix|write|watch)\b/.test(scripts[one]),
      );
      return name ? script(site, name) : undefined;
    };
    const hasReferences = /"references"/.test(site.text('tsconfig.json'));
    const types =
      own('typecheck', 'type-check', 'check-types', 'check:types') ??
      (site.has('tsconfig.json')
        ? step(bin(site, 'tsc'), hasReferences ? '--build' : '--noEmit', '--pretty', 'false')
        : undefined);
    const lint =
      own('lint') ??
      (site.nearest('biome.json', 'biome.jsonc')
        ? step(bin(site, 'biome'), 'lint', '.')
        : undefined) ??
      (uses(site, 'eslint') ? step(bin(site, 'eslint'), '.') : undefined);
    const runsTests = /test\b|\bjest\b/.test(scripts.check ?? '');
    const whole = types && (isFast || runsTests) ? undefined : own('check');
    const steps = whole ? [whole] : [types, lint].flatMap((one) => one ?? []);
    return (steps.length > 0 ? steps : [own('build') ?? []].flat()).slice(
      0,
      isFast ? 1 : undefined,
    );
  },
  // Without CI, some runners wait for changes.
  test: (site, selection) => [{ ...test(site, selection), env: { CI: 'true' } }],
  failuresIn: (output) =>
    captures(
      output,
      /^ *FAIL +(?:\|\S+\| +|\S+ {2})?(\S+\.[cm]?[jt]sx?)|^ *location: '(?:file:\/\/)?(.+?):\d+:\d+'|^test at (.+?):\d+:\d+/gm,
    ),
  ranNothing: (output, command) =>
    matchedNothing(output, command) ||
    (/^[#ℹ] pass 0$|^ *Tests:? +(?:no tests|\d+ skipped(?:,| \())|^ *0 pass(?:ing)?\b|No tests? (?:files )?found/m.test(
      output,
    ) &&
      !/\b[1-9]\d* pass(?:ed|ing)?\b|^[#ℹ] pass [1-9]/m.test(output)),
  format(site, files, isCheck) {
    if (site.nearest('biome.json', 'biome.jsonc'))
      return [
        step(
          bin(site, 'biome'),
          'format',
          !isCheck && '--write',
          '--no-errors-on-unmatched',
          files,
        ),
      ];
    const hasPrettier =
      uses(site, 'prettier') ||
      site.lineage.some((one) => one.find(/^\.prettierrc|^prettier\.config\./));
    return hasPrettier
      ? [step(bin(site, 'prettier'), isCheck ? '--check' : '--write', '--ignore-unknown', files)]
      : [];
  },
};
