import { ShellCompDirective, script } from '@bomb.sh/tab';
import { Argument, Command } from 'commander';
import { complete } from './candidates.ts';

type LoadProgram = (name?: string) => Promise<Command>;

// The library's script for Bash evals the line, so a Tab would carry out a typed `>` or `$(…)`.
// Bash splits `--flag=value` in three, and the `=` is left out.
const BASH = `_tforge() {
  local word words=()
  for word in "\${COMP_WORDS[@]:1:COMP_CWORD}"; do
    [[ $word == = ]] || words+=("$word")
  done
  [[ $word == = ]] && words+=('')
  COMPREPLY=()
  while IFS=$'\\t' read -r word _; do
    [[ $word == :* ]] || COMPREPLY+=("$word")
  done < <(tforge completion complete -- "\${words[@]}" 2>/dev/null)
}
complete -o default -F _tforge tforge`;

function printScript(shell: string): void {
  if (shell === 'bash') console.log(BASH);
  else script(shell, 'tforge', 'tforge completion');
}

async function printCandidates(load: LoadProgram, typed: string[]): Promise<void> {
  const { words, takesFiles } = complete(
    await load(typed.length > 1 ? typed[0] : undefined),
    typed,
  );
  const directive = takesFiles
    ? ShellCompDirective.ShellCompDirectiveDefault
    : ShellCompDirective.ShellCompDirectiveNoFileComp;
  const lines = words.map(({ word, help = '' }) => `${word}\t${help.replace(/\s+/g, ' ')}`);
  console.log([...lines, `:${directive}`].join('\n'));
}

export function completionCommand(load: LoadProgram): Command {
  const completion = new Command('completion')
    .description('print the script that lets a shell complete commands and options')
    .addArgument(new Argument('<shell>').choices(['bash', 'zsh', 'fish', 'powershell']))
    .action(printScript);
  completion
    .command('complete [words...]', { hidden: true })
    .action((typed) => printCandidates(load, typed));
  return completion;
}
