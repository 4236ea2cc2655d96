import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { AxeResults } from 'axe-core';
import type { Browser, Page } from 'playwright-core';
import type { Sandbox } from './sandbox.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome'];

/** The one that `CHROMIUM` names, or the first on the PATH. */
function chromiumPath(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM || onPath.find((file) => existsSync(file));
  if (!path) throw new Error('No Chromium is on the PATH. Install one, or name it in CHROMIUM.');
  return path;
}

export async function launchBrowser(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  const args = ['--disable-gpu', '--disable-quic'];
  return chromium.launch({ executablePath: chromiumPath(), args });
}

export interface Dashboard {
  /** Lets one browser in. */
  url: string;
  origin: string;
  port: number;
  pid: number;
}

/** Starts a sandbox's dashboard on any free port, or gets a new link to the one that runs. */
export async function startDashboard(sandbox: Sandbox): Promise<Dashboard> {
  const { stdout, stderr, failed } = await sandbox.tforge(['ui', '--port', '0', '--json']);
  if (failed) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** axe's serious and critical findings on a page, each with the elements that it is about. */
export async function auditPage(page: Page): Promise<string[]> {
  const { default: axe } = await import('axe-core');
  // Evaluated, since the page's own policy refuses an added script.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<AxeResults>('axe.run({ preload: false })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join('; ')}`);
}
