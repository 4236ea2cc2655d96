import { readFileSync, writeFileSync } from 'node:fs';
import { execa } from 'execa';

// Changesets knows only package.json files, and Claude Code updates a plugin by its own version.
const { version } = JSON.parse(readFileSync('apps/cli/package.json', 'utf8'));
const { stdout } = await execa('git', ['ls-files', '*/.claude-plugin/plugin.json']);

for (const manifest of stdout.split('\n')) {
  const text = readFileSync(manifest, 'utf8');
  writeFileSync(manifest, text.replace(/(?<="version": ")[^"]*/, version));
}
