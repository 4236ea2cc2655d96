import { useState } from 'preact/hooks';
import { useParam } from '../../address.ts';
import { useQuery } from '../../api/use-query.ts';
import { useWrite } from '../../api/use-write.ts';
import { ago } from '../../format.ts';
import { Badge, Card } from '../../parts/layout.tsx';
import { Empty, Fault, Loaded } from '../../parts/states.tsx';
import { More } from '../../parts/table.tsx';
import { type Note, NoteForm } from './note-form.tsx';

const EVERY_MS = 5000;
const SHOWN = 30;

function NoteView({ note, onEdit }: { note: Note; onEdit(): void }) {
  const { id, kind, text, reason, tags, links, isStale, updatedAt } = note;
  const { send, error } = useWrite('forgetNote');
  const [isAsking, setAsking] = useState(false);
  const labels = [
    ...links.map(({ file, symbol }) => (symbol ? `${file}#${symbol}` : file)),
    ...tags.map((tag) => `#${tag}`),
  ];
  return (
    <article class="note" aria-label={`Note ${id}`}>
      <p class="tools">
        <Badge tone={kind === 'guardrail' ? 'bad' : 'plain'}>{kind}</Badge>
        {isStale && <Badge tone="warn">its code has changed</Badge>}
      </p>
      <p class="note-text">{text}</p>
      {reason && <p class="quiet wrap">Why: {reason}</p>}
      {labels.length > 0 && <code class="quiet wrap">{labels.join('  ')}</code>}
      <Fault message={error} />
      <div class="spread">
        <span class="quiet">{ago(updatedAt)}</span>
        <div class="tools">
          <button
            type="button"
            class="button slight"
            onClick={isAsking ? () => setAsking(false) : onEdit}
          >
            {isAsking ? 'Keep' : 'Edit'}
          </button>
          <button
            type="button"
            class={`button ${isAsking ? 'danger' : 'slight'}`}
            onClick={() => (isAsking ? send({ id }) : setAsking(true))}
          >
            {isAsking ? 'Delete for good' : 'Delete'}
          </button>
        </div>
      </div>
    </article>
  );
}

function Notebook({ folder }: { folder?: string }) {
  const [editing, setEditing] = useState<number | 'new'>();
  const [warning, setWarning] = useState<string>();
  const [shown, setShown] = useState(SHOWN);
  function onDone(problem?: string): void {
    setEditing(undefined);
    setWarning(problem);
  }
  return (
    <Card
      title="Notes"
      tools={
        <button type="button" class="button" onClick={() => setEditing('new')}>
          New note
        </button>
      }
    >
      <Fault message={warning} />
      <Loaded result={useQuery('notes', { folder }, EVERY_MS)} doing="Reading notes">
        {({ notes, kinds }) =>
          notes.length === 0 && editing !== 'new' ? (
            <Empty
              title="No notes in this project"
              command={'tforge remember "Money is kept in whole cents"'}
            >
              A note keeps a decision or a rule for later sessions. Write one here, or have your
              agent run
            </Empty>
          ) : (
            <>
              <div class="notes">
                {editing === 'new' && <NoteForm kinds={kinds} onDone={onDone} />}
                {notes
                  .slice(0, shown)
                  .map((note) =>
                    note.id === editing ? (
                      <NoteForm key={note.id} note={note} kinds={kinds} onDone={onDone} />
                    ) : (
                      <NoteView key={note.id} note={note} onEdit={() => setEditing(note.id)} />
                    ),
                  )}
              </div>
              <More left={notes.length - shown} onClick={() => setShown(shown * 4)} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}

/** Notes are numbered in each project, so an edit must not outlast a change of project. */
export function Notes() {
  const [folder] = useParam('folder');
  return <Notebook key={folder} folder={folder} />;
}
