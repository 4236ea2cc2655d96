import { type Adapter, FEATURES } from '@tf/engine';

type Described = Pick<Adapter<unknown>, 'name' | 'title' | 'support'>;

const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;

/** The features by host, as Markdown: a table, and then what each "part" and "no" stands for. */
export function supportTable(adapters: readonly Described[]): string {
  const heading = ['Host', '`--agent`', ...FEATURES, 'Known from'];
  const rows = adapters.map(({ name, title, support }) => {
    const levels = FEATURES.map((feature) => support.features[feature]);
    const cells = levels.map((level) => (level === true ? 'yes' : 'only' in level ? 'part' : 'no'));
    return row([title, `\`${name}\``, ...cells, support.basis]);
  });
  const limits = adapters.flatMap(({ title, support }) => {
    const lines = FEATURES.flatMap((feature) => {
      const level = support.features[feature];
      return level === true ? [] : `  - ${feature}: ${'only' in level ? level.only : level.not}.`;
    });
    return lines.length > 0 ? [`- **${title}**`, ...lines] : [];
  });
  return [row(heading), row(heading.map(() => '---')), ...rows, '', ...limits].join('\n');
}
