import type { ComponentChildren } from 'preact';
import type { Result } from '../api/use-query.ts';
import { whole } from '../format.ts';
import { Command, Message } from './command.tsx';

interface EmptyProps {
  title: string;
  /** What to run to change that. */
  command?: string;
  children?: ComponentChildren;
}

export const Empty = ({ title, command, children }: EmptyProps) => (
  <div class="state">
    <strong>{title}</strong>
    {children && <p>{children}</p>}
    {command && <Command text={command} />}
  </div>
);

export const Fault = ({ message }: { message: string | undefined }) =>
  message ? (
    <p class="fault" role="alert">
      <Message text={message} />
    </p>
  ) : null;

interface LoadedProps<Data> {
  result: Result<Data>;
  /** What the server is busy with, such as "Reading transcripts". */
  doing: string;
  children(data: Data): ComponentChildren;
}

/** An answer, or why there is none yet. A fault leaves the last answer in view. */
export function Loaded<Data>({
  result: { data, error, progress },
  doing,
  children,
}: LoadedProps<Data>) {
  if (data === undefined && !error)
    return (
      <div class="state loading" role="status">
        <progress aria-label={doing} max={progress?.total} value={progress?.done} />
        <p>
          {progress ? `${doing}: ${whole(progress.done)} of ${whole(progress.total)}` : `${doing}…`}
        </p>
      </div>
    );
  return (
    <>
      <Fault message={error} />
      {data !== undefined && children(data)}
    </>
  );
}

export const NoSessions = () => (
  <div class="card span-12">
    <Empty title="No sessions yet" command="tforge doctor">
      Start Claude Code, Codex, Gemini CLI or OpenCode, and its usage appears here as it happens. If
      you have used one already, check your setup.
    </Empty>
  </div>
);
