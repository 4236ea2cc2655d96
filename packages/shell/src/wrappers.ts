/** A program whose job is to run another one. */
export interface Wrapper {
  program: RegExp;
  /** One of these words must come before the wrapped command, as `run` does in `uv run`. */
  triggers?: readonly string[];
  /** Options whose value is the next word. */
  valued?: readonly string[];
  /** Options with which no command follows as plain words. */
  opaque?: readonly string[];
  /** Words of its own before the command, such as the duration of `timeout`. */
  operands?: number;
  /** The command may be a package with a version, such as `vitest@4`. */
  versioned?: boolean;
}

const words = (list: string) => list.split(' ');

export const wrappers: readonly Wrapper[] = [
  {
    program: /^env$/,
    valued: words('-u --unset -C --chdir'),
    opaque: words('-S --split-string'),
  },
  { program: /^g?timeout$/, valued: words('-s --signal -k --kill-after'), operands: 1 },
  { program: /^time$/, valued: words('-f --format -o --output') },
  {
    program: /^sudo$/,
    valued: words('-u --user -g --group -p --prompt -C --close-from -D --chdir -T -r -t'),
    opaque: words('-l --list -e --edit'),
  },
  { program: /^nice$/, valued: words('-n --adjustment') },
  { program: /^nohup$/ },
  { program: /^stdbuf$/, valued: words('-i -o -e') },
  { program: /^exec$/, valued: words('-a') },
  { program: /^command$/, opaque: words('-v -V') },
  {
    program: /^(?:npx|pnpx|bunx)$/,
    valued: words('-p --package -w --workspace --prefix'),
    opaque: words('-c --call'),
    versioned: true,
  },
  {
    program: /^npm$/,
    triggers: words('exec x'),
    valued: words('--package -w --workspace --prefix'),
    opaque: words('-c --call'),
    versioned: true,
  },
  {
    program: /^(?:pnpm|yarn)$/,
    triggers: words('exec dlx'),
    valued: words('-F --filter -C --dir --cwd -p --package'),
    opaque: words('-c --shell-mode'),
    versioned: true,
  },
  {
    program: /^uv$/,
    triggers: words('run'),
    valued: words(
      '-w --with --with-editable --with-requirements -p --python --project --directory --package ' +
        '--extra --no-extra --group --no-group --only-group --env-file --index --config-file',
    ),
  },
  { program: /^poetry$/, triggers: words('run'), valued: words('-C --directory -P --project') },
  {
    program: /^(?:python[\d.]*|py)$/,
    triggers: words('-m'),
    valued: words('-W -X'),
    opaque: words('-c -'),
  },
];
