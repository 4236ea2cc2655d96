import { words } from '../collections.ts';
import type { ForeignValue, SymbolValue, Values } from './values.ts';

/** Generic types that have the members of their first parameter. */
export const TRANSPARENT = words(`
  Promise PromiseLike Awaited Partial Required Readonly NonNullable Omit Pick InstanceType ReturnType
  Optional Type type Final ClassVar Annotated Awaitable
  Box Arc Rc Pin Cow Ref RefMut MutexGuard ManuallyDrop unique_ptr shared_ptr Task ValueTask Nullable`);

/** Methods of a container that give what it holds. */
const GIVES_ITEM = words(`
  get at pop shift find findLast deref unwrap expect unwrap_or unwrap_or_else unwrap_or_default
  borrow borrow_mut lock read write into_inner orElse orElseThrow getOrDefault front back setdefault`);

/** Methods that give their receiver again, or something with the same items. */
export const KEEPS_TYPE = words(`
  filter slice concat sort toSorted reverse toReversed values copy clone cloned iter iter_mut into_iter
  next rev take as_ref as_mut as_deref ok ok_or map_err unwrap expect to_owned stream bind`);

/** A call of one of these on a receiver of unknown type is most likely the standard library's. */
export const STANDARD_METHODS = words(`
  add all any append apply at bind call catch clear clone close collect concat contains copy count
  decode delete emit encode end endsWith entries equals error every exec expect extend filter finally
  find flush fmt forEach format from get has includes index indexOf info insert into is_empty items
  iter join json keys len length lock log lower map match new next off on once open parse pop push put read
  reduce remove replace resolve send set shift size slice some sort splice split start startsWith strip
  take test text then toString to_string trim unwrap update value values warn write
  Add Close Error Get Len Lock Name Read Set String Unlock Write`);

/** What a collection or wrapper holds: a map's values, or else its first parameter. */
export function itemsOf(value: ForeignValue | SymbolValue): Values {
  const name = value.is === 'symbol' ? value.site.fact.name : value.name;
  return value.parameters?.at(/map|dict|record/i.test(name ?? '') ? -1 : 0) ?? [];
}

export function foreignMember(value: ForeignValue, name: string): Values {
  if (!value.parameters) return [{ is: 'foreign', name }];
  if (value.name === 'Record') return itemsOf(value);
  if (GIVES_ITEM.has(name)) return [{ is: 'foreign', returns: itemsOf(value) }];
  return KEEPS_TYPE.has(name)
    ? [{ is: 'foreign', returns: [value] }]
    : [{ is: 'foreign', returns: [] }];
}
