import * as z from 'zod/mini';
import { atLeast, inProject, list, section, setting, toggle } from '../setting.ts';

const text = (description: string) => setting(z.string(), '', description);

export const memory = section({
  enabled: inProject(toggle('Whether sessions keep briefs, and are told of notes and recall.')),
  briefs: section({
    enabled: inProject(toggle('Whether a brief is updated after every turn.')),
    checkpoints: setting(atLeast(0), 5, "How many of a brief's earlier states are kept."),
    autoResume: inProject(toggle('Whether the brief is loaded by itself after `/clear`.', false)),
    handoffHours: setting(atLeast(0), 72, 'How long a handoff waits for the next start.'),
  }),
  coldTokens: inProject(
    setting(
      atLeast(0),
      100_000,
      'A prompt that would write this much to an expired cache is held once. Zero is never.',
    ),
  ),
  recallLine: inProject(toggle('Whether a session opens with one line about `tforge recall`.')),
  notes: section({
    openingTokens: setting(
      atLeast(0),
      120,
      'The most that guardrails and conventions take at the start of a session.',
    ),
    offer: inProject(toggle('Whether a note is offered when the agent touches its file.')),
    onCritical: list('A program and its arguments, run with each new guardrail as JSON on stdin.'),
  }),
  questions: section({
    hint: toggle('Whether the agent is given its earlier answer to a close question.', false),
    answer: toggle('Whether the same question on the same files is answered from memory.', false),
  }),
  embeddings: section({
    url: text('An OpenAI-style embeddings endpoint, whose ranking is fused with that of the text.'),
    model: text('The model to ask it for.'),
    keyVariable: text('The environment variable that holds its key, if it needs one.'),
  }),
  extract: section({
    command: list('A program and its arguments that answer a prompt on stdin, to extract notes.'),
    dailyTokens: setting(atLeast(0), 20_000, 'The estimated tokens that it may use in a day.'),
  }),
});
