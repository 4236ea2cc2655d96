import { claudeCodeAdapter } from '@tf/claude-code';
import { findTranscripts } from '@tf/transcripts';
import { Command } from 'commander';
import { jsonOption } from '../options.ts';
import { replayFiles } from '../replay-files.ts';
import { plural, printJson } from '../ui/format.ts';
import { caveats, savingSection, sessionSection, spendSection } from '../ui/replay-report.ts';

const SESSIONS_SHOWN = 10;

async function run(
  given: string[],
  { json, all }: { json?: boolean; all?: boolean },
): Promise<void> {
  const paths = given.length > 0 ? given : [claudeCodeAdapter.transcriptFolder()];
  const report = await replayFiles(await findTranscripts(paths));
  if (report.baseline.requests === 0) {
    const { unknownFiles } = report.read;
    const found = unknownFiles[0]
      ? `${plural(unknownFiles.length, 'file')} in an unknown format, such as ${unknownFiles[0]}`
      : `no model requests in ${paths.join(', ')}`;
    throw new Error(`Found ${found}. Replay reads Claude Code transcripts (.jsonl).`);
  }
  if (json) return printJson(report);
  const sessions = sessionSection(report, all ? Number.POSITIVE_INFINITY : SESSIONS_SHOWN);
  console.log(
    [...spendSection(report), ...savingSection(report), ...sessions, ...caveats(report)].join('\n'),
  );
}

export const replayCommand = () =>
  new Command('replay')
    .description('show what tforge would have saved on recorded sessions')
    .argument('[path...]', "a transcript, or any folder above some (default: Claude Code's own)")
    .option('--all', 'list every session')
    .addOption(jsonOption())
    .action(run);
