import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { type Sandbox, TFORGE } from '../../harness/sandbox.ts';

const PEER = 'ccusage@20.0.24';

/** On Linux, `maxRSS` starts from that of the parent process. */
const PEAK_KIB =
  process.platform === 'linux'
    ? String.raw`/VmHWM:\s*(\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]`
    : 'String(process.resourceUsage().maxRSS)';

export interface Run {
  ms: number;
  stdout: string;
}

export function run({ env }: Sandbox, program: string, args: string[], input?: string): Run {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(program, args, {
    env,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
  return { ms: performance.now() - start, stdout };
}

export const tforge = (sandbox: Sandbox, args: string[], input?: string): Run =>
  run(sandbox, process.execPath, [TFORGE, ...args], input);

/** A run of tforge with its peak memory, all threads included. */
export function measured(sandbox: Sandbox, args: string[]): Run & { megabytes: number } {
  const peak = join(sandbox.root, 'peak');
  const probe = sandbox.write(
    'peak.cjs',
    `const fs = require('fs');
    process.on('exit', () => fs.writeFileSync(${JSON.stringify(peak)}, ${PEAK_KIB}));`,
  );
  const result = run(sandbox, process.execPath, ['-r', probe, TFORGE, ...args]);
  return { ...result, megabytes: Math.round((Number(readFileSync(peak, 'utf8')) * 1024) / 1e6) };
}

/** Installs ccusage. It is run as its native program, without the Node script that starts that. */
export async function installPeer(sandbox: Sandbox): Promise<(args: string[]) => Run> {
  const prefix = join(sandbox.root, 'peer');
  await execa('npm', ['install', '--prefix', prefix, '--ignore-scripts', '--no-audit', PEER]);
  const scope = join(prefix, 'node_modules', '@ccusage');
  const bin = join(scope, readdirSync(scope)[0] ?? '', 'bin');
  const program = join(bin, readdirSync(bin)[0] ?? '');
  chmodSync(program, 0o755);
  return (args) => run(sandbox, program, [...args, '--offline', '--json']);
}

export const projectsOf = ({ home }: Sandbox): string => join(home, '.claude', 'projects');

export const totalTokens = ({ stdout }: Run): number => JSON.parse(stdout).totals.totalTokens;
