import type { Drawing, Host, On } from './host.ts';

// A compaction appends every kept row again under a new id. The fullscreen layout keeps the old
// rows on screen too, so it would draw the history twice.

/** The mod runtime's element factory. */
declare const h: (tag: unknown, props: object, ...children: string[]) => unknown;

const copies = new Set<string>();
let hasScreen = false;
/** The line for the prune whose rows are being copied. */
let pruneLine: string | undefined;

/** Shows the user a line that the model never reads. Unlike a log line, a named row can be hidden. */
export function show($: Host, text: string): void {
  if (!hasScreen) return void $.ui.log(text);
  const content = [{ type: 'text', text }];
  $.session
    .append({ message: { type: 'system', name: 'tforge.line', content } })
    .catch(() => $.ui.log(text));
}

/** The rows that the main conversation gets from now until `endCopies` are copies. */
export function beginCopies(line: string): void {
  pruneLine = line;
}

export function endCopies($: Host): void {
  const line = pruneLine;
  pruneLine = undefined;
  if (line) show($, line);
}

/** A conversation that is loaded again holds only the copies, which must then be drawn. */
export function forgetCopies($: Host): void {
  if (copies.size > 0) $.ui.invalidate('ui.render');
  copies.clear();
}

const isCopy = ({ viewport, requestId }: Drawing): boolean =>
  viewport?.isFullscreen === true && copies.has(requestId.replace(/^row:/, ''));

/** Only a session with a screen pays for these hooks. */
export function registerScreen(on: On): void {
  hasScreen = true;

  on(
    'session.append',
    { door: ['prompt', 'command', 'response', 'delivery', 'note', 'notice'] },
    (_$, e, next) => {
      if (pruneLine && !e.agentId) copies.add(e.uuid);
      return next(e);
    },
  );

  on(
    'ui.render',
    { component: ['UserMessage', 'AssistantMessage', 'CommandOutput', 'TurnDuration'] },
    ($, e, next) => {
      // A note is for the model, and would look like something that the user typed.
      const isNote = e.component === 'UserMessage' && e.props.text?.startsWith('[tforge: your ');
      return isNote || isCopy(e) ? h($.ui.resolve(e).Box, {}) : next(e);
    },
  );

  on('ui.render', { plugin: 'tforge', component: 'line' }, ($, e) => {
    const { Box, Text } = $.ui.resolve(e);
    return isCopy(e) ? h(Box, {}) : h(Text, { dimColor: true }, `tforge: ${e.props.text}`);
  });
}
