import type { PrefixPart } from '../events.ts';
import { partsOf } from './results.ts';
import type { Payload } from './rows.ts';

/** Text of the host's that is sent as a message, by how it opens. */
const HOST_TEXTS: [RegExp, Omit<PrefixPart, 'chars'>][] = [
  [/^# AGENTS\.md instructions|^<user_instructions>/, { kind: 'instructions', name: 'AGENTS.md' }],
  [/^<skills_instructions>/, { kind: 'skill', name: '' }],
];

const SYSTEM = { kind: 'system', name: '' } as const;

/** The fixed prefix, from a session's header and the items that come before its first reply. */
export function prefixOf(meta: Payload | undefined, items: readonly Payload[]): PrefixPart[] {
  const instructions = meta?.base_instructions?.text ?? '';
  const parts = items.flatMap(({ tools, role, content }): PrefixPart[] => {
    if (tools) return [{ kind: 'tools', name: '', chars: JSON.stringify(tools).length }];
    // Newer clients repeat the header's instructions as a message.
    return partsOf(content).flatMap((text = '') => {
      const part = HOST_TEXTS.find(([opening]) => opening.test(text))?.[1];
      if (text === instructions || (!part && role !== 'developer')) return [];
      return { ...(part ?? SYSTEM), chars: text.length };
    });
  });
  return [{ ...SYSTEM, chars: instructions.length }, ...parts];
}
