import {
  agentName,
  clock,
  dollars,
  duration,
  longDay,
  tokens,
  weekday,
  whole,
} from '../../format.ts';
import { Bar } from '../../parts/bars.tsx';
import { Command } from '../../parts/command.tsx';
import { Badge, Card } from '../../parts/layout.tsx';
import { Empty } from '../../parts/states.tsx';
import type { Props } from './props.ts';

const WEEK_MINUTES = 7 * 24 * 60;
const SETUP = 'tforge statusline --setup';

const colorAt = (percent: number): string =>
  percent >= 90 ? 'red' : percent >= 70 ? 'amber' : 'blue';

function Limit({ agent, minutes, usedPercent, resetsAt }: Props['overview']['limits'][number]) {
  const name = minutes === WEEK_MINUTES ? 'Weekly' : `${Math.round(minutes / 60)}-hour`;
  return (
    <li>
      <p class="spread">
        <span>
          {name} <span class="quiet">{agentName(agent)}</span>
        </span>
        <strong>{Math.round(usedPercent)}%</strong>
      </p>
      <Bar share={usedPercent / 100} color={colorAt(usedPercent)} />
      <p class="quiet">
        Resets in {duration(resetsAt - Date.now())}, {weekday(resetsAt)} {clock(resetsAt)}
      </p>
    </li>
  );
}

export function Limits({ overview: { limits, windows } }: Props) {
  const open = windows.flatMap(({ pace, ...window }) => (pace ? { ...window, pace } : []));
  if (limits.length + open.length === 0)
    return (
      <Card title="Usage limits" span={4}>
        <Empty title="No window is open" command={SETUP}>
          Codex logs its limits. Claude Code tells them only to a status line.
        </Empty>
      </Card>
    );
  return (
    <Card title="Usage limits" span={4}>
      <ul class="limits">
        {limits.map((limit) => (
          <Limit key={limit.agent + limit.minutes} {...limit} />
        ))}
        {open.map(({ agent, cost, pace, usedPercent, end }) => (
          <li key={agent}>
            <p class="spread">
              <span>
                This window <span class="quiet">{agentName(agent)}</span>
              </span>
              <strong>{dollars(cost)}</strong>
            </p>
            <p class="quiet">
              {dollars(pace.costPerHour)} an hour, on course for {dollars(pace.projectedCost)}.
              {usedPercent === undefined && ` Resets in about ${duration(end - Date.now())}.`}
            </p>
          </li>
        ))}
        {limits.length === 0 && (
          <li>
            <p class="quiet">To see how much of each limit is used, run</p>
            <Command text={SETUP} />
          </li>
        )}
      </ul>
    </Card>
  );
}

export function Windows({ overview: { windows } }: Props) {
  const most = Math.max(...windows.map(({ cost }) => cost));
  return (
    <Card title="5-hour windows" about="A ~ marks times that the agent did not report.">
      <table aria-label="The latest 5-hour windows">
        <thead>
          <tr>
            <th>Window</th>
            <th class="spare">Agent</th>
            <th class="main spare">
              <span class="unseen">Cost beside the others</span>
            </th>
            <th class="number spare">Requests</th>
            <th class="number spare">Tokens</th>
            <th class="number spare">Limit used</th>
            <th class="number">Cost</th>
          </tr>
        </thead>
        <tbody>
          {windows.map((one) => (
            <tr key={one.agent + one.start}>
              <td>
                {longDay(one.start)}{' '}
                <span class="quiet">
                  {one.usedPercent === undefined && '~'}
                  {clock(one.start)}–{clock(one.end)}
                </span>{' '}
                {one.pace && <Badge tone="busy">Open</Badge>}
              </td>
              <td class="spare">{agentName(one.agent)}</td>
              <td class="main spare">
                <Bar share={one.cost / most} color="blue" />
              </td>
              <td class="number spare">{whole(one.requests)}</td>
              <td class="number spare">{tokens(one.tokens)}</td>
              <td class="number spare">
                {one.usedPercent === undefined ? '–' : `${Math.round(one.usedPercent)}%`}
              </td>
              <td class="number">{dollars(one.cost)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
