import { join } from 'node:path';
import { inSandbox } from '../../harness/sandbox.ts';
import type { Figure } from '../measure.ts';
import { tforge } from '../timing.ts';
import { MB, projectsOf, type Transcript, writeHistory } from './history.ts';

function longLine(
  projects: string,
  type: 'user' | 'assistant',
  transcripts: readonly Transcript[],
) {
  const line = transcripts.flatMap(
    ({ text }) =>
      text.split('\n').find((row) => row.includes(`"role":"${type}","content":[`)) ?? [],
  )[0];
  const text = `${line?.replace('"content":[', `"content":[{"type":"text","text":"${'word '.repeat(10 * MB)}"},`)}\n`;
  writeHistory(projects, [{ path: join('long', 'line.jsonl'), text }], 1);
}

/** Time and memory of a first scan and of a later one, as the input grows in each direction. */
export async function scale(transcripts: readonly Transcript[]): Promise<Figure[]> {
  const inputs: Record<string, (projects: string) => void> = {
    '500 MB': (projects) => writeHistory(projects, transcripts, 500 * MB),
    '5 GB': (projects) => writeHistory(projects, transcripts, 5000 * MB),
    'one file of 600 MB': (projects) =>
      writeHistory(projects, transcripts, 600 * MB, () => join('one', 'file.jsonl')),
    'one result of 50 MB': (projects) => longLine(projects, 'user', transcripts),
    'one reply of 50 MB': (projects) => longLine(projects, 'assistant', transcripts),
  };
  const figures: Figure[] = [];
  for (const [what, write] of Object.entries(inputs)) {
    const value = await inSandbox(async (sandbox) => {
      write(projectsOf(sandbox));
      const scan = () => tforge(sandbox, ['meter', 'daily', '--json'], { hasPeak: true });
      return [await scan(), await scan()]
        .map(({ wallMs, megabytes }) => `${Math.round(wallMs)} ms and ${megabytes} MiB`)
        .join(', then ');
    });
    figures.push({ what, value });
  }
  return figures;
}
