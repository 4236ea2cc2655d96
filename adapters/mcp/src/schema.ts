import type { StandardSchemaWithJSON } from '@modelcontextprotocol/server';
import * as z from 'zod/mini';

/** Keywords that a model pays for on every request, and that tell it nothing. */
const UNTOLD = ['minimum', 'maximum', 'minLength', 'minItems', 'additionalProperties'];

function toJsonSchema(shape: z.core.$ZodShape): Record<string, unknown> {
  const { $schema: _, ...schema } = z.toJSONSchema(z.object(shape), {
    io: 'input',
    override({ jsonSchema }) {
      for (const keyword of UNTOLD) delete jsonSchema[keyword];
    },
  });
  return schema;
}

/** Describes some fields to the SDK. The kit checks them, so a fault reads as it does in the CLI. */
export function inputSchema(shape: z.core.$ZodShape): StandardSchemaWithJSON {
  const describe = () => toJsonSchema(shape);
  return {
    '~standard': {
      version: 1,
      vendor: 'tforge',
      validate: (value) => ({ value }),
      jsonSchema: { input: describe, output: describe },
    },
  };
}
