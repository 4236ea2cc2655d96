import { useParam } from '../../address.ts';
import { useQuery } from '../../api/use-query.ts';
import { Page } from '../../parts/layout.tsx';
import { Fault, Loaded, NoSessions } from '../../parts/states.tsx';
import { Advice } from './advice.tsx';
import { Breakdown, Savings } from './breakdowns.tsx';
import { Headline } from './headline.tsx';
import { Limits, Windows } from './limits.tsx';
import { PeriodPicker, Quiet } from './period.tsx';
import { DailyChart, HourlyChart } from './usage-charts.tsx';

export function OverviewPage() {
  const [until] = useParam('until');
  const result = useQuery('overview', { until });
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
                <DailyChart overview={overview} />
                <Limits overview={overview} />
                <Savings overview={overview} />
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
