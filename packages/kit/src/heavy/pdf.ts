import { getDocumentProxy } from 'unpdf';
import type { Input } from '../data/input.ts';
import { numbersIn } from '../data/ranges.ts';

export interface Page {
  page: number;
  text: string;
}

const CAUSES: Record<string, string> = {
  PasswordException: 'needs a password',
  InvalidPDFException: 'is not a PDF, or is damaged',
};

export async function readPages(
  { name, bytes }: Input,
  ranges = '1-',
): Promise<{ total: number; pages: Page[] }> {
  const options = { verbosity: 0, isEvalSupported: false, useSystemFonts: false };
  const document = await getDocumentProxy(new Uint8Array(bytes), options).catch((cause: Error) => {
    throw new Error(`${name} ${CAUSES[cause.name] ?? `could not be read: ${cause.message}`}.`, {
      cause,
    });
  });
  try {
    const pages: Page[] = [];
    for (const page of numbersIn(ranges, document.numPages, 'page')) {
      const { items } = await (await document.getPage(page)).getTextContent();
      const text = items
        .map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : ''))
        .join('');
      pages.push({
        page,
        text: text
          .replace(/ +$/gm, '')
          .replace(/\n{2,}/g, '\n')
          .trim(),
      });
    }
    return { total: document.numPages, pages };
  } finally {
    await document.loadingTask.destroy();
  }
}
