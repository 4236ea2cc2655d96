import { buildLog } from '../../shared/build-log.ts';

/** `go build` and `go vet`. */
export const go = buildLog({
  name: 'go',
  sign: /\.go:\d+:\d+: |go: downloading /,
  diagnostics: {
    head: /^(?:vet: )?((?:[A-Z]:)?[^\s:]+\.go:\d+:\d+): /,
    lead: /^# \S+(?: \[\S+\])?$/,
    body: /^\t/,
    warning: /^: warning: /,
  },
  step: /^go: downloading \S+ v\d/,
});
