import * as z from 'zod/mini';

/** A field, with the words that `--help` and a model are shown for it. */
export function about<T extends z.ZodMiniType>(description: string, schema: T): T {
  z.globalRegistry.add(schema, { description });
  return schema;
}

const word = () => z.string().check(z.minLength(1));

export const text = (description: string) => about(description, word());
export const optionalText = (description: string) => about(description, z.optional(word()));
export const texts = (description: string) =>
  about(description, z.array(word()).check(z.minLength(1)));
export const optionalTexts = (description: string) =>
  about(description, z.optional(z.array(word())));
export const flag = (description: string) => about(description, z.optional(z.boolean()));
export const count = (description: string) =>
  about(description, z.optional(z.int().check(z.gte(1))));

/** A field as a command line needs to know it. */
export interface Field {
  name: string;
  description: string;
  /** `json` is a value that no word can stand for. */
  kind: 'text' | 'texts' | 'count' | 'flag' | 'json';
  isRequired: boolean;
}

function kindOf(schema: z.core.$ZodType): Field['kind'] {
  if (schema instanceof z.ZodMiniOptional) return kindOf(schema.def.innerType);
  if (schema instanceof z.ZodMiniArray)
    return kindOf(schema.def.element) === 'text' ? 'texts' : 'json';
  if (schema instanceof z.ZodMiniNumber) return 'count';
  if (schema instanceof z.ZodMiniBoolean) return 'flag';
  return schema instanceof z.ZodMiniObject ? 'json' : 'text';
}

export const fieldsOf = (shape: z.core.$ZodShape): Field[] =>
  Object.entries(shape).map(([name, schema]) => ({
    name,
    description: z.globalRegistry.get(schema)?.description ?? '',
    kind: kindOf(schema),
    isRequired: !(schema instanceof z.ZodMiniOptional),
  }));

/** A field's name as an option is spelled, without its dashes: `min-tokens`. */
export const dashed = (name: string): string =>
  name.replace(/[A-Z]/g, (upper) => `-${upper.toLowerCase()}`);
