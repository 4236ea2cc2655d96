import { configJsonSchema, PROJECT_KEYS } from './schema.ts';

interface Node {
  properties?: Record<string, Node>;
  description?: string;
  default?: unknown;
  type?: string;
  enum?: string[];
  minimum?: number;
}

/** One setting, as the docs and the dashboard present it. */
export interface SettingInfo extends Omit<Node, 'properties'> {
  key: string;
  description: string;
  isInProject: boolean;
}

function settingsIn({ properties = {} }: Node, prefix: string): SettingInfo[] {
  return Object.entries(properties).flatMap(([name, node]) => {
    const key = prefix + name;
    const { description } = node;
    if (!description) return settingsIn(node, `${key}.`);
    return { ...node, key, description, isInProject: PROJECT_KEYS.includes(key) };
  });
}

export const listSettings = (): SettingInfo[] => settingsIn(configJsonSchema() as Node, '');

function rowOf(setting: SettingInfo): string {
  const { key, description, isInProject } = setting;
  const choices = setting.enum?.map((one) => `\`${one}\``).join(', ');
  const meaning = choices ? `${description} One of ${choices}.` : description;
  return `| \`${key}\` | \`${JSON.stringify(setting.default)}\` | ${isInProject ? 'yes' : 'no'} | ${meaning} |`;
}

/** Every setting as a Markdown table, for the docs. */
export function configTable(): string {
  const rows = listSettings().map(rowOf);
  return ['| Key | Default | In a project | Meaning |', '|---|---|---|---|', ...rows].join('\n');
}
