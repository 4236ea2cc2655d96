import { buildLog } from '../../shared/build-log.ts';

/** The place is `a.ts(3,9):`, or `a.ts:3:9 -` with `--pretty`. */
export const tsc = buildLog({
  name: 'tsc',
  sign: ['error TS'],
  diagnostics: {
    head: /^(\S.*?(?:\(\d+,\d+\)(?=:)|:\d+:\d+(?= -)))(?::| -) error TS\d/,
    body: /^ {2}/,
    hasParagraphs: true,
    warning: /^: warning /,
  },
});
