import { resolve } from 'node:path';
import { formatNote, kindNamed, NOTE_KINDS, type NoteKind, ProjectNotes } from '@tf/engine/memory';
import { count, optionalText, optionalTexts, texts } from '../../fields.ts';
import { defineTool } from '../../tool.ts';

const RELATED_TOKENS = 60;
const VERBS = { contradicts: 'May contradict', similar: 'Close to' };

/** A text may open with its kind, as in `decision: use tabs`. */
function withKind(text: string, named?: string): { text: string; kind?: NoteKind } {
  if (named) return { text, kind: kindNamed(named) as NoteKind };
  const [, label = '', rest = ''] = /^([\w -]{4,10}): +([\s\S]+)/.exec(text) ?? [];
  const kind = NOTE_KINDS.find((one) => one === kindNamed(label));
  return kind ? { text: rest, kind } : { text };
}

export const tool = defineTool({
  summary: 'Save a note for later sessions of this project.',
  input: {
    text: texts('what to remember; it may open with its kind and a colon'),
    kind: optionalText(NOTE_KINDS.join(', ')),
    reason: optionalText('why it holds'),
    tag: optionalTexts('a tag, or several with commas'),
    link: optionalTexts('a path or path#symbol that it is about'),
    supersedes: count('the older note that this one replaces'),
  },
  words: ['text'],
  async run({ text, kind, reason, tag, link: links, supersedes }, { cwd, config, isDenied }) {
    const denied = links?.find((link) =>
      isDenied('read', resolve(cwd, link.replace(/#[^#]*$/, ''))),
    );
    if (denied) throw new Error(`Your permission rules deny reading ${denied}.`);
    const input = { ...withKind(text.join(' '), kind), reason, tags: tag, links };
    const saved = await new ProjectNotes(cwd, config).remember(input, supersedes);
    const { note, isMerged, related, warning } = saved;
    const isRedacted = /\[(secret|private)\]/.test(`${note.text} ${note.reason}`);
    const lines = [
      `${isMerged ? 'Merged into' : 'Saved as'} note ${note.id} (${note.kind}${isRedacted ? ', redacted' : ''}).`,
      ...related.map(
        (other) => `${VERBS[other.relation]}: ${formatNote(other.note, RELATED_TOKENS)}`,
      ),
      ...(related.length > 0
        ? ['To retire one, forget it, or save this again with --supersedes ID.']
        : []),
      ...(warning ? [warning] : []),
    ];
    return { data: saved, lines };
  },
});
