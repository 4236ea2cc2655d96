#!/usr/bin/env node
import { join } from 'node:path';
import { HOOKS } from './hooks.ts';

// A hook runs on every tool call, so it skips the rest of the CLI.
const [command, agent = '', ...rest] = process.argv.slice(2);
const hook = command === 'hook' && rest.length === 0 ? HOOKS.get(agent) : undefined;

require(join(__dirname, hook ?? 'claude-code/tforge/runtime/cli.cjs'));
