import { redact } from '@tf/store/redact';
import { outputOf, run, verdictOf } from '../running/run.ts';

export interface Listener {
  address: string;
  port: number;
  /** Absent for another user's process. */
  pid?: number;
  command?: string;
}

const listenerAt = (place: string, pid?: string): Listener => ({
  address: place.slice(0, place.lastIndexOf(':')),
  port: Number(place.slice(place.lastIndexOf(':') + 1)),
  pid: pid ? Number(pid) : undefined,
});

const fromSs = (output: string): Listener[] =>
  [...output.matchAll(/^LISTEN +\d+ +\d+ +(\S+) +\S+(?:.*?pid=(\d+))?/gm)].map(
    ([, place = '', pid]) => listenerAt(place, pid),
  );

export const fromLsof = (output: string): Listener[] =>
  output
    .split(/^p/m)
    .flatMap((block) =>
      [...block.matchAll(/^n(\S+)/gm)].map(([, place = '']) =>
        listenerAt(place, /^\d+/.exec(block)?.[0]),
      ),
    );

/** The state's name is in the system's language, but only a listener has no remote port. */
export const fromNetstat = (output: string): Listener[] =>
  [...output.matchAll(/^ *TCP +(\S+) +\S+:0 +.+? (\d+)\s*$/gm)].map(([, place = '', pid]) =>
    listenerAt(place, pid),
  );

const LSOF = { command: ['lsof', '-nP', '-w', '-iTCP', '-sTCP:LISTEN', '-Fpn'], parse: fromLsof };
const LISTERS: Partial<Record<NodeJS.Platform, typeof LSOF>> = {
  linux: { command: ['ss', '-ltnp'], parse: fromSs },
  win32: { command: ['netstat', '-ano'], parse: fromNetstat },
};

async function commandsOf(pids: number[], cwd: string): Promise<Map<number, string>> {
  const isWindows = process.platform === 'win32';
  const output = await outputOf(
    isWindows ? ['tasklist', '/fo', 'csv', '/nh'] : ['ps', '-Aww', '-o', 'pid=,args='],
    { cwd },
  );
  const rows = output.matchAll(
    isWindows ? /^"(?<command>.+?)","(?<pid>\d+)"/gm : /^ *(?<pid>\d+) +(?<command>.+)/gm,
  );
  const wanted = [...rows].filter(({ groups }) => pids.includes(Number(groups?.pid)));
  return new Map(wanted.map(({ groups }) => [Number(groups?.pid), redact(groups?.command ?? '')]));
}

/** What listens for TCP on this machine, on one port or on any. */
export async function listeners(cwd: string, port?: number): Promise<Listener[]> {
  const { command, parse } = LISTERS[process.platform] ?? LSOF;
  const ran = await run(command, { cwd });
  // lsof fails, and says nothing, when it finds nothing.
  if (ran.status !== 'passed' && !(ran.exitCode === 1 && ran.output === ''))
    throw new Error(`${verdictOf(ran)}\n${ran.output}`.trim());
  const found = parse(ran.output).filter((one) => port === undefined || one.port === port);
  const pids = found.flatMap(({ pid }) => pid ?? []);
  const commands = pids.length > 0 ? await commandsOf(pids, cwd) : undefined;
  return found
    .map((one) => ({ ...one, command: one.pid ? commands?.get(one.pid) : undefined }))
    .sort((a, b) => a.port - b.port);
}
