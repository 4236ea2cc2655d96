import { runs } from '../../shared/commands.ts';
import { matches } from '../../shared/lines.ts';
import { unfiltered } from '../../shared/views.ts';
import type { Compactor } from '../../types.ts';
import { isPlain } from './runs.ts';

const showsPage = runs('gh pr|issue|repo view');
const EMPTY_FIELD = /^[a-z-]+:\t$/;
const BADGES = /^(?:\[!\[[^\]]*\]\([^)]*\)\]\([^)]*\) ?)+$/;
const ENCODED = /^(?:<!-- )?[A-Za-z\d+/=]{56,}(?: -->)?$/;

/** What people wrote stays whole, as the agent may quote or edit it. */
export const ghView: Compactor = {
  name: 'gh-view',
  view: unfiltered((gh) => showsPage(gh) && isPlain(gh)),
  select({ lines, views }, selection) {
    const isReadme = views.every(unfiltered(runs('gh repo')));
    const body = lines.indexOf('--');
    let isHidden = false;
    lines.forEach((line, at) => {
      isHidden ||= line.startsWith('<!--');
      if (at < body && matches(EMPTY_FIELD, line)) selection.drop(at, at, 'empty fields');
      else if (isReadme && matches(BADGES, line)) selection.drop(at, at, 'badges');
      else if (isHidden && ENCODED.test(line)) selection.cut(at, at, 'encoded data');
      isHidden &&= !line.includes('-->');
    });
  },
};
