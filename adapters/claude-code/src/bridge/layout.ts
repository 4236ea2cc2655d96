import type { Exchange, Prune, Removal } from '@tf/engine';
import type { ApiMessage, Layout, Row } from '../protocol.ts';

/** A prune, with the conversation that it was planned on. */
export interface Planned {
  prune: Prune;
  exchanges: Exchange[];
  messages: readonly ApiMessage[];
}

const isThinking = (row: Row): boolean =>
  row.role === 'assistant' && row.text === '' && row.toolUses.length === 0;

const isEmpty = (row: Row): boolean =>
  row.text === '' && row.toolUses.length === 0 && !row.toolResults?.length;

/** Which exchange each row belongs to. A thinking row goes with the row that follows it. */
function exchangeOfRows(rows: readonly Row[], { exchanges, messages }: Planned) {
  const byKey = new Map<string, number>();
  const replies = messages.filter(({ role }) => role === 'assistant');
  for (const [index, { content }] of replies.entries()) {
    for (const { id, text } of content) byKey.set(id ?? text ?? '', index);
  }
  const indexes: (number | undefined)[] = [];
  let following: number | undefined;
  for (const row of rows.toReversed()) {
    const id = (row.toolUses[0] ?? row.toolResults?.[0])?.tool_use_id;
    if (id) following = byKey.get(id) ?? exchanges.length;
    else if (row.role === 'user') following = undefined;
    else if (row.text) following ??= byKey.get(row.text);
    indexes.push(following);
    if (row.role === 'user') following = undefined;
  }
  return indexes.reverse();
}

function withoutRemovals(row: Row, removals: ReadonlyMap<string, Removal>): Row {
  const stays = ({ tool_use_id }: { tool_use_id: string }) =>
    removals.get(tool_use_id)?.scope !== 'call';
  return {
    ...row,
    toolUses: row.toolUses.filter(stays),
    toolResults: row.toolResults?.filter(stays).map((result) => ({
      ...result,
      text: removals.get(result.tool_use_id)?.note ?? result.text,
    })),
  };
}

/** The conversation after a prune. Only the rows that change are rebuilt. */
export function prunedLayout(rows: readonly Row[], planned: Planned): Layout {
  const { prune, exchanges } = planned;
  const removals = new Map(prune.removals.map((removal) => [removal.call.id, removal]));
  const exchangeOf = exchangeOfRows(rows, planned);
  const lastRowOf = new Map(exchangeOf.map((exchange, index) => [exchange, index]));

  return rows.flatMap((row, index): Layout => {
    const at = exchangeOf[index];
    const exchange = at === undefined ? undefined : exchanges[at];
    if (at === undefined || !exchange || at >= prune.keepFrom) return [index];
    if (isThinking(row)) return exchange.thinkingChars > 0 ? [] : [index];

    const changes =
      row.toolResults?.some(({ tool_use_id }) => removals.has(tool_use_id)) ||
      row.toolUses.some(({ tool_use_id }) => removals.get(tool_use_id)?.scope === 'call');
    const rebuilt = withoutRemovals(row, removals);
    const layout: Layout = changes ? [rebuilt].filter((one) => !isEmpty(one)) : [index];
    // Notes for whole calls come after the exchange's last result: the API wants results first.
    for (const { call } of lastRowOf.get(at) === index ? exchange.calls : []) {
      const removal = removals.get(call.id);
      if (removal?.scope === 'call')
        layout.push({ role: 'user', text: removal.note, toolUses: [] });
    }
    return layout;
  });
}

const resultOf = ({ call, result }: Removal) => ({
  tool_use_id: call.id,
  text: result.text,
  isError: result.isError,
});

/**
 * Undoes a prune that the API refused. Thinking cannot be rebuilt, and what is left of it is
 * bound to a prefix that has changed, so all of it goes.
 */
export function restoredLayout(rows: readonly Row[], { removals }: Prune): Layout {
  const cleared = new Map(removals.map((removal) => [removal.call.id, removal]));
  const folded = removals.filter(({ scope }) => scope === 'call');
  return rows.flatMap((row, index): Layout => {
    if (isThinking(row)) return [];
    const position = row.role === 'user' ? folded.findIndex(({ note }) => note === row.text) : -1;
    const [whole] = position === -1 ? [] : folded.splice(position, 1);
    if (whole) {
      const { id, tool, input } = whole.call;
      return [
        { role: 'assistant', text: '', toolUses: [{ tool_use_id: id, tool, input }] },
        { role: 'user', text: '', toolUses: [], toolResults: [resultOf(whole)] },
      ];
    }
    if (!row.toolResults?.some(({ tool_use_id }) => cleared.has(tool_use_id))) return [index];
    const toolResults = row.toolResults.map((result) => {
      const removal = cleared.get(result.tool_use_id);
      return removal ? resultOf(removal) : result;
    });
    return [{ ...row, toolResults }];
  });
}
