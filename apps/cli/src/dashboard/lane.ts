// The program of each of the server's threads: the dashboard's queries, on the CLI's adapters.
import { join } from 'node:path';
import { answerQuestions } from '@tf/dashboard/worker';
import manifest from '../../package.json' with { type: 'json' };

answerQuestions({
  usage: { release: manifest.version, helper: join(__dirname, 'scan-helper.cjs') },
  kitHost: async () => (await import('../code/host.ts')).cliHost,
  skills: async () => (await import('@tf/claude-code')).BUILT_IN_SKILLS,
  health: async (cwd) => (await import('./health.ts')).health(cwd),
  installation: async (cwd) => (await import('./health.ts')).installation(cwd),
  hosts: async () => (await import('../replay-files.ts')).profileOf,
  hostsWithout: async () => (await import('../usage/report.ts')).hostsWithout(),
});
