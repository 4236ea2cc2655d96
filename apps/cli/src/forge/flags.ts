import { AGENTS, type Agent, agentSchema } from '@tf/forge';
import { InvalidArgumentError, Option } from 'commander';

/** Reads `a,b`, and adds to the list from an earlier use of the same flag. */
export function idList(typed: string, earlier: string[] = []): string[] {
  const ids = typed.split(/[\s,]+/).filter(Boolean);
  if (ids.length === 0) throw new InvalidArgumentError('Name at least one task.');
  return [...earlier, ...ids];
}

export const numberThat =
  (isValid: (value: number) => boolean, advice: string) =>
  (typed: string): number => {
    if (!/^\d*\.?\d+$/.test(typed) || !isValid(Number(typed)))
      throw new InvalidArgumentError(advice);
    return Number(typed);
  };

export const agentOption = () =>
  new Option('--agent <name>', `whose CLI the workers are: ${AGENTS.join(', ')}`).argParser(
    (typed): Agent => {
      const agent = agentSchema.safeParse(typed.toLowerCase()).data;
      if (!agent) throw new InvalidArgumentError(`The agents are ${AGENTS.join(', ')}.`);
      return agent;
    },
  );
