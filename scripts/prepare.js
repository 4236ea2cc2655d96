// npm runs this to build a git dependency. It may import nothing that has to be installed.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
const installer = process.env.npm_execpath;

function pnpm(...args) {
  const argv = [installer, 'exec', '--yes', '--', packageManager, ...args];
  execFileSync(process.execPath, argv, { stdio: 'inherit' });
}

// pnpm runs it too, after each install, the one below included.
if (basename(installer) === 'npm-cli.js') {
  // A build needs neither the agents that the tests run nor a compiled SQLite.
  const light = ['--ignore-scripts', '--filter=!@tf/bench'];
  pnpm('install', '--frozen-lockfile', '--config.confirmModulesPurge=false', ...light);
  // The command is bundled from the libraries' sources, so they need no build.
  pnpm('--filter=@tf/claude-code', '--filter=tforge', 'run', 'build');
}
