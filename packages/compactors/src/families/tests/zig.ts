import { testReport } from '../../shared/test-report.ts';

export const zig = testReport({
  name: 'zig',
  sign: ['...OK', ' skipped; '],
  verdict: /^All \d+ tests passed\.$|^\d+ passed; \d+ skipped; \d+ failed\.$/,
  failure:
    /^(?:\d+\/\d+ .*\.\.\.)?FAIL \(|^\d+ passed; \d+ skipped; [1-9]|^\d+ (?:tests leaked|errors were)/,
  passed: /^\d+\/\d+ .*\.\.\.(?:OK|SKIP)$/,
  frames: [
    {
      location: /^\S+\.zig:\d+:\d+: 0x[\da-f]+ in /,
      library: /[\\/]lib[\\/](?:zig[\\/])?(?:std|compiler)[\\/]/,
      hasSource: true,
    },
  ],
});
