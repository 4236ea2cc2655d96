import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument } from '../src/data/documents.ts';
import { parseJson, toJson } from '../src/data/json.ts';
import { select } from '../src/data/select.ts';
import { statistics } from '../src/data/statistics.ts';
import { readTable } from '../src/data/tables.ts';

const table = (text, options = {}) =>
  readTable({ name: 'a.csv', bytes: Buffer.from(text) }, options);
const valuesOf = async (text, options = {}) =>
  Object.fromEntries(
    (await table(text, options)).columns.map(({ name, values }) => [name, values]),
  );

test.each([
  ['plain', 'name,day,amount\nZoë,2024-03-14,1234.5\nBo,2024-01-02,-7\n'],
  [
    'Excel in Germany',
    '\uFEFFsep=;\r\nname;day;amount\r\nZoë;14.03.2024;1.234,50 €\r\nBo;02.01.2024;-7,00 €\r\n;;\r\n',
  ],
  [
    'a report',
    'Sales,,\n\nname,day,amount\nZoë,3/14/2024,"$1,234.50"\n\nBo,1/2/2024,($7.00)\nTotal,,1227.5\n',
  ],
  [
    'typed by hand',
    '# March\nname, day, amount\n"Zoë", 14 Mar 2024, 1234.5\nBo, "Jan 2, 2024", -7',
  ],
  [
    'Unicode text',
    Buffer.from(
      '\uFEFFname\tday\tamount\r\nZoë\t2024/03/14\t1234.5\r\nBo\t2024/01/02\t-7\r\n',
      'utf16le',
    ),
  ],
])('a table gives the same values when saved as %s', async (_, text) => {
  expect(await valuesOf(text)).toEqual({
    name: ['Zoë', 'Bo'],
    day: ['2024-03-14', '2024-01-02'],
    amount: [1234.5, -7],
  });
});

test('ids keep their digits, and NA is no value only among numbers', async () => {
  expect(await valuesOf('zip,id,land,n\n01234,12345678901234567890,NA,NA\n98765,1,DE,2\n')).toEqual(
    {
      zip: ['01234', '98765'],
      id: ['12345678901234567890', '1'],
      land: ['NA', 'DE'],
      n: [null, 2],
    },
  );
});

test('what could be read in two ways is not guessed', async () => {
  const text = 'day;amount\n01/02/2024;1.234\n';
  expect((await table(text)).columns.map(({ doubt }) => doubt)).toEqual([
    '"01/02/2024" in row 2 may be 2024-02-01 (--dates dmy) or 2024-01-02 (--dates mdy)',
    '"1.234" in row 2 may be 1.234 (--decimal point) or 1234 (--decimal comma)',
  ]);
  expect(await valuesOf(text, { dates: 'dmy', decimal: 'comma' })).toEqual({
    day: ['2024-02-01'],
    amount: [1234],
  });
});

test.each([
  ['a,b\n1,2\n3,4,5\n', 'row 3 has 3 cells'],
  ['a,b\n1,"2\n', 'row 2: quoted field unterminated'],
  ['x,1.5\ny,2.5\n', 'looks like data'],
  [Buffer.from('a\nZoë\n', 'latin1'), '--encoding windows-1252'],
])('a table that cannot be read says why: %#', async (text, cause) => {
  await expect(table(text)).rejects.toThrow(cause);
});

test.each([
  ['a.json', '// note\r\n{"id": 12345678901234567890, "on": [1,],}'],
  ['a.YML', 'id: 12345678901234567890\r\n<<: {on: [1]}\r\n'],
  ['a.toml', '# note\r\nid = 12345678901234567890\r\non = [1]\r\n'],
])('%s keeps a long number whole', async (name, text) => {
  expect(toJson(await parseDocument(text, name))).toBe('{"id":12345678901234567890,"on":[1]}');
});

test.each([
  ['a.json', "{\n'a': 1}"],
  ['a.jsonl', '{}\n{"a":\n'],
  ['a.yaml', 'a: 1\na: 2\n'],
  ['a.toml', 'a = 1\nb =\n'],
])('a fault in %s is given with its line', async (name, text) => {
  await expect(parseDocument(text, name)).rejects.toThrow(/line 2\b/);
});

test('a comment changes no JSON value', () => {
  const value = fc.jsonValue().filter((one) => !/\d{16}/.test(JSON.stringify(one)));
  fc.assert(
    fc.property(
      value,
      (one) => toJson(parseJson(`/* c */${JSON.stringify(one)}`)) === JSON.stringify(one),
    ),
    { seed: 9 },
  );
});

test.each([
  ['Ann,30\nBo,41\n', 'row 1 is taken as the header'],
  ['Ann,Paris\nBo,New York\n', 'row 1 is taken as the header'],
  ['name,price\nAnn,$5\nBo,€7\n', 'price mixes $ and €'],
])('a reading that may mislead has a note: %#', async (text, note) => {
  expect((await table(text)).notes.join()).toContain(note);
});

test.each(['Ann,Paris\nBo,Rome\nCy,Paris\n', 'Ann,ann@example.com\nBo,bo@example.com\n'])(
  'a first row of text that is data is not taken for a header: %j',
  async (text) => {
    await expect(table(text)).rejects.toThrow('looks like data');
    expect((await valuesOf(text, { header: 0 })).c1[0]).toBe('Ann');
  },
);

test.each([
  'person,city\nAnn,Paris\n',
  'Name,City\nAnn,Paris\n',
  'Person,Age\nAnn,30\n',
  'Vorname,Land\nAnn,DE\nVorname,Land\nBo,FR\n',
])('a header of text that stands out needs no doubt: %j', async (text) => {
  expect((await table(text)).notes.join()).not.toContain('header');
});

test('years in a header need no note', async () => {
  expect((await table('land,2023,2024\nDE,$1,$2\n')).notes).toEqual([]);
});

test('a large mean keeps its whole digits', () => {
  expect(statistics([1_234_567, 1_234_568]).mean).toBe(1_234_567.5);
});

test('versions and codes stay text, and a power of ten with a sign is a number', async () => {
  expect(await valuesOf('version,part,n\n1.10,2E10,2E+3\n1.1,3E5,1.5e3\n')).toEqual({
    version: ['1.10', '1.1'],
    part: ['2E10', '3E5'],
    n: [2000, 1500],
  });
});

test('the decimal commas of a lone column divide nothing', async () => {
  expect(await valuesOf('amount\r\n1,5\r\n2\r\n3,25\r\n')).toEqual({ amount: [1.5, 2, 3.25] });
});

test('a path of many quotes and no end is refused', () => {
  expect(() => select({}, `.a[${'"'.repeat(200)}`)).toThrow('is not a path');
});
