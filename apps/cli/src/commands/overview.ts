import { statSync } from 'node:fs';
import { findTranscripts } from '@tf/transcripts';
import colors from 'picocolors';
import { type Adapter, detectedAdapters, isInstalled, transcriptFolders } from '../adapters.ts';
import { placeOf } from '../options.ts';
import { replayFiles, replayThreads } from '../replay-files.ts';
import { sampleThread } from '../sample.ts';
import { canAsk } from '../ui/ask.ts';
import { invocation } from '../ui/invocation.ts';
import { printJson } from '../ui/output.ts';
import { caveats, savingSection, spendSection } from '../ui/replay-report.ts';
import { install } from './init.ts';

/** A first look should take seconds, however long the history. */
const MAX_BYTES = 200 * 1024 * 1024;

function newestOf(files: readonly string[]): string[] {
  const sized = files.map((file) => ({ file, stats: statSync(file) }));
  const chosen = new Set<string>();
  let bytes = 0;
  for (const { file, stats } of sized.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
    if (bytes < MAX_BYTES) chosen.add(file);
    bytes += stats.size;
  }
  return files.filter((file) => chosen.has(file));
}

async function offerInstall(adapter: Adapter): Promise<void> {
  const run = invocation();
  if (isInstalled(adapter, placeOf({}))) {
    console.log(`\ntforge is installed in ${adapter.title}. \`${run} doctor\` checks on it.`);
  } else if (canAsk()) {
    console.log(colors.bold(`\nInstall tforge into ${adapter.title}`));
    await install(adapter, {});
  } else {
    console.log(`\nTo install tforge into ${adapter.title}: ${run} init --agent ${adapter.name}`);
  }
}

export async function overview({ json }: { json?: boolean }): Promise<void> {
  const all = await findTranscripts(transcriptFolders());
  const files = newestOf(all);
  const own = await replayFiles(files);
  const isSample = own.baseline.requests === 0;
  const report = isSample ? await replayThreads([sampleThread()], own.read) : own;
  if (json) return printJson({ ...report, isSample });

  if (isSample) {
    console.log('No sessions of Claude Code, Codex, Gemini CLI or OpenCode were found.');
    console.log(colors.yellow('SAMPLE: the figures below are for a made-up session.'));
  } else if (files.length < all.length) {
    console.log(
      `Your newest ${files.length} transcripts of ${all.length}. \`tforge replay\` reads all.`,
    );
  }
  console.log([...spendSection(report), ...savingSection(report), ...caveats(report)].join('\n'));
  if (!isSample)
    console.log(
      `\n\`${invocation()} meter\` shows usage by day, and \`${invocation()} report\` what to change.`,
    );
  for (const adapter of detectedAdapters()) await offerInstall(adapter);
}
