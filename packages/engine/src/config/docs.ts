import { configJsonSchema, PROJECT_KEYS } from './schema.ts';

interface Node {
  properties?: Record<string, Node>;
  description?: string;
  default?: unknown;
  enum?: string[];
}

function rowsOf({ properties = {} }: Node, prefix: string): string[] {
  return Object.entries(properties).flatMap(([name, node]) => {
    const key = prefix + name;
    if (!node.description) return rowsOf(node, `${key}.`);
    const choices = node.enum ? ` One of ${node.enum.map((one) => `\`${one}\``).join(', ')}.` : '';
    const inProject = PROJECT_KEYS.includes(key) ? 'yes' : 'no';
    return `| \`${key}\` | \`${JSON.stringify(node.default)}\` | ${inProject} | ${node.description}${choices} |`;
  });
}

/** Every setting as a Markdown table, for the docs. */
export function configTable(): string {
  const rows = rowsOf(configJsonSchema() as Node, '');
  return ['| Key | Default | In a project | Meaning |', '|---|---|---|---|', ...rows].join('\n');
}
