import { type LiveTask, TEST_HEADER } from '../task.ts';

const ZONES = 140;
const ZONES_IN_GRAMS = [23, 88, 131];

const zone = (n: number, isFixed: boolean) => `/** The price in cents of a parcel to zone ${n}. */
function zone${n}(parcel) {
  const base = ${300 + ((n * 53) % 400)};
  const perKilo = ${40 + ((n * 17) % 90)};
  const kilos = Math.ceil(${ZONES_IN_GRAMS.includes(n) && !isFixed ? 'parcel.grams / 100' : 'parcel.grams / 1000'});
  const price = base + perKilo * kilos;
  if (parcel.isExpress) {
    return price * 2;
  }
  return price;
}
`;

function shipping(isFixed: boolean): string {
  const numbers = Array.from({ length: ZONES }, (_, n) => n + 1);
  const zones = numbers.map((n) => zone(n, isFixed));
  const insurance = isFixed
    ? ' + (parcel.insuredCents ? Math.max(150, Math.ceil(parcel.insuredCents / 50)) : 0)'
    : '';
  const quote = `export function quote(zone, parcel) {
  const price = ZONES[zone];
  if (!price) throw new RangeError(\`no zone \${zone}\`);
  return price(parcel)${insurance};
}
`;
  const table = `const ZONES = {\n${numbers.map((n) => `  ${n}: zone${n},\n`).join('')}};\n`;
  return [...zones.slice(0, 60), quote, ...zones.slice(60), table].join('\n');
}

/** Four small edits, far apart in a file of 1,800 lines. */
export const bigFile: LiveTask = {
  name: 'big-file',
  prompt:
    'Two changes to src/shipping.js. First, parcels to zone 88 are overcharged: fix that, and any other zone with the same fault. Second, a parcel may have `insuredCents`: if it is above zero, `quote` adds 2% of it, rounded up, and at least 150 cents. Express does not double that.',
  files: { 'src/shipping.js': shipping(false) },
  hidden: `${TEST_HEADER}import { quote } from './src/shipping.js';

test('every zone', () => {
  for (let n = 1; n <= ${ZONES}; n++) {
    assert.equal(quote(n, { grams: 2500 }), 300 + ((n * 53) % 400) + 3 * (40 + ((n * 17) % 90)), \`zone \${n}\`);
  }
});
test('insurance', () => {
  const parcel = { grams: 900, isExpress: true };
  const extra = (insuredCents) => quote(5, { ...parcel, insuredCents }) - quote(5, parcel);
  assert.deepEqual([0, 100, 10001].map(extra), [0, 150, 201]);
});
`,
  solution: { 'src/shipping.js': shipping(true) },
};
