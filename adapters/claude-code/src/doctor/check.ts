import { dirname, join } from 'node:path';
import { type Check, type Config, readLedger } from '@tf/engine';
import { compareCopy } from '@tf/installer';
import { type JsonObject, readText } from '@tf/store';
import { execa } from 'execa';
import { installFolder, PLUGIN_ID, RUNTIME } from '../install/plans.ts';
import { localSettingsFile, readSettings, settingAt, userSettingsFile } from '../settings.ts';
import { TESTED_VERSION } from '../versions.ts';
import { type Client, inspectClient, RECENT_DAYS } from './client.ts';
import { clientInstall } from './client-install.ts';
import { checkFeatures } from './features.ts';
import { checkMod } from './mod.ts';
import { findRivals } from './rivals.ts';
import { checkSqlite } from './sqlite.ts';

const REINSTALL = 'Run `tforge init`';

function checkClient({ version }: Client): Check {
  const name = 'client';
  if (!version)
    return { name, status: 'warn', detail: '`claude` is not on PATH, so its version is unknown' };
  const remark = version === TESTED_VERSION ? '' : ` (tforge is tested with ${TESTED_VERSION})`;
  return { name, status: 'ok', detail: `Claude Code ${version}${remark}` };
}

function checkSettingsFile(file: string): Check[] {
  try {
    JSON.parse(readText(file)?.trim() || '{}');
    return [];
  } catch {
    const detail = `${file} is not plain JSON, and Claude Code ignores a file with comments or errors`;
    return [{ name: 'settings', status: 'fail', detail }];
  }
}

function checkInstall(settings: readonly JsonObject[], assets: string, byClient?: string): Check {
  const result = (status: Check['status'], detail: string): Check => ({
    name: 'plugin',
    status,
    detail,
  });
  if (settingAt(settings, 'enabledPlugins', PLUGIN_ID) !== true) {
    return result('fail', `not enabled in Claude Code. ${REINSTALL}`);
  }
  if (settingAt(settings, 'disableAllHooks') === true) {
    return result('fail', '"disableAllHooks" is set in your Claude Code settings');
  }
  if (byClient) return result('ok', `installed by Claude Code in ${dirname(byClient)}`);
  const { missing, isCurrent } = compareCopy(assets, installFolder());
  if (missing) return result('fail', `${missing} is missing. ${REINSTALL}`);
  return isCurrent
    ? result('ok', `installed in ${installFolder()}`)
    : result('warn', `the installed copy is another build. ${REINSTALL}`);
}

/** Starts the engine as the mod does, and asks it something that touches no session. */
async function checkEngine(runtime: string): Promise<Check> {
  const bridge = join(runtime, 'bridge.cjs');
  const input = `${JSON.stringify({ id: 1, method: 'notice', params: {} })}\n`;
  const run = await execa('node', [bridge], { input, reject: false, timeout: 5000 });
  if (!run.failed && run.stdout === '{"id":1}')
    return { name: 'engine', status: 'ok', detail: 'answers' };
  const cause =
    run.code === 'ENOENT'
      ? '`node` is not on PATH'
      : `it ${run.timedOut ? 'hangs' : 'fails'}. ${REINSTALL}`;
  return { name: 'engine', status: 'fail', detail: `does not answer: ${cause}` };
}

function checkSessions({ lastStart }: Client): Check[] {
  const name = 'sessions';
  const troubles = readLedger(RECENT_DAYS).flatMap((line) => {
    if (line.type === 'rejected') return ['the API refused a prune, and the session was restored'];
    return line.type === 'fault' ? [`${line.during} failed (${line.cause})`] : [];
  });
  const seen = lastStart
    ? `last ran ${new Date(lastStart).toLocaleString()}`
    : 'none yet: start `claude`';
  return [
    { name, status: 'ok', detail: seen },
    ...[...new Set(troubles)].map((trouble): Check => {
      const times = troubles.filter((other) => other === trouble).length;
      return { name, status: 'warn', detail: `${trouble}: ${times} recently` };
    }),
  ];
}

function checkRivals(settings: readonly JsonObject[], cwd: string, config: Config): Check[] {
  const rivals = config.compaction.enabled ? findRivals(settings, cwd).join(', ') : '';
  if (!rivals) return [];
  const question = `Leave shell output to ${rivals}? Prune and lean stay on.`;
  const remedy = { question, key: 'compaction.enabled', value: false };
  return [
    { name: 'other tools', status: 'warn', detail: `${rivals} also rewrites shell output`, remedy },
  ];
}

export async function check(cwd: string, config: Config, assets: string): Promise<Check[]> {
  const settings = readSettings(cwd);
  const client = await inspectClient();
  const byClient = clientInstall();
  const runtime = byClient ?? join(installFolder(), RUNTIME);
  const install = checkInstall(settings, assets, byClient);
  const basics = [
    checkClient(client),
    ...[userSettingsFile(), localSettingsFile(cwd)].flatMap(checkSettingsFile),
    install,
    ...(install.status === 'fail'
      ? []
      : [await checkEngine(runtime), ...(await checkMod(client, runtime))]),
  ];
  const isWorking = basics.every(({ status }) => status !== 'fail');
  return [
    ...basics,
    ...(isWorking
      ? [
          ...checkFeatures(client, config, settings, cwd),
          await checkSqlite(runtime),
          ...checkSessions(client),
        ]
      : []),
    ...checkRivals(settings, cwd, config),
  ];
}
