import { pathToFileURL } from 'node:url';
import { pageLeadingTo } from '@tf/dashboard/control';
import open from 'open';

export async function openBrowser(link: string): Promise<void> {
  await open(pathToFileURL(pageLeadingTo(link)).href).catch((error: Error) =>
    console.error(`tforge: No browser could be opened (${error.message}). Use the link.`),
  );
}
