import fc from 'fast-check';

const TOKENS = [
  ...'{}[]()"\'`\\,:;=#$|&<>*.-@% \t\n\r\0\uFEFF\u2028é😀',
  ...['\r\n', '\n\n', '//', '/*', '*/', '"""', '<<', '$(', '\x1b[', '\x1b[31m', '\\u', '\\ud800'],
  ...['null', 'true', '-0', '1e999', '99999999999999999999', '__proto__', 'constructor', '../'],
];

const place = fc.noBias(fc.nat(99_999));

/** Each takes a text, two places in it and a token. */
const CHANGES = [
  (text, at, _, token) => text.slice(0, at) + token + text.slice(at),
  (text, at, _, token) => text.slice(0, at) + token + text.slice(at + 1),
  (text, at, _, token) => text.slice(0, at) + token.repeat(3000) + text.slice(at),
  (text, at, to) => text.slice(0, at) + text.slice(at + (to % 40)),
  (text, at, to) => text.slice(0, at) + text.slice(to, to + 200) + text.slice(at),
  (text, at, to) => text.slice(0, Math.min(at, to)) + text.slice(Math.max(at, to)),
  (text, at) => text.slice(0, at),
];

const change = fc.tuple(fc.constantFrom(...CHANGES), place, place, fc.constantFrom(...TOKENS));

/** A function that damages any text a little, so that a parser still gets deep into it. */
export const textDamage = fc.array(change, { minLength: 1, maxLength: 4 }).map(
  (changes) => (text) =>
    changes.reduce((now, [apply, at, to, token]) => {
      const size = now.length + 1;
      return apply(now, at % size, to % size, token);
    }, text),
);

export const damagedText = (samples) =>
  fc.tuple(fc.constantFrom(...samples), textDamage).map(([text, damage]) => damage(text));

const slotsOf = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
    : [];

const stranger = fc.oneof(
  fc.constantFrom(undefined, null, '', 0, -1, 1e300, true, [], {}, [null], [[]], ...TOKENS),
  fc.jsonValue({ maxDepth: 2 }),
);

/** A sample in which a few values are missing, or of another type. */
export const damagedValue = (samples) =>
  fc
    .tuple(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(place, stranger), { minLength: 1, maxLength: 3 }),
    )
    .map(([sample, swaps]) => {
      const copy = structuredClone(sample);
      for (const [at, value] of swaps) {
        const slots = slotsOf(copy);
        const [holder, key] = slots[at % slots.length];
        holder[key] = structuredClone(value);
      }
      return copy;
    });

export const damagedJson = (samples) =>
  fc.oneof(
    damagedValue(samples).map((value) => JSON.stringify(value, null, 2)),
    damagedText(samples.map((value) => JSON.stringify(value, null, 2))),
  );

const CRASHES = [TypeError, RangeError, ReferenceError, SyntaxError];

/** What a parser gives, or undefined if it refuses in words of its own. A crash fails the test. */
export async function unlessRefused(parse) {
  try {
    return await parse();
  } catch (error) {
    const isCrash = CRASHES.some((kind) => error.constructor === kind);
    if (isCrash || /call stack|of (?:undefined|null)|not a function/.test(error.message))
      throw error;
    return undefined;
  }
}
