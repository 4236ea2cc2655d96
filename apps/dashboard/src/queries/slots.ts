import { type Bill, type Bills, Totals } from '@tf/meter/usage';
import { figuresOf } from './usage.ts';

const noCosts = () => ({ input: 0, output: 0, cacheRead: 0, cacheWrite: 0 });

/** Shares a bill among its kinds of token, so that premiums and searches are in the sum too. */
function addCosts(costs: ReturnType<typeof noCosts>, bill: Bill): void {
  const { rates } = bill;
  if (!rates) {
    // A worker's bill is a sum that its host gave, with no rates.
    costs.input += bill.cost;
    return;
  }
  const input = bill.input * rates.input;
  const output = bill.output * rates.output;
  const read = bill.cacheRead * rates.cacheRead;
  const write = bill.cacheWrite5m * rates.cacheWrite5m + bill.cacheWrite1h * rates.cacheWrite1h;
  const scale = bill.cost / (input + output + read + write || 1);
  costs.input += input * scale;
  costs.output += output * scale;
  costs.cacheRead += read * scale;
  costs.cacheWrite += write * scale;
}

/** The bars of a chart. A bill whose index is out of range is in none. */
export function slotsOf(bills: Bills, count: number, indexAt: (at: number) => number) {
  const slots = Array.from({ length: count }, () => ({ totals: new Totals(), costs: noCosts() }));
  bills.forEach((bill) => {
    const slot = slots[indexAt(bill.at)];
    if (!slot) return;
    slot.totals.add(bill);
    addCosts(slot.costs, bill);
  });
  return slots.map(({ totals, costs }) => ({ ...figuresOf(totals), costs }));
}
