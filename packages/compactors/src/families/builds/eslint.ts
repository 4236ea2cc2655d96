import { buildLog } from '../../shared/build-log.ts';

/** The stylish format: a file's name, and then its rows, padded into columns. */
export const eslint = buildLog({
  name: 'eslint',
  sign: /\d:\d+ +(?:error|warning) {2}/,
  diagnostics: {
    head: /^ +(\d+:\d+) +(?:error|warning) {2}/,
    warning: /^warning/,
    tidy: (line) => line.replace(/ {3,}/g, '  '),
  },
});
