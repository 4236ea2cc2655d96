import { isJsonObject, valueAt } from '@tf/store';

/** What a rule says of the stash: its one answer, or the last of its patterns that could cover it. */
function answerOf(rule: unknown, covers: RegExp): unknown {
  return isJsonObject(rule)
    ? Object.entries(rule).findLast(([key]) => covers.test(key))?.[1]
    : rule;
}

/** Whether an agent can read the stash without a prompt. It errs towards no. */
export function canReadStash(config: unknown, agent: string): boolean {
  const layers = [valueAt(config, ['agent', agent]), config];
  const answers = layers.map((layer) => {
    const rules = valueAt(layer, ['permission']);
    if (valueAt(layer, ['tools', 'read']) === false) return 'deny';
    // The host lets every agent into this one folder of its own, unless a rule names it.
    if (answerOf({ ...Object(valueAt(rules, ['external_directory'])) }, /tool-output/) === 'deny')
      return 'deny';
    // The last rule that matches wins, and `*` may stand after `read`.
    return Object.entries(isJsonObject(rules) ? rules : { '*': rules })
      .filter(([tool]) => tool === 'read' || tool === '*')
      .map(([, rule]) => answerOf(rule, /^[*/]+$|\.txt$|^[~/]|\.\./))
      .findLast((answer) => answer !== undefined);
  });
  return (answers.find((answer) => answer !== undefined) ?? 'allow') === 'allow';
}
