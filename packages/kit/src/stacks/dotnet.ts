import type { Site } from './site.ts';
import { capture, captures, type Stack, stemOf, step, trait } from './stack.ts';

/** With both a solution and a project in a folder, dotnet will not choose. */
export const targetOf = (site: Site): string | undefined =>
  site.find(/\.slnx?$/) ?? site.find(/\.[cf]sproj$/);

export const dotnet: Stack = {
  name: 'dotnet',
  manifest: /\.(?:slnx?|[cf]sproj)$/,
  sources: /\.(?:cs|fs|razor)$/,
  facts(site) {
    const project = site.text(site.find(/\.[cf]sproj$/));
    return {
      name: stemOf(targetOf(site) ?? ''),
      traits: trait('for', capture(project, /<TargetFrameworks?>(.+?)</)),
      scripts: /<OutputType>Exe|Sdk\.Web/.test(project) ? { 'dotnet run': '' } : undefined,
    };
  },
  check: (site) => [step('dotnet', 'build', targetOf(site), '--nologo', '-v:q', '-clp:NoSummary')],
  test(site, { filter, files, failures }) {
    const names = filter ? [filter] : (failures ?? files?.map(stemOf));
    const chosen = names?.map((name) => `FullyQualifiedName~${name}`).join('|');
    const { command } = step(
      'dotnet',
      'test',
      targetOf(site),
      '--nologo',
      chosen && ['--filter', chosen],
    );
    // Its totals are read below.
    return [{ command, env: { DOTNET_CLI_UI_LANGUAGE: 'en' } }];
  },
  failuresIn: (output) => captures(output, /^ +Failed ([\w.+]+)(?:\(.*\))? \[/gm),
  ranNothing: (output) => !/(?:Passed|succeeded): *[1-9]/.test(output),
  format: (site, files, isCheck) => [
    step(
      'dotnet',
      'format',
      'whitespace',
      targetOf(site),
      isCheck && '--verify-no-changes',
      '--include',
      files,
    ),
  ],
};
