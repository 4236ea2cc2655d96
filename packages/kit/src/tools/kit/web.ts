import { unescape as percentDecoded } from 'node:querystring';
import { clip } from '@tf/text';
import { BYTES_PER_TOKEN, fits } from '../../budget.ts';
import { flag, optionalText, text } from '../../fields.ts';
import { type Reply, request } from '../../outside/request.ts';
import { asOneSection, type Section, sectionNamed, sectionsOf } from '../../outside/sections.ts';
import { timeout } from '../../running/fields.ts';
import { defineTool } from '../../tool.ts';

/** Servers send Markdown as plain text too, under these endings or none. */
const isMarkdown = ({ type, url }: Reply): boolean =>
  type.includes('markdown') ||
  /\.(?:mdx?|markdown)$|\/llms[\w-]*\.txt$|\/[^./]*$/i.test(new URL(url).pathname);

const outlineOf = (sections: Section[]): string[] =>
  sections.map(({ title, level, lines }, at) => {
    const tokens = Math.ceil(lines.join('\n').length / BYTES_PER_TOKEN);
    return `${at + 1} ${'#'.repeat(level)} ${clip(title, 80)} (${tokens})`;
  });

const hitsIn = (sections: Section[], searched: Section[], pattern: RegExp): string[] =>
  searched.flatMap((section) => {
    const { title, lines } = section;
    const hits = lines.filter((line) => pattern.test(line));
    return hits.length > 0
      ? [
          `## ${sections.indexOf(section) + 1} ${title}`,
          ...hits.filter((line) => line !== lines[0] || !line.startsWith('#')),
        ]
      : [];
  });

export const tool = defineTool({
  summary: "A web page's text if it is short, or else its outline or one section.",
  input: {
    url: text('the page. A #fragment names a section'),
    section: optionalText('a heading, a part of one, or its number in the outline'),
    grep: optionalText('only the lines that match this regex, in either case'),
    outline: flag('only the outline'),
    links: flag('keep the addresses of links'),
    timeout,
  },
  words: ['url', 'section'],
  async run({ url, section, grep, outline, links, timeout }, { budget }) {
    const pattern = grep ? new RegExp(grep, 'i') : undefined;
    const reply = await request(
      url,
      { headers: { accept: 'text/markdown, text/html;q=0.9, */*;q=0.5' } },
      timeout,
    );
    if (reply.status >= 400)
      throw new Error(`${reply.url} answered ${reply.status} ${reply.statusText}.`);
    if (reply.text === undefined)
      throw new Error(`${reply.url} is ${reply.type || 'binary'}, not a page.`);
    const { markdownOf } = await import('../../heavy/page.ts');
    const page = reply.type.includes('html') ? markdownOf(reply.text, reply.url, links) : undefined;
    const sections =
      page || isMarkdown(reply)
        ? sectionsOf(page?.markdown ?? reply.text, page?.anchors)
        : asOneSection(reply.text);
    if (sections.length === 0)
      throw new Error(`${reply.url} has no text. It may be drawn by a script, which is not run.`);

    const answer = (lines: string[], results = sections) => ({
      data: { url: reply.url, title: page?.title, results },
      lines,
    });
    const linesOf = (some: Section[]) => some.flatMap(({ lines }) => lines);
    const chosen = sectionNamed(sections, section ?? percentDecoded(/#(.+)/.exec(url)?.[1] ?? ''));
    const heading = `${page?.title ?? reply.url}: sections, with about their tokens. Ask for one by its number.`;
    if (section && chosen.length === 0)
      return {
        ...answer([`No section is called "${section}".`, heading, ...outlineOf(sections)]),
        hasFailed: true,
      };
    if (pattern) {
      const searched = section ? chosen : sections;
      const hits = hitsIn(sections, searched, pattern);
      return answer(
        hits.length > 0 ? hits : ['No line matches.'],
        searched.filter(({ lines }) => lines.some((line) => pattern.test(line))),
      );
    }
    if (chosen.length > 0 && !outline) return answer(linesOf(chosen), chosen);
    const isShort = fits(linesOf(sections).join('\n'), budget) || sections.length < 3;
    return answer(isShort && !outline ? linesOf(sections) : [heading, ...outlineOf(sections)]);
  },
});
