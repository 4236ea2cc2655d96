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
  let isCode = false;
  for (const line of markdown.split(/\r?\n/)) {
    if (/^\s*(?:```|~~~)/.test(line)) isCode = !isCode;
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

/** A section by its number, anchor, title or a part of that, with its subsections. */
export function sectionNamed(sections: Section[], name: string): Section[] {
  const wanted = slug(name);
  const at = [
    /^\d+$/.test(name) && Number(name) <= sections.length ? Number(name) - 1 : -1,
    sections.findIndex(({ anchor, title }) => anchor === name || slug(title) === wanted),
    sections.findIndex(({ title }) => wanted !== '' && slug(title).includes(wanted)),
  ].find((index) => index >= 0);
  const first = at === undefined ? undefined : sections[at];
  if (at === undefined || !first) return [];
  const end = sections.findIndex(
    ({ level }, index) => index > at && (first.level === 0 || level <= first.level),
  );
  return sections.slice(at, end < 0 ? undefined : end);
}
