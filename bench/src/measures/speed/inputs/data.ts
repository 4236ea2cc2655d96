import { madeUp, seeded } from '../../memory/made-up.ts';

export const repeated = (count: number, text: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => text(n)).join('');

function pdf(pages: readonly string[]): string {
  const font = '/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>>>';
  const objects = pages.map((text, n) => {
    const stream = `BT /F 9 Tf 9 9 Td (${text}) Tj ET`;
    return `${3 + 2 * n} 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 999 99]/Contents ${4 + 2 * n} 0 R${font}>>endobj
${4 + 2 * n} 0 obj<</Length ${stream.length}>>stream\n${stream}\nendstream endobj\n`;
  });
  const kids = repeated(pages.length, (n) => `${3 + 2 * n} 0 R `);
  return `%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Count ${pages.length}/Kids[${kids}]>>endobj
${objects.join('')}trailer<</Root 1 0 R>>`;
}

/** A square of 24-bit pixels. Its side is a multiple of four, so that no row needs padding. */
function bitmap(side: number): Buffer {
  const HEADER_BYTES = 54;
  const file = Buffer.alloc(HEADER_BYTES + 3 * side * side, 'a gradient of sorts');
  file.fill(0, 0, HEADER_BYTES).write('BM');
  const fields = { 2: file.length, 10: HEADER_BYTES, 14: 40, 18: side, 22: side, 26: 1, 28: 24 };
  for (const [at, value] of Object.entries(fields)) file.writeUInt32LE(value, Number(at));
  return file;
}

/** A file of each kind that the kit reads, by its name. */
export function dataFiles(rows: number) {
  const { words } = madeUp(seeded(3));
  const orders = Array.from({ length: rows }, (_, id) => ({
    id,
    region: ['north', 'south', 'east'][id % 3],
    note: words(4),
    amount: (id % 97) + 0.5,
  }));
  const sections = Math.ceil(rows / 200);
  return {
    'orders.json': JSON.stringify({ orders }),
    'orders.csv': `id,region,note,amount\n${orders.map((one) => `${Object.values(one)}\n`).join('')}`,
    'server.txt': repeated(rows, (n) => `INFO served /${words(1)}/${n % 313} in ${n % 41}ms\n`),
    'manual.pdf': pdf(Array.from({ length: sections }, () => words(15))),
    'manual.html': `<html><body>${repeated(sections, (n) => `<h2>Part ${n}</h2><p>${words(150)}</p>`)}</body></html>`,
    'shot.bmp': bitmap(4 * Math.ceil(Math.sqrt(rows))),
  };
}
