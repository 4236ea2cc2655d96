import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { installPinned } from '../harness/pinned.ts';
import type { Sandbox } from '../harness/sandbox.ts';
import { type Cost, costOf, type Launch } from './timing.ts';

interface Peer extends Pick<Launch, 'env' | 'mayFail'> {
  packages: string[];
  /** The start of its command line. */
  argv(modules: string): string[];
}

const script = (path: string) => (modules: string) => [process.execPath, join(modules, path)];
const onlyEntry = (folder: string): string => join(folder, readdirSync(folder)[0] ?? '');
const AUDITORS = ['knip@5.88.1', 'madge@8.0.0', 'typescript@5.9.3', '@types/node@20'];

const PEERS = {
  ccusage: {
    packages: ['ccusage@20.0.24'],
    // Its native program, without the Node script that starts that.
    argv(modules) {
      const program = onlyEntry(join(onlyEntry(join(modules, '@ccusage')), 'bin'));
      chmodSync(program, 0o755);
      return [program];
    },
  },
  CodeGraph: {
    packages: ['@colbymchenry/codegraph@1.6.1'],
    argv: script('@colbymchenry/codegraph/npm-shim.js'),
    env: { CODEGRAPH_TELEMETRY: '0', CODEGRAPH_NO_DAEMON: '1', DO_NOT_TRACK: '1' },
  },
  knip: {
    packages: AUDITORS,
    argv: script('knip/bin/knip.js'),
    // It runs a project's settings files, and Prisma's insists on this. Nothing connects to it.
    env: { DATABASE_URL: 'postgresql://127.0.0.1/none' },
    mayFail: true,
  },
  madge: { packages: AUDITORS, argv: script('madge/bin/cli.js'), mayFail: true },
} satisfies Record<string, Peer>;

export type PeerName = keyof typeof PEERS;

/** Runs a peer, which is installed on first use. */
export async function peer(
  name: PeerName,
  sandbox: Sandbox,
  args: string[],
  launch: Launch = {},
): Promise<Cost> {
  const { packages, argv, env, mayFail }: Peer = PEERS[name];
  const start = argv(await installPinned(...packages));
  return costOf(sandbox, [...start, ...args], {
    mayFail,
    ...launch,
    env: { ...env, ...launch.env },
  });
}

export const KNIP_DEAD_CODE = '--include files,exports,types --reporter json'.split(' ');
export const MADGE_CYCLES = '--circular --json --extensions ts,tsx,js,jsx'.split(' ');
