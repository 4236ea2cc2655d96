import { oneLine } from './text.ts';

/** How a host opens the prompt with which it starts on an accepted plan. */
const PREAMBLE = /^(?:Implement the following plan:|\/tforge:resume\b)/;

/** A request or a reply on one line, without the marks of Markdown. */
export const gistOf = (text: string): string =>
  oneLine(text.replace(PREAMBLE, '').replace(/^[ \t]*#+ |\*\*|```\w*/gm, ''));
