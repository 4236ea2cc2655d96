import { NodeHtmlMarkdown, type TranslatorConfigObject } from 'node-html-markdown';
import { parse } from 'node-html-parser';
import { slug } from '../outside/sections.ts';

const FURNITURE =
  'script, style, noscript, template, svg, nav, footer, iframe, button, [hidden], [aria-hidden=true], [role=navigation], .headerlink';

/** Code keeps its lines, in a fence longer than any that it holds. */
function fenced(code: string): string {
  const longest = (code.match(/`{3,}/g) ?? []).reduce(
    (most, { length }) => Math.max(most, length),
    2,
  );
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${code.replace(/^\r?\n/, '').trimEnd()}\n${fence}`;
}

const TRANSLATORS: TranslatorConfigObject = {
  pre: ({ node }) => ({
    content: fenced(node.textContent ?? ''),
    recurse: false,
    noEscape: true,
    preserveWhitespace: true,
    surroundingNewlines: 2,
  }),
  // Or 2 to the 10th would read as 210.
  sup: { prefix: '^' },
};

const tightened = (row: string): string =>
  row.replace(/ {2,}\|/g, ' |').replace(/-{4,} \|/g, '--- |');

/** A page's own content as Markdown, and the ids of its headings by their slugs. */
export function markdownOf(html: string, url: string, keepsLinks = false) {
  const root = parse(html, { blockTextElements: { script: true, style: true, noscript: true } });
  const title = root.querySelector('title')?.text.trim();
  const articles = root.querySelectorAll('article');
  const content =
    root.querySelector('main, [role=main]') ??
    (articles.length === 1 ? articles[0] : undefined) ??
    root.querySelector('body') ??
    root;
  for (const element of content.querySelectorAll(`head, ${FURNITURE}`)) element.remove();
  for (const image of content.querySelectorAll('img')) image.remove();
  for (const link of content.querySelectorAll('a')) {
    const href = link.getAttribute('href') ?? '';
    if (/^[#¶§]$/.test(link.text.trim())) link.set_content('');
    if (keepsLinks && !href.startsWith('#') && URL.canParse(href, url))
      link.setAttribute('href', new URL(href, url).href);
    else link.tagName = 'span';
  }
  const anchors = new Map<string, string>();
  for (const heading of content.querySelectorAll('h1, h2, h3, h4, h5, h6')) {
    const id =
      heading.id ||
      heading.querySelector('[id]')?.id ||
      (heading.parentNode.tagName === 'SECTION' && heading.parentNode.id);
    if (id) anchors.set(slug(heading.text), id);
  }
  // Escapes serve a renderer, and would change the names that a reader copies.
  const unescaped = { globalEscape: [/(?!)/g, ''], lineStartEscape: [/(?!)/g, ''] } as const;
  const options = { ...unescaped, maxConsecutiveNewlines: 3 };
  const markdown = NodeHtmlMarkdown.translate(content.toString(), options, TRANSLATORS);
  return { title, anchors, markdown: markdown.replace(/^\|.*\|$/gm, tightened) };
}
