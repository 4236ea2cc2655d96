import {
  extractNotes,
  formatNote,
  formatNoteInFull,
  kindNamed,
  NOTE_KINDS,
  NOTES_FILE,
  type Note,
  type NoteKind,
  ProjectNotes,
} from '@tf/engine/memory';
import { plural } from '@tf/text/numbers';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { jsonOption } from '../options.ts';
import { here, type JsonOption, report, wholeNumber } from './shared.ts';

interface Fields extends JsonOption {
  kind?: NoteKind;
  reason?: string;
  tag?: string[];
  link?: string[];
}

const LISTED_TOKENS = 100;

function notes(): ProjectNotes {
  const { cwd, config } = here();
  return new ProjectNotes(cwd, config);
}

function kindOf(name: string): NoteKind {
  const kind = NOTE_KINDS.find((one) => one === kindNamed(name));
  if (!kind) throw new InvalidArgumentError(`Use one of: ${NOTE_KINDS.join(', ')}.`);
  return kind;
}

const kindOption = () => new Option('--kind <kind>', NOTE_KINDS.join(', ')).argParser(kindOf);
const idArgument = () => new Argument('<id>', "the note's number").argParser(wholeNumber);
const more = (value: string, earlier: string[] = []) => [...earlier, value];

const lines = (list: readonly Note[]) => list.map((note) => formatNote(note, LISTED_TOKENS));

const listCommand = () =>
  new Command('list')
    .description('list the notes in force')
    .addOption(kindOption())
    .option('--tag <tag>', 'only those with a tag')
    .option('--file <path>', 'only those about a file')
    .option('--all', 'superseded notes too')
    .addOption(jsonOption())
    .action(async ({ all, ...options }: Omit<Fields, 'tag'> & { all?: boolean }) => {
      const list = await notes().list({ ...options, withSuperseded: all });
      const none = 'No notes. `tforge remember TEXT` saves one.';
      report(options, { notes: list }, () => lines(list).join('\n') || none);
    });

const showCommand = () =>
  new Command('show')
    .description('show a note in full')
    .addArgument(idArgument())
    .addOption(jsonOption())
    .action(async (id: number, options: JsonOption) => {
      const note = await notes().show(id);
      report(options, { note }, () => formatNoteInFull(note));
    });

const editCommand = () =>
  new Command('edit')
    .description('change a note, and take its symbols as they are now')
    .addArgument(idArgument())
    .argument('[text...]', 'its new text')
    .addOption(kindOption())
    .option('--reason <text>', 'why it holds')
    .option('--tag <tag>', 'its tags, in place of the old ones; "" for none', more)
    .option('--link <target>', 'its links, in place of the old ones; "" for none', more)
    .addOption(jsonOption())
    .action(async (id: number, words: string[], options: Fields) => {
      const text = words.length > 0 ? words.join(' ') : undefined;
      const { kind, reason, tag: tags, link } = options;
      const note = await notes().edit(id, {
        text,
        kind,
        reason,
        tags,
        links: link?.filter(Boolean),
      });
      report(options, { note }, () => formatNoteInFull(note));
    });

const fileArgument = () => new Argument('[file]', `default: ${NOTES_FILE} in the project's root`);

const exportCommand = () =>
  new Command('export')
    .description('write the notes to a file that can be shared in git')
    .addArgument(fileArgument())
    .option('--force', 'overwrite the file even if it holds other notes')
    .addOption(jsonOption())
    .action(async (path: string | undefined, options: JsonOption & { force?: boolean }) => {
      const done = await notes().export(path, options.force);
      report(options, done, () => `Wrote ${plural(done.count, 'note')} to ${done.file}`);
    });

const importCommand = () =>
  new Command('import')
    .description('add the notes in an exported file')
    .addArgument(fileArgument())
    .addOption(jsonOption())
    .action(async (path: string | undefined, options: JsonOption) => {
      const done = await notes().import(path);
      const total = `Added ${plural(done.added.length, 'note')}; ${done.known} known already.`;
      report(options, done, () => [...lines(done.added), total].join('\n'));
    });

const extractCommand = () =>
  new Command('extract')
    .description('have the model in memory.extract.command read recent sessions for notes')
    .option('--session <id>', 'read this one')
    .addOption(jsonOption())
    .action(async (options: JsonOption & { session?: string }) => {
      const done = await extractNotes(here(), options.session);
      const stop = done.isOverBudget ? ' Stopped at memory.extract.dailyTokens.' : '';
      const total = `Added ${plural(done.added.length, 'note')} from ${plural(done.sessions.length, 'session')}.`;
      report(options, done, () => [...lines(done.added), total + stop].join('\n'));
    });

export const notesCommand = () =>
  new Command('notes')
    .description("list, show, edit and share this project's notes")
    .addCommand(listCommand(), { isDefault: true })
    .addCommand(showCommand())
    .addCommand(editCommand())
    .addCommand(exportCommand())
    .addCommand(importCommand())
    .addCommand(extractCommand());
