import { charsPerToken, DEFAULT_MODEL } from '@tf/meter';
import { claudeCode, type Thread, type ThreadEvent } from '@tf/transcripts';

// A made-up session, for a first run with no transcripts. It shows the report, not a measurement.

const MODULES =
  'cart checkout coupons credits gifts invoices loyalty payouts refunds shipping stock taxes'.split(
    ' ',
  );
const PREFIX_TOKENS = 21_000;
const SECONDS_PER_REQUEST = 20;

type Step = [tool: string, input: Record<string, unknown>, result: string];

const lines = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index + 1)).join('\n');

const sourceLine = (name: string, n: number): string =>
  `export const ${name}Rule${n} = (order) => round(order.total * rates.${name}[${n}]);`;

function workOn(name: string): Step[] {
  const file_path = `/shop/src/${name}.js`;
  const edit = (n: number): Step => {
    const old_string = sourceLine(name, n);
    return [
      'Edit',
      { file_path, old_string, new_string: old_string.replace('round', 'toCents') },
      'Updated.',
    ];
  };
  const test = (n: number) =>
    `test('${name} rule ${n} keeps whole cents', () => check(${name}Rule${n}));`;
  return [
    [
      'Bash',
      { command: `grep -rn round src/${name}*` },
      lines(20, (n) => `${file_path}:${n}: round(`),
    ],
    ['Read', { file_path }, lines(160, (n) => `${n}\t${sourceLine(name, n)}`)],
    edit(12),
    edit(75),
    ['Write', { file_path: `/shop/test/${name}.test.js`, content: lines(30, test) }, 'Created.'],
    ['Bash', { command: `npm test -- ${name}` }, 'Tests  30 passed (30)'],
  ];
}

export function sampleThread(): Thread {
  let at = Date.now();
  const events: ThreadEvent[] = [{ type: 'prompt', at, text: 'Keep money in whole cents.' }];
  let [cached, fresh] = [0, PREFIX_TOKENS];
  for (const [index, [tool, input, text]] of MODULES.flatMap(workOn).entries()) {
    const id = `sample-${index}`;
    const thinkingChars = 600;
    const tokensIn = (chars: number) => Math.round(chars / charsPerToken(DEFAULT_MODEL));
    const output = tokensIn(thinkingChars + JSON.stringify(input).length);
    const usage = { input: 0, cacheRead: cached, cacheWrite5m: fresh, cacheWrite1h: 0, output };
    const calls = [claudeCode.toToolCall(id, tool, input)];
    at += SECONDS_PER_REQUEST * 1000;
    events.push(
      { type: 'request', at, id, model: DEFAULT_MODEL, usage, thinkingChars, text: '', calls },
      { type: 'result', at, callId: id, text, isError: false, isOpaque: false },
    );
    [cached, fresh] = [cached + fresh, output + tokensIn(text.length)];
  }
  return {
    agent: 'claude',
    sessionId: 'sample',
    project: 'sample',
    cwd: '/shop',
    isHeadless: false,
    events,
  };
}
