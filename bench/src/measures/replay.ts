import { resolve } from 'node:path';
import { inSandbox, TFORGE } from '../harness/sandbox.ts';
import { type Figure, percent } from './measure.ts';

type Tally = Record<'tokens' | 'cost' | 'requests', number>;
type Comparison = Record<'baseline' | 'tforge', Tally>;
type Alternative = Tally & { name: string; extraRequests: number; leastSaving: number };

const REPORT_PEAK = "process.on('exit', () => console.error(process.resourceUsage().maxRSS));";

const change = (before: number, after: number): string => percent(after / before - 1);
const billChange = ({ baseline, tforge }: Comparison): string => change(baseline.cost, tforge.cost);

export function replay(transcripts?: string): Promise<Figure[]> {
  if (!transcripts)
    return Promise.resolve([{ what: 'replay', value: 'skipped: pass --transcripts' }]);
  return inSandbox(async (sandbox) => {
    const args = [
      '-r',
      sandbox.write('peak.cjs', REPORT_PEAK),
      TFORGE,
      'replay',
      '--json',
      resolve(transcripts),
    ];
    const { stdout, stderr, durationMs, failed } = await sandbox.run(process.execPath, args);
    if (failed) throw new Error(stderr);
    const report = JSON.parse(stdout);
    const { baseline, tforge }: Comparison = report;
    const ratios = (report.sessions as Comparison[])
      .filter((session) => session.baseline.cost > 0)
      .map((session) => session.tforge.cost / session.baseline.cost);
    const mechanisms = (report.mechanisms as (Tally & { name: string })[]).map(
      ({ name, cost }) => `${name} ${percent(-cost / baseline.cost)}`,
    );
    const compared = await sandbox.tforge(['replay', '--json', '--compare', resolve(transcripts)]);
    const alternatives = (JSON.parse(compared.stdout).alternatives as Alternative[]).map((one) => [
      one.name,
      `bill ${change(baseline.cost, one.cost)}, tokens ${change(baseline.tokens, one.tokens)}, extra requests ${percent(one.extraRequests / baseline.requests)}, worst session ${percent(-one.leastSaving)}`,
    ]);
    return Object.entries({
      input: `${ratios.length} sessions, ${baseline.requests} requests, $${baseline.cost.toFixed(2)}`,
      'baseline against recorded': change(report.recorded.cost, baseline.cost),
      bill: `${billChange(report)} (${mechanisms.join(', ')})`,
      tokens: change(baseline.tokens, tforge.tokens),
      'median session': percent(-report.medianSaving),
      'at current prices': billChange(report.atCurrentPrices),
      pessimistic: change(baseline.cost, report.pessimistic.cost),
      'extra requests': percent(report.extraRequests / baseline.requests),
      'worst session': `${change(1, Math.max(...ratios))}; ${ratios.filter((r) => r > 1.02).length} over 2% dearer`,
      'time and memory': `${(durationMs / 1000).toFixed(1)} s, ${Math.round(Number(stderr) / 1024)} MB`,
      ...Object.fromEntries(alternatives),
    }).map(([what, value]) => ({ what: `replay, ${what}`, value: String(value) }));
  });
}
