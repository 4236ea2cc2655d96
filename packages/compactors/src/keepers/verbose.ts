import type { Compactor } from '../types.ts';

/** Flags that ask a tool to say more, to show what tests print, or to list something. */
const ASKS_FOR_MORE =
  /^(?:-[qsx]{0,3}v{1,4}[qsx]{0,3}|-r[a-zA-Z]{0,5}[AP]|--(?:verbose(?:=true)?|debug|(?:reporters?|loglevel)=(?:verbose|tree)|capture=no|no-?capture|show-output|full-trace|collect-only|co|list[\w-]{0,20}|explainFiles|traceResolution|showConfig))$/;

export const verbose: Compactor = {
  name: 'verbose',
  select({ lines, segments }, selection) {
    const asked = segments.some(({ program, args }) =>
      args.some(
        (arg, at) =>
          ASKS_FOR_MORE.test(arg) ||
          ASKS_FOR_MORE.test(`${arg}=${args[at + 1]}`) ||
          // To most other programs, `-s` means silent.
          (program.startsWith('pytest') && /^-[qx]{0,2}s[qx]{0,2}$/.test(arg)),
      ),
    );
    if (asked) selection.protect(0, lines.length - 1);
  },
};
