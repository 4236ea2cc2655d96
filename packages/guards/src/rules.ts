export const TERSE_LEVELS = ['full', 'lite', 'off'] as const;
export type TerseLevel = (typeof TERSE_LEVELS)[number];

/** Every version of the rules opens with this, so a transcript shows whether they were on. */
export const RULES_OPENING = 'Working rules (tforge):';

const WORKING = [
  'Inspect first, then plan in a few lines. Write no code while thinking.',
  'Locate before you read, and put independent look-ups in one batch.',
  'Reuse what exists. Meet every stated requirement and add nothing else.',
  'Never drop validation, security or tests.',
  'Run checks once, after your changes.',
];

const TOOLS = [
  'Read code in one call: `tforge read NAME Type.name path:40-80`; `--context` adds callers and tests.',
  'To locate it: `tforge map find|callers|search X`.',
];

const KEEP_WHOLE = 'Keep code, numbers, negations, warnings and asked-for explanations whole.';

const REPLIES: Record<TerseLevel, string[]> = {
  full: [`Reply in as few words as will do; fragments are fine. ${KEEP_WHOLE}`],
  lite: [`Reply briefly, with no preamble or recap. ${KEEP_WHOLE}`],
  off: [],
};

/** The one rules text, for every host. */
export function rulesText(terse: TerseLevel, teachesTools = true): string {
  const rules = [...WORKING, ...(teachesTools ? TOOLS : []), ...REPLIES[terse]];
  return [RULES_OPENING, ...rules.map((rule) => `- ${rule}`)].join('\n');
}
