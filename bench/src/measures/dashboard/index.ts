import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { launchBrowser, startDashboard } from '../../harness/browser.ts';
import { inSandbox, type Sandbox } from '../../harness/sandbox.ts';
import { type Figure, type Measure, median } from '../measure.ts';
import { modulePath, moduleText } from '../speed/inputs/modules.ts';
import { claudeTranscripts, MB, writeHistory } from '../usage/history.ts';
import { sampleId, writeSession } from './sample.ts';
import { seeded } from './sample-work.ts';

const HISTORY_BYTES = 500 * MB;
const FILES = 5000;
const REQUESTS = 2000;
const ROUNDS = 5;
const PATIENCE_MS = 120_000;

interface Case {
  what: string;
  /** Writes the input, fills the caches that the CLI keeps, and gives the view's address. */
  prepare(sandbox: Sandbox, transcripts?: string): Promise<string>;
  /** Returns once the view can be used. */
  wait(page: Page): Promise<void>;
}

/** Waits until a canvas has something on it. */
async function painted(page: Page, selector: string): Promise<void> {
  const hasInk = `(() => {
    const canvas = document.querySelector('${selector} canvas');
    if (!canvas?.width || !canvas.height) return false;
    const { data } = canvas.getContext('2d').getImageData(0, canvas.height >> 1, canvas.width, canvas.height >> 2);
    return data.some(Boolean);
  })()`;
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await page.evaluate(hasInk))) {
    if (Date.now() > deadline) throw new Error(`Nothing was drawn in ${selector}.`);
    await page.waitForTimeout(15);
  }
}

function writeMadeUpHistory(sandbox: Sandbox): void {
  const random = seeded(11);
  for (let [count, bytes] = [0, 0]; bytes < HISTORY_BYTES; count++) {
    const at = Date.now() - (0.2 + random() * 90) * 86_400_000;
    const session = {
      id: sampleId(count),
      cwd: `/work/p${count % 30}`,
      at,
      random,
      hasTforge: true,
    };
    bytes += writeSession(sandbox, { ...session, requests: 20 + Math.floor(random() * 300) }).bytes;
  }
}

const CASES: Case[] = [
  {
    what: 'overview, 500 MB cached',
    async prepare(sandbox, transcripts) {
      const projects = join(sandbox.home, '.claude', 'projects');
      if (transcripts) writeHistory(projects, claudeTranscripts(transcripts), HISTORY_BYTES);
      else writeMadeUpHistory(sandbox);
      const { daily } = JSON.parse((await sandbox.tforge(['meter', '--all', '--json'])).stdout);
      return `/?until=${daily.at(-1).date}`;
    },
    wait: (page) => painted(page, '.plot'),
  },
  {
    what: 'code graph, 5,000 files indexed',
    async prepare(sandbox) {
      for (let n = 0; n < FILES; n++) sandbox.write(modulePath(n), moduleText(n));
      await sandbox.tforge(['map', 'index'], { timeoutMs: 600_000 });
      return '/code';
    },
    wait: (page) => painted(page, '.force'),
  },
  {
    what: 'session, 2,000 requests',
    async prepare(sandbox) {
      writeSession(sandbox, { id: sampleId(0), requests: REQUESTS, at: Date.now() - 86_400_000 });
      await sandbox.tforge(['meter']);
      return `/sessions/${sampleId(0)}`;
    },
    wait: (page) => painted(page, '.plot'),
  },
];

async function timed(work: () => Promise<void>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** From the address to a usable view: on a server that has just started, and on a reload. */
async function timeView(browser: Browser, sandbox: Sandbox, path: string, { wait }: Case) {
  const { url, origin } = await startDashboard(sandbox);
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });

  try {
    const cold = await timed(() =>
      page.goto(origin + path + new URL(url).hash).then(() => wait(page)),
    );
    return { cold, warm: await timed(() => page.reload().then(() => wait(page))) };
  } finally {
    await page.close();
    await sandbox.tforge(['ui', '--stop']);
  }
}

const dashboard: Measure = async ({ transcripts, rounds = ROUNDS }) => {
  const browser = await launchBrowser();
  const figures: Figure[] = [];
  try {
    for (const one of CASES)
      await inSandbox(async (sandbox) => {
        const path = await one.prepare(sandbox, transcripts);
        const runs: { cold: number; warm: number }[] = [];
        while (runs.length < Number(rounds)) runs.push(await timeView(browser, sandbox, path, one));
        const ms = (kind: 'cold' | 'warm') => median(runs.map((run) => run[kind])).toFixed(0);
        figures.push({
          what: one.what,
          value: `${ms('cold')} ms on a new server, ${ms('warm')} ms on a reload`,
        });
      });
  } finally {
    await browser.close();
  }
  return figures;
};

export const dashboardMeasures: [string, Measure][] = [['dashboard', dashboard]];
