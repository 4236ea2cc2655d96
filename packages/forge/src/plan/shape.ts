import type * as z from 'zod';
import { type Findings, type Place, suggestion } from './problems.ts';
import { defaultsSchema, planSchema, taskSchema } from './schema.ts';

const KEYS_BY_DEPTH = [planSchema, defaultsSchema, taskSchema].map(({ shape }) =>
  Object.keys(shape),
);

const KINDS: Record<string, string> = {
  array: 'a list, in [ ]',
  object: 'an object, in { }',
  string: 'text, in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing';
  const found = `not ${JSON.stringify(issue.input).slice(0, 40)}`;
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? issue.expected}, ${found}`;
    case 'invalid_value':
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(' or ')}, ${found}`;
    case 'too_small':
      return `must be ${issue.inclusive ? 'at least' : 'over'} ${issue.minimum}, ${found}`;
    case 'too_big':
      return `must be at most ${issue.maximum}, ${found}`;
    default:
      return undefined;
  }
}

/** The plan with its keys and values checked, or undefined if any is wrong. */
export function checkShape(json: unknown, findings: Findings) {
  const { data, error } = planSchema.safeParse(json, { error: wording });
  for (const issue of error?.issues ?? []) {
    const at = issue.path as Place;
    if (issue.code !== 'unrecognized_keys') findings.problem(at, `${issue.message}.`);
    else {
      for (const key of issue.keys) {
        const hint = suggestion(key, KEYS_BY_DEPTH[at.length] ?? []);
        findings.problem([...at, key], `"${key}" is not a known key.${hint}`);
      }
    }
  }
  return data;
}
