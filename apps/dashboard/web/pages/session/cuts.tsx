import { useParam } from '../../address.ts';
import type { OutputOf } from '../../api/request.ts';
import { type Result, useQuery } from '../../api/use-query.ts';
import { plural, whole, within } from '../../format.ts';
import { Card } from '../../parts/layout.tsx';
import { Empty, Loaded } from '../../parts/states.tsx';
import type { Replay, Session } from './props.ts';

/** A cut never changes. */
const EVERY_MS = 60 * 60_000;

type Side = OutputOf<'cut'>['shown'];

function Text({ title, side, change }: { title: string; side?: Side; change: 'del' | 'ins' }) {
  const Changed = change;
  return (
    <div class="side">
      <h3>
        {title} <span class="quiet">{side && plural(side.total, 'line')}</span>
      </h3>
      {side ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it.
        <pre tabIndex={0}>
          {side.lines.map(({ text, isShared }, index) =>
            isShared ? <span key={index}>{text}</span> : <Changed key={index}>{text}</Changed>,
          )}
          {side.total > side.lines.length && (
            <span>… and {whole(side.total - side.lines.length)} more</span>
          )}
        </pre>
      ) : (
        <Empty title="No longer stashed">It was deleted, by its host or by tforge gc.</Empty>
      )}
    </div>
  );
}

type BrowserProps = Pick<Session, 'id' | 'cwd' | 'cuts'> & { isReplayed: boolean };

function Browser({ id, cwd, cuts, isReplayed }: BrowserProps) {
  const [wanted, choose] = useParam('cut');
  const cut = (cuts.find((one) => one.id === wanted) ?? cuts[0])?.id;
  const result = useQuery(
    isReplayed ? 'replayedCut' : 'cut',
    cut ? { id, cut } : undefined,
    EVERY_MS,
  );
  if (!cut)
    return (
      <Empty title="Nothing was cut">No result of this session was long enough to shorten.</Empty>
    );
  return (
    <div class="cuts">
      <ul class="choices" aria-label="Cuts">
        {cuts.map((one) => (
          <li key={one.id}>
            <button type="button" aria-pressed={one.id === cut} onClick={() => choose(one.id)}>
              <span class="cut">
                <span class="tool">{one.tool || 'Prune'}</span>{' '}
                <code>{within(cwd, one.subject)}</code>
              </span>
              <span class="cut quiet">{one.summary}</span>
            </button>
          </li>
        ))}
      </ul>
      <Loaded result={result} doing="Fetching the original">
        {({ original, shown }) => (
          <>
            <Text title="Original" side={original} change="del" />
            <Text
              title={isReplayed ? 'The agent would have seen' : 'The agent saw'}
              side={shown}
              change="ins"
            />
          </>
        )}
      </Loaded>
    </div>
  );
}

export function Cuts({
  session: { id, cwd, cuts, saved },
  replay,
}: {
  session: Session;
  replay: Result<Replay>;
}) {
  if (saved || cuts.length > 0)
    return (
      <Card
        title="Cuts"
        about={`${plural(cuts.length, 'text')} that tforge took out, each beside its original.`}
      >
        <Browser id={id} cwd={cwd} cuts={cuts} isReplayed={false} />
      </Card>
    );
  return (
    <Card
      title="Cuts"
      about="This session ran without tforge. These are the results that it would have shortened."
    >
      <Loaded result={replay} doing="Replaying">
        {(replayed) => <Browser id={id} cwd={cwd} cuts={replayed.cuts} isReplayed />}
      </Loaded>
    </Card>
  );
}
