import * as z from 'zod/mini';

export function setting<T extends z.ZodMiniType>(
  type: T,
  fallback: z.util.NoUndefined<z.output<T>>,
  description: string,
) {
  const schema = z._default(type, fallback);
  z.globalRegistry.add(schema, { description });
  return schema;
}

const projectSettings = new WeakSet<z.core.$ZodType>();

/** A repository is not trusted like its user, so its file may set only what is marked with this. */
export function inProject<T extends z.ZodMiniType>(schema: T): T {
  projectSettings.add(schema);
  return schema;
}

/** The dotted keys of the settings that are marked with `inProject`. */
export function projectKeys(shape: z.core.$ZodShape, prefix = ''): string[] {
  return Object.entries(shape).flatMap(([name, schema]) => {
    if (projectSettings.has(schema)) return [prefix + name];
    const inner = schema instanceof z.ZodMiniPrefault ? schema.def.innerType : undefined;
    return inner instanceof z.ZodMiniObject ? projectKeys(inner.shape, `${prefix}${name}.`) : [];
  });
}

export const toggle = (description: string, isOn = true) => setting(z.boolean(), isOn, description);
export const list = (description: string) => setting(z.array(z.string()), [], description);
export const atLeast = (least: number) => z.int().check(z.gte(least));

/** A group of settings, each of which has a default. */
export function section<Shape extends z.core.$ZodShape>(shape: Shape) {
  const group = z.strictObject(shape);
  return z.prefault(group, {} as z.util.NoUndefined<z.input<typeof group>>);
}
