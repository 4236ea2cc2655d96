import { useParam } from '../../address.ts';
import { useQuery } from '../../api/use-query.ts';
import { Page } from '../../parts/layout.tsx';
import { Fault, Loaded, NoSessions } from '../../parts/states.tsx';
import { Advice } from './advice.tsx';
import { Breakdown } from './breakdown.tsx';
import { Headline } from './headline.tsx';
import { Limits, Windows } from './limits.tsx';
import { PeriodPicker, Quiet } from './period.tsx';
import { Saved, Savings } from './savings.tsx';
import { DailyChart, HourlyChart } from './usage-charts.tsx';

export function OverviewPage() {
  const [until] = useParam('until');
  const result = useQuery('overview', { until });
  // It takes longer, and must not slow the rest.
  const gain = useQuery('gain', result.data && { until });
  return (
    <Page
      title="Overview"
      about="Where the tokens went, at list prices."
      tools={result.data?.lastDay && <PeriodPicker overview={result.data} />}
    >
      <Loaded result={result} doing="Reading transcripts">
        {(overview) => (
          <>
            <Fault message={overview.warnings[0]} />
            {overview.lastDay ? (
              <>
                <Quiet overview={overview} />
                <Headline overview={overview} />
                <Saved gain={gain} />
                <DailyChart overview={overview} />
                <Limits overview={overview} />
                <Savings gain={gain} />
                <Advice />
                <HourlyChart overview={overview} />
                <Breakdown overview={overview} />
                <Windows overview={overview} />
              </>
            ) : (
              <NoSessions />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
