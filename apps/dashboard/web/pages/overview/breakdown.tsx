import { useParam } from '../../address.ts';
import { agentName, dollars, modelName, tokens } from '../../format.ts';
import { BarList } from '../../parts/bars.tsx';
import { Segments } from '../../parts/controls.tsx';
import { Card } from '../../parts/layout.tsx';
import { Empty } from '../../parts/states.tsx';
import type { Props } from './props.ts';

export function Breakdown({ overview: { models, agents } }: Props) {
  const [by = 'model', setBy] = useParam('by');
  const [parts, nameOf] = by === 'agent' ? [agents, agentName] : [models, modelName];
  const rows = parts.map((part) => ({
    name: nameOf(part.name),
    amount: part.cost,
    shown: part.isUnpriced && part.cost === 0 ? 'no price' : dollars(part.cost),
    detail: tokens(part.tokens),
  }));
  return (
    <Card
      title={by === 'agent' ? 'By agent' : 'By model'}
      span={4}
      tools={<Segments label="Split by" choices={['model', 'agent']} value={by} onChange={setBy} />}
    >
      {rows.length > 0 ? (
        <BarList rows={rows} color="blue" />
      ) : (
        <Empty title="No requests in these days" />
      )}
    </Card>
  );
}
