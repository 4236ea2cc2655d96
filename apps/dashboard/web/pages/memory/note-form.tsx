import { useEffect, useRef, useState } from 'preact/hooks';
import type { OutputOf } from '../../api/request.ts';
import { useWrite } from '../../api/use-write.ts';
import { Fault } from '../../parts/states.tsx';

export type Note = OutputOf<'notes'>['notes'][number];

interface NoteFormProps {
  /** Without one, it makes a new note. */
  note?: Note;
  kinds: readonly Note['kind'][];
  onDone(warning?: string): void;
}

export function NoteForm({ note, kinds, onDone }: NoteFormProps) {
  const { send, error } = useWrite('saveNote');
  const [kind, setKind] = useState(note?.kind ?? 'note');
  const text = useRef<HTMLTextAreaElement>(null);
  useEffect(() => text.current?.focus(), []);

  async function onSubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const field = (name: string) => String(form.get(name));
    const saved = await send({
      id: note?.id,
      text: field('text'),
      kind,
      reason: field('reason'),
      tags: [field('tags')],
    });
    if (saved) onDone(saved.warning);
  }

  return (
    <form class="note" onSubmit={onSubmit} onKeyDown={({ key }) => key === 'Escape' && onDone()}>
      <label>
        Note
        <textarea ref={text} name="text" rows={3} required defaultValue={note?.text} />
      </label>
      <label>
        Why
        <textarea name="reason" rows={2} defaultValue={note?.reason} />
      </label>
      <div class="fields">
        <label>
          Kind
          <select
            value={kind}
            onChange={({ currentTarget }) => setKind(currentTarget.value as Note['kind'])}
          >
            {kinds.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </select>
        </label>
        <label>
          Tags, between commas
          <input name="tags" defaultValue={note?.tags.join(', ')} />
        </label>
      </div>
      <Fault message={error} />
      <div class="tools">
        <button type="submit" class="button primary">
          Save
        </button>
        <button type="button" class="button" onClick={() => onDone()}>
          Cancel
        </button>
      </div>
    </form>
  );
}
