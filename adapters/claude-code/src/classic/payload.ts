import * as z from 'zod/mini';

const text = z.optional(z.string());

/** The fields that tforge reads from a classic hook's input. The host adds others freely. */
export const payloadSchema = z.object({
  hook_event_name: z.string(),
  session_id: z.string(),
  transcript_path: z.string().check(z.endsWith('.jsonl')),
  cwd: z.string(),
  agent_id: text,
  source: text,
  prompt: text,
  attachments: z.optional(z.unknown()),
  last_assistant_message: z.nullish(z.string()),
  command_name: text,
  command_args: text,
  tool_name: text,
  tool_use_id: text,
  tool_input: z.optional(z.record(z.string(), z.unknown())),
  tool_response: z.optional(z.unknown()),
});

export type Payload = z.output<typeof payloadSchema>;

export const shellResponseSchema = z.object({
  stdout: z.string(),
  stderr: z.string(),
  interrupted: z.literal(false),
  isImage: z.optional(z.literal(false)),
  backgroundTaskId: z.optional(z.undefined()),
  persistedOutputPath: text,
});

export const mcpResponseSchema = z.tuple([z.object({ type: z.literal('text'), text: z.string() })]);

export const readResponseSchema = z.object({
  type: z.literal('text'),
  file: z.looseObject({ content: z.string(), startLine: z.number() }),
});
