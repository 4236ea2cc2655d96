import { bothEnds } from '../ends.ts';
import type { Command, Processes } from '../processes.ts';
import { NO_TOKENS } from '../usage.ts';
import { stopFrom } from './stops.ts';
import type { Assignment, Report, Worker } from './worker.ts';

const ASK_TIMEOUT_MS = 60_000;
const MAX_ERROR = 1000;

export interface Setup {
  timeoutMs: number;
  /** Makes the worker's folder ready, with its host's own files in it. */
  prepare(overlay: [path: string, text: string][]): void;
  onTurn?(report: Report): void;
}

export interface Ending {
  report: Report;
  isTimedOut: boolean;
  /** All that the worker printed. */
  log: string;
}

/** Runs one worker to its end. Unless it ended well, its report says why not. */
export async function drive(
  worker: Worker,
  processes: Processes,
  given: Omit<Assignment, 'ask'>,
  { timeoutMs, prepare, onTurn }: Setup,
): Promise<Ending> {
  async function run(
    command: Pick<Command, 'args' | 'input' | 'timeoutMs'> & Partial<Pick<Command, 'env'>>,
    mustEnd: (line: string) => boolean = () => false,
  ) {
    const lines: string[] = [];
    const exit = await processes.run({
      ...command,
      program: worker.program,
      cwd: given.folder,
      env: { ...given.env, TFORGE: 'off', PWD: given.folder, ...command.env },
      onLine(line) {
        lines.push(line);
        return mustEnd(line);
      },
    });
    return { ...exit, lines };
  }

  const assignment: Assignment = {
    ...given,
    ask: (args) => run({ args, timeoutMs: ASK_TIMEOUT_MS }),
  };
  const { overlay = {}, ...launch } = await worker.launch(assignment);
  prepare(Object.entries(overlay));
  const report: Report = {
    model: given.model,
    turns: 0,
    tokens: NO_TOKENS,
    reply: '',
    written: [],
    refused: [],
    hasEnded: false,
  };
  const listener = worker.listen(report, assignment);
  const { code, output, lines, isTimedOut } = await run({ ...launch, timeoutMs }, (line) => {
    const { turns } = report;
    const mustEnd = listener(line);
    if (report.turns !== turns && !report.hasEnded) onTurn?.(report);
    return mustEnd;
  });
  worker.readErrors?.(report, output);
  if (!report.stop && (!report.hasEnded || code !== 0)) {
    const plain = lines.filter((line) => !line.startsWith('{')).join('\n');
    const said = bothEnds(output.trim() || plain.trim(), MAX_ERROR);
    report.stop = stopFrom(said || `It exited with ${code ?? 'a signal'} and no result.`);
  }
  return { report, isTimedOut, log: [...lines, output].join('\n') };
}
