import { findServer, linkTo, originOf, type ServerRecord, stopServer } from '@tf/dashboard/control';
import { loadConfigOrOff } from '@tf/engine/config';
import { Command, InvalidArgumentError, Option } from 'commander';
import { jsonOption } from '../options.ts';
import { invocation } from '../ui/invocation.ts';
import { printJson } from '../ui/output.ts';
import { buildId, launch } from './launch.ts';

interface Options {
  port?: number;
  open: boolean;
  stop?: boolean;
  unlessRunning?: boolean;
  json?: boolean;
}

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a number up to 65535, or 0 for any free port.');
}

async function stop({ json }: Options): Promise<void> {
  const stopped = await stopServer();
  if (json) printJson({ stopped });
  else console.log(stopped ? 'The dashboard has stopped.' : 'The dashboard is not running.');
}

/** One server serves all projects. One of another build, or on another port, makes way. */
async function serverFor(port: number | undefined, cwd: string): Promise<ServerRecord> {
  const build = buildId();
  const running = await findServer();
  const isOnPort = !port || port === running?.port || port === running?.firstPort;
  if (running?.build === build && isOnPort) return running;
  await stopServer();
  const { dashboard } = loadConfigOrOff(cwd).config;
  return launch({ port: port ?? dashboard.port, idleHours: dashboard.idleHours, build, cwd });
}

async function start({ port, open, json, unlessRunning }: Options): Promise<void> {
  if (unlessRunning && (await findServer())) return;
  const cwd = process.cwd();
  const server = await serverFor(port, cwd);
  const url = await linkTo(server, cwd);
  if (json) printJson({ url, origin: originOf(server.port), port: server.port, pid: server.pid });
  else {
    if (port && server.port !== port) console.log(`Port ${port} is taken.`);
    console.log(`The dashboard is at ${url}`);
    console.log(`The link works once. \`${invocation()} ui --stop\` stops the server.`);
  }
  if (open && !json) await (await import('./browser.ts')).openBrowser(await linkTo(server, cwd));
}

export const uiCommand = () =>
  new Command('ui')
    .description('open the dashboard in a browser')
    .option('--port <n>', 'the first port to try (default: 7878)', parsePort)
    .option('--no-open', 'only print the link')
    .addOption(new Option('--stop', 'stop the server').conflicts('port'))
    // For `dashboard.autoStart`, which must not open a tab for every session.
    .addOption(new Option('--unless-running').hideHelp())
    .addOption(jsonOption())
    .action((options: Options) => (options.stop ? stop(options) : start(options)));
