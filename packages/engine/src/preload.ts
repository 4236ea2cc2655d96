import { isActive, type SessionContext } from './context.ts';
import { faultOf } from './ledger.ts';
import type { PromptDecision } from './memory/prompt.ts';

/** The user is waiting. A first index may take longer, and keeps what it has done for the next prompt. */
const PATIENCE_MS = 3000;
/** Most prompts hold nothing that the router acts on, and are spared a process. */
const MAY_CALL_FOR_CODE = /`[\w$.:()]+`|\breview\b|\w\.\w+(?::|\(|", line | on line )\d/i;

/** The code that a prompt is about, for the model to have beside it. A fault adds nothing. */
async function preloadFor(context: SessionContext, prompt: string): Promise<string | undefined> {
  const { enabled, tokens } = context.config.router;
  if (!enabled || !isActive(context) || /^\s*[/!]/.test(prompt) || !MAY_CALL_FOR_CODE.test(prompt))
    return undefined;
  try {
    const text = (
      await context.runKit?.(['route', `--budget=${tokens}`], prompt, PATIENCE_MS)
    )?.trim();
    return text
      ? `tforge looked this up for the prompt, so it need not be read again:\n${text}`
      : undefined;
  } catch (error) {
    context.ledger(faultOf('the router', error));
    return undefined;
  }
}

/** Adds the router's text to what has been decided about a prompt, unless that holds it back. */
export async function withPreload(
  context: SessionContext,
  prompt: string,
  decision: PromptDecision,
): Promise<PromptDecision> {
  const text = decision.hold ? undefined : await preloadFor(context, prompt);
  if (!text) return decision;
  context.ledger({ type: 'added', mechanism: 'router', chars: text.length });
  return { context: [decision.context, text].filter(Boolean).join('\n') };
}
