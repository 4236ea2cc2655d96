import type { Site } from './site.ts';
import { capture, captures, type Stack, step, trait } from './stack.ts';

export const dartTool = (site: Site): string =>
  /sdk: *flutter/.test(site.text('pubspec.yaml')) ? 'flutter' : 'dart';

export const dart: Stack = {
  name: 'dart',
  manifest: /^pubspec\.yaml$/,
  sources: /\.dart$/,
  facts: (site) => ({
    name: capture(site.text('pubspec.yaml'), /^name: *(\S+)/m),
    traits: [dartTool(site)],
  }),
  check: (site) => [step(dartTool(site), 'analyze')],
  test: (site, { filter, files }) => [
    step(dartTool(site), 'test', '--reporter=expanded', filter && `--plain-name=${filter}`, files),
  ],
  ranNothing: (output) => /No tests (?:ran|were found|match)/.test(output),
  format: (_, files, isCheck) => [
    step('dart', 'format', isCheck && ['--output=none', '--set-exit-if-changed'], files),
  ],
};

export const elixir: Stack = {
  name: 'elixir',
  manifest: /^mix\.exs$/,
  sources: /\.(?:exs?|heex)$/,
  facts: (site) => ({
    name: capture(site.text('mix.exs'), /app: *:(\w+)/),
    traits: trait('elixir', capture(site.text('mix.exs'), /elixir: *"(.+?)"/)),
  }),
  check: (site, isFast) => [
    step('mix', 'compile'),
    ...(!isFast && site.has('.credo.exs') ? [step('mix', 'credo', '--format', 'oneline')] : []),
  ],
  test: (_, { files, failures }) => [step('mix', 'test', failures && '--failed', files)],
  failuresIn: (output) => captures(output, /^ +\d+\) (?:doc)?test (.+)/gm),
  ranNothing: (output) => /no tests to run|^0 tests/m.test(output),
  format: (_, files, isCheck) => [step('mix', 'format', isCheck && '--check-formatted', files)],
};

export const luau: Stack = {
  name: 'luau',
  manifest: /^(?:\.luaurc|wally\.toml|default\.project\.json|selene\.toml)$/,
  sources: /\.luau?$/,
  facts: (site) => ({
    name: capture(site.text('wally.toml'), /^name *= *"(.+?)"/m),
    traits: site.has('default.project.json') ? ['rojo'] : [],
  }),
  check(site) {
    const code = site.has('src') ? 'src' : '.';
    return [
      site.has('selene.toml')
        ? step('selene', '--display-style=quiet', code)
        : step('luau-analyze', code),
    ];
  },
  test: (site, { filter }) =>
    site
      .expand(['{lune,.lune}/test{,s}.luau'])
      .slice(0, 1)
      .map((file) => step('lune', 'run', file, filter)),
  format: (_, files, isCheck) => [step('stylua', isCheck && '--check', files)],
};

const documentsIn = (site: Site): string[] =>
  site.names.filter(
    (name) => name.endsWith('.tex') && /^\s*\\documentclass/m.test(site.text(name)),
  );

export const latex: Stack = {
  name: 'latex',
  manifest: /^\.?latexmkrc$|\.tex$/,
  isFallback: true,
  isNested: true,
  sources: /\.tex$/,
  facts: (site) => ({ name: documentsIn(site).join(', '), traits: [] }),
  check: (site) =>
    documentsIn(site).map((file) =>
      step(
        'latexmk',
        !site.find(/latexmkrc$/) && '-pdf',
        '-interaction=nonstopmode',
        '-file-line-error',
        file,
      ),
    ),
  test: () => [],
  format: (site, files, isCheck) =>
    site.find(/latexindent\.yaml$|^localSettings\.yaml$/)
      ? [step('latexindent', '-l', '-s', isCheck ? '--check' : '--overwrite', files)]
      : [],
};
