import { oneLine } from './text.ts';

/** How a host opens the prompt with which it starts on an accepted plan. */
const PREAMBLE = /^(?:Implement the following plan:|\/tforge:resume\b)/;
const LINK = /\[([^\]\n]{1,200})\]\([^\s)]{1,400}\)/g;

/** A request or a reply on one line, without the marks of Markdown. */
export const gistOf = (text: string): string =>
  oneLine(
    text
      .replace(PREAMBLE, '')
      .replace(LINK, '$1')
      .replace(/^[ \t]*#+ |\*\*|```\w*/gm, ''),
  );
