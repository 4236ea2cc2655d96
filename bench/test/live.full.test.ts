import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { TASKS } from '../live/tasks/index.ts';
import { bash, blocksIn, inSandbox, textOf, writeCall } from '../src/index.ts';

const MAIN = fileURLToPath(new URL('../live/main.ts', import.meta.url));
const TSX = fileURLToPath(new URL('../../node_modules/.bin/tsx', import.meta.url));

test(
  'the runner pairs every task, grades it by hidden tests, and goes on after an API error',
  { timeout: 600_000 },
  () =>
    inSandbox(async (sandbox) => {
      let isDown = false;
      const hasFullPrefix = [];
      const model = await sandbox.serve({
        fail: () => (isDown ? { status: 400, message: 'No.' } : undefined),
        otherwise(body) {
          if (blocksIn(body, 'tool_result').length > 0) return 'done';
          const sent = JSON.stringify(body);
          const task = TASKS.find(({ prompt }) =>
            sent.includes(JSON.stringify(prompt).slice(1, -1)),
          );
          hasFullPrefix.push(
            body.tools.some(({ name, defer_loading }) => name === 'Workflow' && !defer_loading),
          );
          const files = task.name === 'new-tool' ? {} : task.solution;
          return [
            bash('ls -a'),
            ...Object.entries(files).map((file) => writeCall['claude-code'](...file)),
          ];
        },
      });
      const live = (...args) =>
        sandbox.run(TSX, [MAIN, '--rounds', '1', ...args], { timeoutMs: 500_000 });

      expect((await live()).stderr).toContain('12 sessions on sonnet, for up to $24');
      expect(model.requests).toEqual([]);
      await live('--yes', TASKS[0].name);
      isDown = true;
      expect((await live('--yes')).stderr).toContain('The API failed');
      isDown = false;
      const { stdout } = await live('--yes');

      expect(stdout).toMatch(
        /^6 pairs over 6 tasks.*\nplain +solved 5; per solved task \$[\d.]+ \(\$[\d.]+ to \$[\d.]+\)\ntforge +solved 5/,
      );
      const trials = readFileSync(join(sandbox.project, 'live-trials.jsonl'), 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      expect(trials.map(({ arm }) => arm).slice(0, 4)).toEqual([
        'plain',
        'tforge',
        'tforge',
        'plain',
      ]);
      expect([trials.length, new Set(trials.map(({ commit }) => commit)).size]).toEqual([12, 6]);
      // Only an installed tforge slims the first request.
      expect(hasFullPrefix).toEqual(trials.map(({ arm }) => arm === 'plain'));
      expect(
        model
          .sent()
          .flatMap((body) => blocksIn(body, 'tool_result'))
          .map(({ content }) => textOf(content))
          .join(),
      ).not.toContain('hidden');
    }),
);
