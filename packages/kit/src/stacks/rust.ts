import type { Site } from './site.ts';
import { capture, captures, type Stack, stemOf, step, trait } from './stack.ts';

const isWorkspace = (site: Site): boolean => /^\[workspace\]/m.test(site.text('Cargo.toml'));

const editionOf = (site: Site): string | undefined =>
  site.lineage.map((one) => capture(one.text('Cargo.toml'), /^edition *= *"(\d+)"/m)).find(Boolean);

export const rust: Stack = {
  name: 'rust',
  manifest: /^Cargo\.toml$/,
  sources: /\.rs$/,
  facts(site) {
    const manifest = site.text('Cargo.toml');
    return {
      name: capture(manifest, /^\[package\][^[]*?^name *= *"(.+?)"/m),
      traits: [...trait('edition', editionOf(site)), ...(isWorkspace(site) ? ['workspace'] : [])],
      scripts: site.has('src/main.rs') ? { 'cargo run': '' } : undefined,
    };
  },
  check(site, isFast) {
    const wantsClippy =
      site.nearest('clippy.toml', '.clippy.toml') ??
      site.lineage.some((one) => one.text('Cargo.toml').includes('lints.clippy'));
    const action = wantsClippy && !isFast ? 'clippy' : 'check';
    const scope = [
      ...(isWorkspace(site) ? ['--workspace'] : []),
      ...(isFast ? [] : ['--all-targets']),
    ];
    return [step('cargo', action, scope, '--message-format=short')];
  },
  test(site, { filter, files, failures }) {
    const isIntegration = files?.every((file) => /^tests\/[^/]+\.rs$/.test(file));
    const targets = isIntegration ? files?.flatMap((file) => ['--test', stemOf(file)]) : undefined;
    const names = failures ? ['--', '--exact', ...failures] : filter && ['--', filter];
    return [
      step('cargo', 'test', isWorkspace(site) && '--workspace', '--no-fail-fast', targets, names),
    ];
  },
  // A doc test's name has spaces, and cannot be selected.
  failuresIn: (output) =>
    /^test \S+ - .* FAILED$/m.test(output)
      ? []
      : captures(output, /^test (\S+) .*\.\.\. FAILED$/gm),
  ranNothing: (output) => !/\b[1-9]\d* passed/.test(output),
  // By default it also rewrites each module that a file declares.
  format: (site, files, isCheck) => [
    step(
      'rustfmt',
      '--edition',
      editionOf(site) ?? '2015',
      '--config=skip_children=true',
      isCheck && '--check',
      files,
    ),
  ],
};
