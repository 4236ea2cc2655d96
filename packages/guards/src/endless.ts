import { type Segment, segmentsOf } from '@tf/shell';
import { PASS, type Verdict } from './verdict.ts';

/** A command that waits for a person, or for ever. */
interface Endless {
  programs: string;
  /** Both are tried on the arguments, joined by spaces. */
  when?: RegExp;
  unless?: RegExp;
  instead: string;
}

const FOLLOWS = /(^| )(-[a-z\d]*f[a-z]*|-F|--follow(=(true|name|descriptor))?)( |$)/;
const WATCHES = /(^| )--watch(All)?(=true)?( (?!false)|$)/;

const ENDLESS: readonly Endless[] = [
  {
    programs: 'vi vim nvim view nano pico emacs micro hx',
    unless:
      /(^| )(-[eE]s?|-s|-c|-l|--headless|--batch|-batch|--script|--health|-v|\+\S*[qx]\S*)( |$)/,
    instead: 'Use your read and edit tools, or sed',
  },
  {
    programs: 'top htop btop',
    unless: /(^| )-\w*[nl]/,
    instead: 'Use ps aux, or top -b -n 1 (top -l 1 on macOS)',
  },
  { programs: 'watch', unless: /(^| )(-g|--chgexit)\b/, instead: 'Run the command once' },
  {
    programs: 'tail journalctl',
    when: FOLLOWS,
    unless: /--pid/,
    instead: 'Use -n 100 without following',
  },
  {
    programs: 'docker podman docker-compose kubectl',
    when: /(^| )logs (.* )?(-f|--follow)( |$)/,
    unless: /^(run|exec) |(^| )jobs?\/|--request-timeout|--until/,
    instead: 'Use --tail 100 without following',
  },
  {
    programs: 'docker podman',
    when: /^stats\b/,
    unless: /--no-stream/,
    instead: 'Add --no-stream',
  },
  {
    programs: 'kubectl',
    when: /(^| )get (.* )?(-w|--watch)( |$)/,
    unless: /--request-timeout/,
    instead: 'Get it once, or use kubectl wait --timeout',
  },
  { programs: 'ping', unless: /(^| )-\w*[cnwot]/, instead: 'Add -c 3' },
  { programs: 'tsc', when: /(^| )(-w|--watch)( |$)/, instead: 'Run it without watching' },
  {
    programs: 'jest vitest mocha npm pnpm yarn',
    when: WATCHES,
    instead: 'Run it without watching',
  },
  { programs: 'vitest cargo dotnet', when: /^watch( |$)/, instead: 'Run it without watching' },
  {
    programs: 'git',
    when: /^(add|checkout|restore|reset|stash)( \w+)? (-p|--patch|-i|--interactive)( |$)/,
    unless: /^stash (show|list) /,
    instead: 'Name the files, or write a patch and use git apply --cached',
  },
  {
    programs: 'git',
    when: /^rebase (.* )?(-i|--interactive)( |$)/,
    unless: /--autosquash|--exec| -x /,
    instead: 'Set GIT_SEQUENCE_EDITOR to a command that edits the list, or use --autosquash',
  },
  {
    programs: 'gh npm',
    when: /^(auth )?login( |$)/,
    unless: /--with-token/,
    instead: 'Ask the user to log in',
  },
];

/** The line puts a limit on the command, sends it to the background, or answers its questions. */
const BOUNDED =
  /\b(g?timeout|nohup|setsid)\b|(?<![&>|])&(?![&>])|\| *(head|read|while|sed|awk|grep( -\S+)* -\w*[mq])|EDITOR=|</;
const ASKS_ABOUT_ITSELF = /(^| )(--help|--version|-h|-V)( |$)/;

/** Matches every command line that `guardEndless` could refuse, for hosts that pay for each check. */
export const MAY_BE_ENDLESS =
  /\b(n?vim?|view|nano|pico|emacs|micro|hx|[hb]?top|watch(All)?|ping|stats|login)\b|--(follow|patch|interactive)|\b(tail|journalctl|logs|tsc|get|git)\b.{0,200} -([a-z\d]*f[a-z]*|[Fwpi])\b/;

function endlessRule({ program, args, readsPipe }: Segment): Endless | undefined {
  // An option inside a quoted argument is only text.
  const words = args.map((arg) => arg.replace(/\s/g, '_')).join(' ');
  if (readsPipe || ASKS_ABOUT_ITSELF.test(words)) return undefined;
  return ENDLESS.find(
    ({ programs, when, unless }) =>
      programs.split(' ').includes(program) && when?.test(words) !== false && !unless?.test(words),
  );
}

/** Stops, once, a command that would hold the agent until the host's time limit. */
export function guardEndless(command: string): Verdict {
  if (!MAY_BE_ENDLESS.test(command) || BOUNDED.test(command)) return PASS;
  for (const segment of segmentsOf(command) ?? []) {
    const rule = endlessRule(segment);
    if (!rule) continue;
    return {
      type: 'refuse',
      guard: 'endless',
      isOnce: true,
      reason: `Nothing was run: this ${segment.program} command waits for a person, or never ends. ${rule.instead}. To run it anyway, repeat the call.`,
    };
  }
  return PASS;
}
