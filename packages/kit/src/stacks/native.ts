import { escapeRegExp } from '@tf/text';
import type { Site } from './site.ts';
import { capture, captures, type Stack, stemOf, step } from './stack.ts';

const C_SOURCES = /\.(?:[ch](?:pp|xx)?|cc|hh)$/;

/** Without a style of the project's own, it would impose another. */
const clangFormat: Stack['format'] = (site, files, isCheck) =>
  site.nearest('.clang-format', '_clang-format')
    ? [step('clang-format', isCheck ? ['--dry-run', '--Werror'] : '-i', files)]
    : [];

/** The folder that is already set up for building, which is known by a file in it. */
const buildFolder = (site: Site, mark: string): string | undefined =>
  ['build', ...site.names].find((name) => site.has(`${name}/${mark}`));

const cmakeFolder = (site: Site): string => buildFolder(site, 'CMakeCache.txt') ?? 'build';

const cmakeBuild = (site: Site) =>
  [
    ...(buildFolder(site, 'CMakeCache.txt') ? [] : [step('cmake', '-S', '.', '-B', 'build')]),
    step('cmake', '--build', cmakeFolder(site)),
  ].map((one) => ({ ...one, isPreparation: true }));

export const cmake: Stack = {
  name: 'cmake',
  manifest: /^CMakeLists\.txt$/,
  sources: C_SOURCES,
  isNested: true,
  facts: (site) => ({
    name: capture(site.text('CMakeLists.txt'), /^project *\(\s*([\w-]+)/im),
    traits: [],
  }),
  check: cmakeBuild,
  test: (site, { filter, failures }) => [
    ...cmakeBuild(site),
    step(
      'ctest',
      '--test-dir',
      cmakeFolder(site),
      '--output-on-failure',
      failures && '--rerun-failed',
      filter && ['-R', filter],
    ),
  ],
  failuresIn: (output) => captures(output, /^\s+\d+ - (.+) \(\w[^)]*\)/gm),
  ranNothing: (output) => /No tests were found|No test configuration/.test(output),
  format: clangFormat,
};

const mesonFolder = (site: Site): string => buildFolder(site, 'meson-info') ?? 'build';

const mesonSetup = (site: Site) =>
  buildFolder(site, 'meson-info')
    ? []
    : [{ ...step('meson', 'setup', 'build'), isPreparation: true }];

export const meson: Stack = {
  name: 'meson',
  manifest: /^meson\.build$/,
  sources: C_SOURCES,
  isNested: true,
  facts: (site) => ({ name: capture(site.text('meson.build'), /project\(\s*'(.+?)'/), traits: [] }),
  check: (site) => [...mesonSetup(site), step('meson', 'compile', '-C', mesonFolder(site))],
  test: (site, { filter }) => [
    ...mesonSetup(site),
    step('meson', 'test', '-C', mesonFolder(site), '--print-errorlogs', filter && `*${filter}*`),
  ],
  ranNothing: (output) => /No (?:suitable )?tests defined/.test(output),
  format: clangFormat,
};

const MAKEFILE = /^(?:GNUm|[Mm])akefile$/;

export const makeTargets = (site: Site): string[] =>
  captures(site.text(site.find(MAKEFILE)), /^([a-zA-Z][\w-]*) *:(?![:=])/gm);

export const make: Stack = {
  name: 'make',
  manifest: MAKEFILE,
  isFallback: true,
  sources: C_SOURCES,
  facts: () => ({ traits: [] }),
  check: () => [step('make')],
  test: (site) =>
    ['test', 'check', 'tests']
      .filter((name) => makeTargets(site).includes(name))
      .slice(0, 1)
      .map((name) => step('make', name)),
  ranNothing: (output) =>
    /^make: (?:Nothing to be done for .+|.+ is up to date)\.$/.test(output.trim()),
  format: clangFormat,
};

export const swift: Stack = {
  name: 'swift',
  manifest: /^Package\.swift$/,
  sources: /\.swift$/,
  facts: (site) => ({ name: capture(site.text('Package.swift'), /name: *"(.+?)"/), traits: [] }),
  check: (_, isFast) => [step('swift', 'build', !isFast && '--build-tests')],
  test(_, { filter, files }) {
    const names = filter ?? files?.map((file) => escapeRegExp(stemOf(file))).join('|');
    return [step('swift', 'test', names && ['--filter', names])];
  },
  ranNothing: (output) => !/Executed [1-9]|with [1-9]\d* tests?/.test(output),
  format: (site, files, isCheck) => [
    site.nearest('.swiftformat')
      ? step('swiftformat', isCheck && '--lint', files)
      : step('swift', 'format', isCheck ? ['lint', '--strict'] : '--in-place', files),
  ],
};

export const zig: Stack = {
  name: 'zig',
  manifest: /^build\.zig$/,
  sources: /\.zig$/,
  facts: (site) => ({
    traits: [],
    scripts: Object.fromEntries(
      captures(site.text('build.zig'), /\.step\("(.+?)"/g).map((name) => [`zig build ${name}`, '']),
    ),
  }),
  check: () => [step('zig', 'build')],
  test: () => [step('zig', 'build', 'test', '--summary', 'all')],
  format: (_, files, isCheck) => [step('zig', 'fmt', isCheck && '--check', files)],
};
