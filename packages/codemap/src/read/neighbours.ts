import type { Affected, Answer, Callee, CallersAnswer, CodeMap, CodeSymbol } from '../types.ts';

export interface Neighbours {
  callers: CallersAnswer;
  callees: Answer<Callee>;
  tests: Answer<Affected>;
}

/** A name for one definition that none of its namesakes answers to. */
export const exactName = ({ file, qualifiedName }: CodeSymbol): string =>
  `${file}#${qualifiedName}`;

/** What someone who is about to change a definition needs to know of its surroundings. */
export async function neighboursOf(map: CodeMap, symbol: CodeSymbol): Promise<Neighbours> {
  const name = exactName(symbol);
  return {
    callers: await map.callers(name, { inherited: true }),
    callees: await map.callees(name),
    tests: await map.tests(name),
  };
}
