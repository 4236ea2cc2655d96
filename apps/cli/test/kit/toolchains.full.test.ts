import { readFileSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pathOf, repository } from './support.ts';
import { TOOLCHAINS } from './toolchains.ts';

/** The toolchains need their own settings and caches, which the sandbox's HOME does not have. */
const inherited = Object.entries(process.env).filter(([name]) =>
  /^(?:PATH|LD_LIBRARY_PATH|JAVA_HOME|MAVEN_|GRADLE_|DOTNET_|NUGET_|GO)/.test(name),
);
const options = {
  env: {
    RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup'),
    LANG: 'C.UTF-8',
    ...Object.fromEntries(inherited),
  },
  timeoutMs: 300_000,
};

describe.each(Object.entries(TOOLCHAINS))(
  '%s',
  (_, { needs, files, source, links = {}, ...expected }) => {
    test.skipIf(!needs.every(pathOf))(
      'check, test, fmt and deps',
      { timeout: 900_000 },
      async () => {
        const sandbox = await repository({
          '.gitignore':
            'target\nbuild\n_build\nobj\nbin\nnode_modules\n.*cache\n.gradle\n*.lock\n__pycache__\n',
          ...files,
        });
        for (const [name, target] of Object.entries(links))
          symlinkSync(target, join(sandbox.project, name));
        const expectOf = async (args, exitCode, pattern) => {
          const { text, exitCode: actual } = await sandbox.kit(args, options);
          expect.soft(text, args.join(' ')).toMatch(pattern);
          expect.soft(actual, `${args.join(' ')}: ${text}`).toBe(exitCode);
          return text;
        };
        const change = (from, to) => sandbox.write(source, files[source].replace(from, to));

        await expectOf(['check'], 0, /^passed: /);
        change('a + b', 'a + + * b');
        await expectOf(
          ['check', '--fast'],
          1,
          new RegExp(`^FAILED[\\s\\S]*${source.split('/').at(-1)}`),
        );
        if (expected.tests === false) {
          change('', '');
          await expectOf(['test'], 1, /^NO TEST RAN/);
        } else {
          change('a + b', 'a - b');
          await expectOf(['test', '--changed'], 1, /FAILED[\s\S]*adds/i);
          change('', '');
          await expectOf(['test', '--failed'], 0, expected.rerun);
          await expectOf(
            ['test', 'absent'],
            ...(expected.unmatched ?? [1, /^(?:NO TEST RAN|FAILED)/]),
          );
        }
        if (expected.formats) {
          change('a + b', 'a  +    b');
          await expectOf(['fmt', '--check'], 1, /FAILED/);
          await expectOf(['fmt'], 0, `1 of 1 file reformatted: ${source}`);
          expect(readFileSync(join(sandbox.project, source), 'utf8')).toContain('a + b');
        }
        for (const [query, pattern] of Object.entries(expected.deps ?? {}))
          await expectOf(['deps', ...query.split(' ')], 0, pattern);
      },
    );
  },
);
