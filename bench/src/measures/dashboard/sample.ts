import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Sandbox } from '../../harness/sandbox.ts';
import { madeUpSession, type SessionPlan } from './sample-session.ts';
import { MODULES, moduleText, PROMPTS, pick, seeded } from './sample-work.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const MODELS = ['claude-opus-5-6', 'claude-opus-5-6', 'claude-sonnet-5-6'];
const SUBAGENT_MODELS = ['claude-haiku-4-5', 'claude-opus-5-6'];

export interface SampleSession extends Partial<Omit<SessionPlan, 'stashFolder'>> {
  id: string;
  hasTforge?: boolean;
}

function appendByDay(sandbox: Sandbox, folder: string, at: number, line: object): void {
  const file = join(
    sandbox.home,
    'tforge',
    folder,
    `${new Date(at).toISOString().slice(0, 10)}.jsonl`,
  );
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, `${JSON.stringify(line)}\n`);
}

/** Writes a made-up session where Claude Code and tforge would have. Returns its transcript. */
export function writeSession(sandbox: Sandbox, { hasTforge, ...given }: SampleSession) {
  const usual = { cwd: sandbox.project, paceMs: 15_000, requests: 20, prompts: PROMPTS };
  const plan = {
    ...usual,
    at: Date.now() - 3 * HOUR,
    model: MODELS[0] ?? '',
    random: seeded(7),
    ...given,
  };
  const base = join(
    sandbox.home,
    '.claude',
    'projects',
    plan.cwd.replace(/[^a-zA-Z0-9]/g, '-'),
    plan.id,
  );
  const stashFolder = hasTforge ? join(base, 'tool-results') : undefined;
  const { transcript, ledger, stash } = madeUpSession({ ...plan, stashFolder });
  for (const [file, text] of stash) sandbox.write(file, text);
  for (const line of ledger) appendByDay(sandbox, 'ledger', line.at, line);
  const file = plan.agentId
    ? join(base, 'subagents', `agent-${plan.agentId}.jsonl`)
    : `${base}.jsonl`;
  return { file: sandbox.write(file, transcript), bytes: transcript.length };
}

export const sampleId = (n: number): string =>
  `${((n + 1) * 2_654_435_761).toString(16).slice(-8)}-0000-4000-8000-${String(n).padStart(12, '0')}`;

/** A made-up developer's last days, up to now, on a small shop. It is no measurement. */
export function writeSample(sandbox: Sandbox, days: number): void {
  const [random, now] = [seeded(20_270), Date.now()];
  const projects = [sandbox.project, sandbox.project, '/work/warehouse', '/work/storefront'];
  let count = 0;
  for (let day = 0; day < days; day++) {
    const isWeekend = day > 1 && [0, 6].includes(new Date(now - day * DAY).getDay());
    const sessions = isWeekend ? Math.floor(random() * 2) : 3 + Math.floor(random() * 3);
    for (let slot = 0; slot < sessions; slot++) {
      const requests = 30 + Math.floor(random() * 210);
      const at = now - day * DAY - (2.2 + slot * 1.7) * HOUR;
      const first = Math.floor(random() * PROMPTS.length);
      const prompts = [...PROMPTS.slice(first), ...PROMPTS];
      const session = {
        id: sampleId(count++),
        cwd: pick(projects, random),
        at,
        prompts,
        random,
        hasTforge: random() < 0.85,
      };
      writeSession(sandbox, {
        ...session,
        requests,
        paceMs: HOUR / requests,
        model: pick(MODELS, random),
      });
      if (random() < 0.4)
        writeSession(sandbox, {
          ...session,
          agentId: `a${count}`,
          requests: 40,
          model: pick(SUBAGENT_MODELS, random),
        });
    }
  }
  for (const [minutes, usedPercent, left] of [
    [300, 42, 1.4 * HOUR],
    [7 * 24 * 60, 71, 2.3 * DAY],
  ] as const)
    appendByDay(sandbox, 'limits', now + left, {
      agent: 'claude',
      minutes,
      usedPercent,
      resetsAt: now + left,
      at: now,
    });

  sandbox.write(
    'src/money.js',
    'export const rates = {};\nexport const toCents = (amount) => Math.round(amount * 100);\n',
  );
  for (const name of MODULES)
    sandbox.write(`src/${name}/rules.js`, moduleText(name, 3 + Math.floor(random() * 40)));
}
