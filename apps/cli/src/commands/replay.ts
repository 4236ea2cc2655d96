import { plural } from '@tf/text/numbers';
import { findTranscripts } from '@tf/transcripts';
import { Command } from 'commander';
import { adaptersNamed, agentOption, transcriptFolders } from '../adapters.ts';
import { jsonOption } from '../options.ts';
import { replayFiles } from '../replay-files.ts';
import { printJson } from '../ui/output.ts';
import {
  alternativeSection,
  caveats,
  savingSection,
  sessionSection,
  spendSection,
} from '../ui/replay-report.ts';

const SESSIONS_SHOWN = 10;

async function run(
  given: string[],
  {
    json,
    all,
    compare,
    agent,
  }: { json?: boolean; all?: boolean; compare?: boolean; agent?: string },
): Promise<void> {
  const adapters = adaptersNamed(agent);
  const paths = given.length > 0 ? given : transcriptFolders(adapters);
  const report = await replayFiles(await findTranscripts(paths), adapters, { compare });
  if (report.baseline.requests === 0) {
    const { unknownFiles, unreadableFiles } = report.read;
    const [failed] = unreadableFiles;
    if (failed) throw new Error(`Cannot read ${failed.file}: ${failed.cause}`);
    const found = unknownFiles[0]
      ? `${plural(unknownFiles.length, 'file')} in an unknown format, such as ${unknownFiles[0]}`
      : `no model requests in ${paths.join(', ') || "the agents' own folders"}`;
    throw new Error(
      `Found ${found}. Replay reads the sessions of Claude Code, Codex, Gemini CLI and OpenCode.`,
    );
  }
  if (json) return printJson(report);
  const sessions = sessionSection(report, all ? Number.POSITIVE_INFINITY : SESSIONS_SHOWN);
  console.log(
    [
      ...spendSection(report),
      ...savingSection(report),
      ...alternativeSection(report),
      ...sessions,
      ...caveats(report),
    ].join('\n'),
  );
}

export const replayCommand = () =>
  new Command('replay')
    .description('show what tforge would have saved on recorded sessions')
    .argument('[path...]', "a transcript, or any folder above some (default: the agents' own)")
    .addOption(agentOption())
    .option('--all', 'list every session')
    .option('--compare', "also count other tools' methods, and tforge with `shortCache`")
    .addOption(jsonOption())
    .action(run);
