import { buildLog } from '../../shared/build-log.ts';

export const biome = buildLog({
  name: 'biome',
  sign: [' ━━━━━━━━━━'],
  diagnostics: {
    head: /^(?=.*━$)(?: at )?(\S+) (?:lint\/|assist\/|suppressions\/|format |parse |organizeImports )/,
    body: /^ {2}/,
    hasParagraphs: true,
    source: /^ +(?:> +)?(?:\d+ +){0,2}│/,
    needsSource: true,
    warning: /\n {2}[!⚠iℹ] /,
    // A line with two numbers is the unchanged context of a suggested fix.
    tidy: (line) => (/^ +\d+ +\d+ │/.test(line) ? '' : line.replace(/━{2,}/, '━').trimEnd()),
  },
  noise: /^(?:check|lint|ci|format) ━+$/,
});
