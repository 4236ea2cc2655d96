import { homedir } from 'node:os';
import type { Check } from '@tf/engine';
import { execa } from 'execa';
import isNewer from 'semver/functions/gt.js';
import validVersion from 'semver/functions/valid.js';
import manifest from '../package.json' with { type: 'json' };

const { name, version } = manifest;
const TIMEOUT_MS = 15_000;

/**
 * npm does the asking, so the user's registry, proxy and login apply. It runs in the home folder
 * and as for a global install, since a project's files must not choose where the request goes.
 */
export async function checkUpdates(): Promise<Check> {
  const result = (status: Check['status'], detail: string) => ({ name: 'updates', status, detail });
  const flags = ['--global', '--prefer-online', '--fetch-retries=0', '--no-update-notifier'];
  const run = await execa('npm', ['view', `${name}@latest`, 'version', '--json', ...flags], {
    cwd: homedir(),
    reject: false,
    timeout: TIMEOUT_MS,
  });
  const unknown = (cause: string) =>
    result('warn', `could not check for a newer version: ${cause}`);
  if (run.code === 'ENOENT') return unknown('`npm` is not on PATH');
  if (run.timedOut) return unknown(`npm's registry gave no answer in ${TIMEOUT_MS / 1000} s`);
  if (run.failed) {
    const code = /^npm (?:error|ERR!) code (\S+)/m.exec(run.stderr)?.[1] ?? 'an error';
    return unknown(`npm ended with ${code}. \`npm view ${name}\` says more`);
  }
  const latest = validVersion(/"(.*)"/.exec(run.stdout)?.[1]);
  if (!latest) return unknown(`npm's registry names no latest version of ${name}`);
  const upgrade = `Run \`npm install --global ${name}\`, then \`tforge init\``;
  return isNewer(latest, version)
    ? result('warn', `${latest} is out, and this is ${version}. ${upgrade}`)
    : result('ok', `nothing is newer than ${version}`);
}
