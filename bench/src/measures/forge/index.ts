import type { Measure } from '../measure.ts';
import { workerContext } from './context.ts';
import { driver } from './driver.ts';

async function forge() {
  const figures = [];
  for (const model of ['haiku', 'sonnet', 'opus']) {
    figures.push({
      what: `a worker's first request, ${model}`,
      value: `${await workerContext(model)} tokens`,
    });
  }
  return [...figures, ...(await driver())];
}

export const forgeMeasures: [string, Measure][] = [['forge', forge]];
