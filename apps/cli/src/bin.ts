#!/usr/bin/env node
import { join } from 'node:path';
import { HOOKS } from './hooks.ts';

const RUNTIME = 'claude-code/tforge/runtime';

// A hook runs on every tool call, and the status line as often, so they skip the rest of the CLI.
const [command, agent = '', ...rest] = process.argv.slice(2);
const hook = command === 'hook' && rest.length === 0 ? HOOKS.get(agent) : undefined;
const program = command === 'statusline' && !agent ? 'statusline' : 'cli';

require(join(__dirname, hook ?? `${RUNTIME}/${program}.cjs`));
