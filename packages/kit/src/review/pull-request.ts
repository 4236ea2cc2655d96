import { commitOf, gitAnswer } from '@tf/git';
import { outputOf } from '../running/run.ts';
import { type Comparison, forkPoint } from './versions.ts';

interface PullRequest {
  title: string;
  url: string;
  baseRefOid: string;
  headRefOid: string;
}

/** The remote that the pull request is on, which for a fork is not `origin`. */
function remoteOf(root: string, url: string): string {
  const repository = new URL(url).pathname.split('/').slice(1, 3).join('/').toLowerCase();
  const remotes = (gitAnswer(root, ['remote', '-v']) ?? '')
    .split('\n')
    .map((line) => line.split(/\s+/));
  return (
    remotes.find(([, place = '']) =>
      place
        .toLowerCase()
        .replace(/\.git$/, '')
        .endsWith(repository),
    )?.[0] ?? 'origin'
  );
}

/** Asks GitHub's CLI, and fetches the commits. No branch and no file of the checkout changes. */
export async function pullRequest(root: string, number: number): Promise<Comparison> {
  const options = { cwd: root, timeoutSeconds: 120, env: { GIT_TERMINAL_PROMPT: '0' } };
  const view = ['gh', 'pr', 'view', String(number), '--json', 'title,url,baseRefOid,headRefOid'];
  const { title, url, baseRefOid, headRefOid }: PullRequest = JSON.parse(
    await outputOf(view, options),
  );
  const absent = [baseRefOid, headRefOid].filter((id) => !commitOf(root, id));
  if (absent.length > 0)
    await outputOf(
      [
        'git',
        'fetch',
        '--quiet',
        '--no-tags',
        '--no-write-fetch-head',
        '--',
        remoteOf(root, url),
        ...absent,
      ],
      options,
    );
  return {
    title: `#${number} ${title}`,
    from: forkPoint(root, baseRefOid, headRefOid),
    to: headRefOid,
  };
}
