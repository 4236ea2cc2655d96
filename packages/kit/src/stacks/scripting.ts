import type { Site } from './site.ts';
import { capture, captures, type Stack, stemOf, step, trait } from './stack.ts';

export interface ComposerJson {
  name: string;
  require: Record<string, string>;
  'require-dev': Record<string, string>;
  scripts: Record<string, string | string[]>;
}

const vendored = (site: Site, name: string): string | undefined =>
  site.nearest(`vendor/bin/${name}`);

/** One step for each file, as these check one at a time and load none of it. */
const eachFile = (site: Site, pattern: string, ...command: string[]) =>
  site
    .expand([pattern])
    .map((file) => ({ ...step(command, file), label: `${command.join(' ')} on each file` }));

export const php: Stack = {
  name: 'php',
  manifest: /^(?:composer\.json|phpunit\.xml(?:\.dist)?)$/,
  sources: /\.php$/,
  facts(site) {
    const { name, require, scripts = {} } = site.json<ComposerJson>('composer.json');
    return {
      name,
      traits: [...trait('php', require?.php), ...trait('laravel', require?.['laravel/framework'])],
      runner: 'composer run',
      scripts: Object.fromEntries(
        Object.entries(scripts).map(([one, does]) => [one, [does].flat().join('; ')]),
      ),
    };
  },
  check(site) {
    const [phpstan, psalm] = [vendored(site, 'phpstan'), vendored(site, 'psalm')];
    if (phpstan) return [step(phpstan, 'analyse', '--no-progress', '--error-format=raw')];
    return psalm ? [step(psalm, '--output-format=emacs')] : eachFile(site, '**/*.php', 'php', '-l');
  },
  test(site, { filter, files, failures }) {
    const names = filter ?? (failures ?? files?.map(stemOf))?.join('|');
    return [
      step(
        vendored(site, 'pest') ?? vendored(site, 'phpunit') ?? 'phpunit',
        names && ['--filter', names],
      ),
    ];
  },
  failuresIn: (output) => captures(output, /^\d+\) [\w\\]*?(\w+::\w+)/gm),
  ranNothing: (output) => /No tests (?:executed|found)/.test(output),
  format(site, files, isCheck) {
    const [pint, fixer] = [vendored(site, 'pint'), vendored(site, 'php-cs-fixer')];
    if (pint) return [step(pint, isCheck && '--test', files)];
    return fixer ? files.map((file) => step(fixer, 'fix', isCheck && '--dry-run', file)) : [];
  },
};

const bundled = (site: Site, name: string): string[] =>
  site.has('Gemfile') ? ['bundle', 'exec', name] : [name];

export const ruby: Stack = {
  name: 'ruby',
  manifest: /^(?:Gemfile|\.rspec|.+\.gemspec)$/,
  sources: /\.(?:rb|rake)$/,
  facts: (site) => ({
    traits: [
      ...trait(
        'ruby',
        site.text('.ruby-version').trim() || capture(site.text('Gemfile'), /^ruby ["'](.+?)["']/m),
      ),
      ...(site.has('bin/rails') ? ['rails'] : []),
    ],
  }),
  check: (site) =>
    site.has('.rubocop.yml')
      ? [step(bundled(site, 'rubocop'), '--format', 'emacs')]
      : eachFile(site, '**/*.rb', 'ruby', '-c'),
  test(site, { filter, files, failures }) {
    if (site.has('.rspec', 'spec'))
      return [step(bundled(site, 'rspec'), filter && ['-e', filter], files ?? failures)];
    if (site.has('bin/rails'))
      return [step('./bin/rails', 'test', filter && ['-n', `/${filter}/`], files)];
    return [step(bundled(site, 'rake'), 'test', filter && `TESTOPTS=--name=/${filter}/`)];
  },
  failuresIn: (output) => captures(output, /^rspec '?([^\s']+)/gm),
  ranNothing: (output) => /^0 (?:examples|runs)/m.test(output),
  format: (site, files, isCheck) =>
    site.has('.rubocop.yml')
      ? [step(bundled(site, 'rubocop'), isCheck ? ['--only', 'Layout'] : '--fix-layout', files)]
      : [],
};
