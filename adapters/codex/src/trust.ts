import type { Check } from '@tf/engine';
import { checked } from '@tf/host';
import { execa } from 'execa';

export interface ListedHook {
  key: string;
  command?: string;
  enabled: boolean;
  trustStatus: string;
  currentHash: string;
}

/** Asks Codex itself which hooks it would run in a folder. Undefined if it cannot be asked. */
export async function listHooks(cwd: string): Promise<ListedHook[] | undefined> {
  const server = execa('codex', ['app-server'], {
    cwd,
    reject: false,
    stderr: 'ignore',
    timeout: 20_000,
  });
  const send = (message: object) => server.stdin.write(`${JSON.stringify(message)}\n`);
  let hooks: ListedHook[] | undefined;
  send({ id: 1, method: 'initialize', params: { clientInfo: { name: 'tforge', version: '1' } } });
  for await (const line of server) {
    const { id, result } = line.startsWith('{') ? JSON.parse(line) : { id: 0, result: undefined };
    if (id === 1) {
      send({ method: 'initialized' });
      send({ id: 2, method: 'hooks/list', params: { cwds: [cwd] } });
    } else if (id === 2) {
      hooks = result?.data?.[0]?.hooks;
      server.stdin.end();
    }
  }
  return hooks;
}

const HOW = 'Start `codex`, and trust them under "Hooks need review" or in /hooks';

/** Codex skips a hook that the user has not trusted, and in `codex exec` says nothing of it. */
export function checkTrust(listed: ListedHook[] | undefined, command: string): Check {
  if (!listed) {
    const why = '`codex` could not be asked whether the hooks are trusted';
    return checked('trust', 'warn', `${why}, and it runs none until they are. ${HOW}`);
  }
  const ours = listed.filter((hook) => hook.command === command);
  if (ours.length === 0) {
    const causes = 'Is the `hooks` feature off, or the project not trusted?';
    return checked('trust', 'fail', `Codex does not load tforge's hooks. ${causes}`);
  }
  const waiting = ours.filter(({ trustStatus }) => !['trusted', 'managed'].includes(trustStatus));
  if (waiting.length > 0)
    return checked(
      'trust',
      'fail',
      `Codex skips ${waiting.length} untrusted hooks of tforge's. ${HOW}`,
    );
  return ours.every(({ enabled }) => enabled)
    ? checked('trust', 'ok', 'Codex trusts the hooks')
    : checked('trust', 'fail', "some of tforge's hooks are switched off in Codex's /hooks");
}
