import {
  type Excerpt,
  guardFold,
  guardNotebook,
  guardReread,
  isWhole,
  type Outliner,
  type Span,
} from '@tf/guards';
import { isGuidance } from '@tf/prune';
import { quote } from '@tf/shell';
import { isCode, projectFile } from '../code/access.ts';
import type { SessionContext } from '../context.ts';
import { faultOf } from '../ledger.ts';
import type { Finished, Shortener, Shortening } from './finished.ts';

const asShortening = (mechanism: string, { guard, ...excerpt }: Excerpt): Shortening => ({
  mechanism,
  by: guard,
  ...excerpt,
});

export const reread: Shortener = ({ view, earlier }) => {
  if (!view || !earlier?.view) return undefined;
  const excerpt = guardReread(view, earlier.view);
  return excerpt && { ...asShortening('rereads', excerpt), leansBack: true };
};

function callFor({ call }: Finished, path: string, { from, to }: Span): string {
  if (call.action.kind === 'shell') return `sed -n ${from},${to}p ${quote(path)}`;
  if (call.action.kind === 'read' && call.action.isUnnumbered)
    return `${call.tool} ${path} start_line=${from} end_line=${to}`;
  return `${call.tool} ${path} offset=${from} limit=${to - from + 1}`;
}

/** Without the parser, a fold still has the file's indentation to go by. */
const outlinerOf =
  ({ code, ledger }: SessionContext): Outliner =>
  async (path, text) => {
    try {
      return await code?.outline(path, text);
    } catch (error) {
      return void ledger(faultOf('outlining', error));
    }
  };

const callByName = (context: SessionContext, path: string): string | undefined =>
  context.code && isCode(path) && projectFile(context, path)
    ? 'several definitions at once with tforge read NAME NAME'
    : undefined;

export const fold: Shortener = async (finished) => {
  const { context, asked, output, request } = finished;
  const { enabled, folds, foldLines } = context.config.guards;
  if (!enabled || !folds || !request || !isWhole(request) || isGuidance(request.path))
    return undefined;
  const excerpt = request.path.endsWith('.ipynb')
    ? guardNotebook(output.text)
    : asked &&
      (await guardFold(asked, {
        maxLines: foldLines,
        outline: outlinerOf(context),
        callByName: callByName(context, asked.path),
        callFor: (span) => callFor(finished, asked.path, span),
      }));
  return excerpt && asShortening('folds', excerpt);
};
