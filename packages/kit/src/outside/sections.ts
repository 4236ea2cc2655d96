export interface Section {
  title: string;
  level: number;
  anchor?: string;
  /** With its heading, and without its subsections. */
  lines: string[];
}

export const slug = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, '-')
    .replace(/^-|-$/g, '');

export function sectionsOf(markdown: string, anchors?: Map<string, string>): Section[] {
  const sections: Section[] = [{ title: '(top)', level: 0, lines: [] }];
  let fence = '';
  for (const line of markdown.split(/\r?\n/)) {
    const [, ticks = '', rest = ''] = /^\s*(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    if (!fence) fence = rest.includes('`') ? '' : ticks;
    else if (ticks.startsWith(fence) && !rest.trim()) fence = '';
    const isCode = fence !== '';
    const [, marks, title] = (!isCode && /^(#{1,6}) +(\S.*)/.exec(line)) || [];
    if (marks && title)
      sections.push({
        title: title.trim(),
        level: marks.length,
        anchor: anchors?.get(slug(title)),
        lines: [],
      });
    if (isCode || line.trim()) sections.at(-1)?.lines.push(line.trimEnd());
  }
  return sections.filter(({ lines }) => lines.length > 0);
}

/** A text that is not Markdown, where `#` may start a comment and a blank line may matter. */
export const asOneSection = (text: string): Section[] =>
  text.trim() ? [{ title: '(top)', level: 0, lines: text.trimEnd().split(/\r?\n/) }] : [];

const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** A section by its number, anchor, title or a part of that, with its subsections. */
export function sectionNamed(sections: Section[], name: string): Section[] {
  const wanted = slug(name);
  const at = [
    /^\d+$/.test(name) && Number(name) <= sections.length ? Number(name) - 1 : -1,
    sections.findIndex(({ anchor, title }) => anchor === name || isSame(title, name)),
    sections.findIndex(({ title }) => wanted !== '' && slug(title) === wanted),
    sections.findIndex(({ title }) => wanted !== '' && slug(title).includes(wanted)),
  ].find((index) => index >= 0);
  const first = at === undefined ? undefined : sections[at];
  if (at === undefined || !first) return [];
  const end = sections.findIndex(
    ({ level }, index) => index > at && (first.level === 0 || level <= first.level),
  );
  return sections.slice(at, end < 0 ? undefined : end);
}
