import { redact } from '@tf/store/redact';

const OPTION = /^(?:-[a-zA-Z]|--[a-z][a-z-]*)$/;
/** A path, a script, a module, an address, a port or the shell's punctuation. */
const NO_SECRET =
  /^(?:\.{0,2}\/[a-z\d_./-]+|[\w./-]+\.(?:[cm]?[jt]s|py|rb|php|sh|jar|dll|exe|conf|json|ya?ml|toml|ini)|[a-z_.]+:(?:app|application)|(?:[\d.]+:)?\d{1,5}|0\.0\.0\.0|[&|;]+)$/;
const PROGRAM = /^[a-z][a-z_:.-]*$/;
/** Any other plain word could be a weak password. */
const COMMON_WORD =
  /^(?:run|start|serve|server|runserver|worker|exec|dev|prod|preview|migrate|node|npm|pnpm|yarn|bun|python|uvicorn|gunicorn|rails|nginx|java|dotnet)$/;
/** What follows these is a program or a module. */
const BEFORE_PROGRAM = /^(?:-[cm]|--|[&|;]+)$/;

/** Any argument may be a password, so one is shown only if it is plainly something else. */
export function shownCommand(command: string): string {
  const words = redact(command).split(/\s+/);
  const shown = words.map((word, at) => {
    const before = words[at - 1] ?? '';
    const isValue = before.startsWith('-') && !BEFORE_PROGRAM.test(before);
    if (isValue && /pass|secret|token|key|auth|^-a$/i.test(before) && !OPTION.test(word))
      return '…';
    if (OPTION.test(word) || NO_SECRET.test(word) || word === '--') return word;
    if (word.includes('=')) return word.replace(/^([\w.-]+=)?.*/, '$1…');
    const isProgram = at === 0 || (BEFORE_PROGRAM.test(before) && PROGRAM.test(word));
    return isProgram || (!isValue && COMMON_WORD.test(word)) ? word : '…';
  });
  return shown.join(' ').replace(/…(?: …)+/g, '…');
}
