import type { Segment } from '@tf/shell';
import { LARGE_JSON, layOutJson, type Omission } from '../../json/layout.ts';
import { hasOption, runs } from '../../shared/commands.ts';
import { MAX_LAID_OUT } from '../../shared/stretches.ts';
import { unfiltered } from '../../shared/views.ts';
import type { Compactor, Page, Selection } from '../../types.ts';

const fetches = runs('curl|aws', 'gh api', 'kubectl get', 'docker|podman inspect');
const OWN_QUERY = /^(?:--(?:jq|query|template|format|help)\b|-q$)|jsonpath|go-template/;

const printsJson = (segment: Segment) =>
  (fetches(segment) || (hasOption(segment, /^--json$/) && !hasOption(segment, /tforge/))) &&
  segment.program !== 'tforge' &&
  !hasOption(segment, OWN_QUERY);

/** Lays out each large value that starts a line, on that line alone or indented below it. */
function layOutValues({ lines }: Page, selection: Selection, omit?: Omission, without?: string) {
  let [start, size, budget] = [-1, 0, MAX_LAID_OUT];
  for (let at = 0; at < lines.length && budget > 0; at++) {
    const line = lines[at] ?? '';
    const opens = line[0] === '{' || line[0] === '[';
    if (opens) [start, size] = [at, 0];
    if (start < 0) continue;
    size += line.length + 1;
    if (line[0] === ' ' || line[0] === '\t' || (opens && line.length === 1)) continue;
    if (size >= LARGE_JSON && size <= budget && selection.isOpen(start)) {
      budget -= size;
      const text = lines.slice(start, at + 1).join('\n');
      const laidOut = (!omit || API_LINK.test(text)) && layOutJson(text, omit);
      if (laidOut) selection.rewrite(start, at, laidOut, without);
    }
    start = -1;
  }
}

export const json: Compactor = {
  name: 'json',
  sign: /^[[{](?:\r?$|["{[])/m,
  view: unfiltered(printsJson),
  select: (page, selection) => layOutValues(page, selection),
};

const API_LINK = /"https:\/\/(?:api\.github\.com|avatars\d?\.githubusercontent\.com)\//;

/** Links that follow from a name and an id. Those that download something do not. */
const isApiLink: Omission = (key, value) =>
  key.endsWith('_url"') &&
  !/download|ball_|logs_/.test(key) &&
  typeof value === 'string' &&
  value.search(API_LINK) === 0;

export const ghApi: Compactor = {
  name: 'gh-api',
  view: unfiltered((gh) => runs('gh api')(gh) && printsJson(gh)),
  select: (page, selection) =>
    layOutValues(page, selection, isApiLink, 'the *_url links into the API'),
};
