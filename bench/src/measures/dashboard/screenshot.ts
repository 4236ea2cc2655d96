// Makes the pictures in docs/images from the made-up sample. Build first.
import { fileURLToPath } from 'node:url';
import { launchBrowser, startDashboard } from '../../harness/browser.ts';
import { inSandbox } from '../../harness/sandbox.ts';
import { writeSample } from './sample.ts';

const imageFile = (name: string): string =>
  fileURLToPath(new URL(`../../../../docs/images/${name}.png`, import.meta.url));

await inSandbox(async (sandbox) => {
  await sandbox.install();
  writeSample(sandbox, 60);
  const browser = await launchBrowser();
  try {
    const viewport = { width: 1360, height: 812 };
    const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5, colorScheme: 'dark' });
    await page.goto((await startDashboard(sandbox)).url);
    await page.locator('.advice').waitFor({ timeout: 120_000 });
    await page.locator('.stat.good').waitFor();
    await page.screenshot({ path: imageFile('dashboard') });
  } finally {
    await browser.close();
    await sandbox.tforge(['ui', '--stop']);
  }
});
