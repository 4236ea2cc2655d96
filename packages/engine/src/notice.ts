import { join } from 'node:path';
import { folders, readText, writePrivate } from '@tf/store';
import { isActive, type SessionContext } from './context.ts';
import { faultOf } from './ledger.ts';

const WALKTHROUGHS = 3;

const WALKTHROUGH = [
  'What it removes stays on disk, and the agent can read it back.',
  '/tforge:pin PATH keeps a file in context. /tforge:off stops tforge for this session.',
  '`! tforge doctor` checks its health, and `! tforge uninstall --yes` removes it.',
];

/** The lines that open a session, for the user alone. `features` are those that the host allows. */
export function noticeFor(context: SessionContext, features: readonly string[]): string[] {
  if (!isActive(context) || !context.config.notice) return [];
  const line = `active (${features.join(', ') || 'every feature is switched off'})`;
  try {
    const file = join(folders().data, 'walkthroughs');
    const shown = Number(readText(file) ?? 0);
    if (shown >= WALKTHROUGHS) return [line];
    writePrivate(file, String((shown || 0) + 1));
    return [line, ...WALKTHROUGH];
  } catch (error) {
    context.ledger(faultOf('notice', error));
    return [line];
  }
}
