import type { Redirect, Redirection } from 'unbash';
import type { Segment } from './segment.ts';

/** Where a command's stdin and stdout lead. Commands inherit this from the group around them. */
export type Streams = Omit<Segment, 'program' | 'args'>;

export const TERMINAL: Streams = { piped: false, readsPipe: false, writes: [], heredocs: [] };

export const intoPipe = (streams: Streams): Streams => ({ ...streams, piped: true, writes: [] });

export const fromPipe = (streams: Streams): Streams => ({
  ...streams,
  readsPipe: true,
  heredocs: [],
});

export function applyRedirects(streams: Streams, redirects: readonly Redirection[]): Streams {
  const result = { ...streams, writes: [...streams.writes], heredocs: [...streams.heredocs] };
  for (const redirect of redirects) {
    if (redirect.type === 'HereDoc') result.heredocs.push(redirect.body.text);
    if (redirect.operator.startsWith('<')) {
      if (descriptorOf(redirect, 0) === 0) result.readsPipe = isProcess(redirect);
    } else if (redirect.type === 'Redirect' && descriptorOf(redirect, 1) === 1) {
      const file = fileOf(redirect);
      if (isProcess(redirect)) {
        result.piped = true;
      } else if (file !== undefined) {
        result.piped = false;
        result.writes.push(file);
      }
    }
  }
  return result;
}

function descriptorOf({ descriptor }: Redirection, implied: number): number | undefined {
  if (!descriptor) return implied;
  return descriptor.type === 'FileDescriptor' ? descriptor.value : undefined;
}

function isProcess(redirect: Redirection): boolean {
  return (
    redirect.type === 'Redirect' && redirect.target?.parts?.[0]?.type === 'ProcessSubstitution'
  );
}

/** `>&2`, `>&-` and `>/dev/stderr` name a stream, not a file. */
function fileOf({ operator, target }: Redirect): string | undefined {
  if (!target || /^\/dev\/(?:stdout|stderr|fd\/\d+)$/.test(target.value)) return undefined;
  return operator === '>&' && /^\d*-?$/.test(target.value) ? undefined : target.value;
}
