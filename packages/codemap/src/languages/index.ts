import { basename } from 'node:path';
import { bash } from './bash.ts';
import { c, cpp } from './c.ts';
import { csharp } from './csharp.ts';
import { go } from './go.ts';
import { javascript, tsx, typescript } from './javascript.ts';
import { java, kotlin } from './jvm.ts';
import type { Language } from './language.ts';
import { php } from './php.ts';
import { python } from './python.ts';
import { ruby } from './ruby.ts';
import { rust } from './rust.ts';
import { swift } from './swift.ts';

export const LANGUAGES: readonly Language[] = [
  typescript,
  tsx,
  javascript,
  python,
  go,
  rust,
  java,
  kotlin,
  csharp,
  c,
  cpp,
  ruby,
  php,
  swift,
  bash,
];

type Reading = Language | 'markdown' | 'text';

const BY_EXTENSION = new Map<string, Reading>([
  ...LANGUAGES.flatMap((language) => language.extensions.map((one) => [one, language] as const)),
  ...['md', 'markdown', 'mdx'].map((one) => [one, 'markdown'] as const),
]);
const BY_FILE_NAME = new Map(
  LANGUAGES.flatMap(
    (language) => language.fileNames?.map((name) => [name, language] as const) ?? [],
  ),
);

export function languageOf(path: string): Reading {
  const extension = path.slice(path.lastIndexOf('.') + 1 || path.length);
  return (
    BY_EXTENSION.get(extension) ??
    BY_EXTENSION.get(extension.toLowerCase()) ??
    BY_FILE_NAME.get(basename(path)) ??
    'text'
  );
}

export function languageName(path: string): string {
  const language = languageOf(path);
  return typeof language === 'string' ? language : language.name;
}
