import { existsSync, readFileSync } from 'node:fs';
import { basename, sep } from 'node:path';
import {
  type Charge,
  type ChargeReader,
  type ChargeSink,
  count,
  nameOr,
  type Origin,
  projectSlug,
} from '../charges/charge.ts';
import { type Message, messagesIn, type Row } from './rows.ts';

/** A file is `<project>/chats/<session>`, or `<project>/chats/<parent's id>/<subagent>`. */
export function geminiPlace(file: string): { cwd: string; origin: Origin } {
  const folders = file.split(sep).slice(0, -1);
  const chats = folders.lastIndexOf('chats');
  const above = chats > 0 ? folders.slice(0, chats) : folders;
  const rootFile = [...above, '.project_root'].join(sep);
  const cwd = existsSync(rootFile) ? readFileSync(rootFile, 'utf8').trim() : '';
  const name = basename(file).replace(/\.jsonl?$/, '');
  const parent = chats > 0 ? folders[chats + 1] : undefined;
  const origin: Origin = {
    agent: 'gemini',
    project: cwd ? projectSlug(cwd) : (above.at(-1) ?? ''),
    sessionId: parent ?? name,
    model: 'unknown',
    ...(parent && { subagentId: name, subagent: 'subagent' }),
  };
  return { cwd, origin };
}

export function chargeOf(message: Message, origin: Origin): Charge | undefined {
  const { id, type, tokens, model, timestamp } = message;
  if (type !== 'gemini' || !tokens) return undefined;
  const [cacheRead, reasoning] = [count(tokens.cached), count(tokens.thoughts)];
  const input = count(count(tokens.input) - cacheRead) + count(tokens.tool);
  const output = count(tokens.output) + reasoning;
  return {
    // A message is written again, under its id and time, as each of its calls goes on.
    id: `gemini ${id} ${timestamp}`,
    at: Date.parse(timestamp ?? ''),
    origin: { ...origin, model: nameOr(model, origin.model) },
    usage: { input, cacheRead, cacheWrite5m: 0, cacheWrite1h: 0, output },
    reasoning,
    searches: 0,
  };
}

export function geminiCharges(
  file: string,
  sink: ChargeSink,
  state: Origin = geminiPlace(file).origin,
): ChargeReader<Origin> {
  return {
    state,
    read(line) {
      if (!line.includes('"tokens"') && !line.includes('"projectHash"')) return;
      const row: Row = JSON.parse(line.toString()) ?? {};
      if (!state.subagentId) state.sessionId = nameOr(row.sessionId, state.sessionId);
      for (const message of messagesIn(row)) {
        const charge = chargeOf(message, state);
        if (charge) sink.charge(charge);
      }
    },
  };
}
