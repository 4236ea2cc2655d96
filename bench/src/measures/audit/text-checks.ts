import type { DeadCode, Duplicate } from '@tf/codemap/audit';

// A second opinion on findings that have no label. It shares no code with the audits.

type Texts = ReadonlyMap<string, string>;

const MIN_SHARED_WORDS = 0.8;

/** No import line of live code names its file, or else none of those files, nor its own, uses it. */
export function isUnusedByText(
  code: Texts,
  all: readonly DeadCode[],
  { file, name, reason }: DeadCode,
): boolean {
  const [folder = '', stem = ''] = `/${file}`
    .replace(/\.\w+$/, '')
    .split('/')
    .slice(-2);
  const isPython = file.endsWith('.py');
  const imports = new RegExp(
    isPython
      ? `^\\s*(?:from|import) .*(?:${folder}|\\s)(?:\\.| import )${stem}\\b`
      : `(?:from |import ?\\(?|require\\()["'](?:\\.|.*/${folder})/${stem}["']`,
    'm',
  );
  const isLive = (other: string) => !all.some((one) => one.file === other && one.reason === 'file');
  const importers = [...code].filter(
    ([other, text]) => other !== file && isLive(other) && imports.test(text),
  );
  if (reason === 'file') return importers.length === 0;
  const word = name.split('.').at(-1);
  const use = new RegExp(
    `^(?!\\s*(?:#|//|"""))[^"'\\n]*(?<!(?:def|class|function|const|type|interface) |^)\\b${word}\\b`,
    'm',
  );
  const own = reason === 'export' ? [] : [code.get(file) ?? ''];
  return ![...own, ...importers.map(([, text]) => text)].some((text) => use.test(text));
}

/** Each copy has most of the words of the first, as often. */
export function isCopyByText(code: Texts, { copies }: Duplicate): boolean {
  const [first = [], ...others] = copies.map(
    ({ file, line, endLine }) =>
      code
        .get(file)
        ?.split('\n')
        .slice(line, endLine)
        .join(' ')
        .match(/\w+|[^\w\s]/g) ?? [],
  );
  return others.every((words) => {
    const left = [...first];
    const shared = words.filter(
      (word) => left.includes(word) && left.splice(left.indexOf(word), 1),
    );
    return (2 * shared.length) / (first.length + words.length) >= MIN_SHARED_WORDS;
  });
}
