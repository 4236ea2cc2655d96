import type { Figure, Measure } from '../measure.ts';
import { claudeTranscripts, type Transcript } from './history.ts';
import { scale } from './scale.ts';
import { againstTheClient, totals } from './totals.ts';

const onRecordings =
  (measure: (transcripts: Transcript[]) => Promise<Figure[]>): Measure =>
  async ({ transcripts }) =>
    transcripts
      ? measure(claudeTranscripts(transcripts))
      : [{ what: 'meter', value: 'skipped: give --transcripts PATH' }];

export const usageMeasures: [string, Measure][] = [
  ['meter-totals', onRecordings(totals)],
  ['meter-client', againstTheClient],
  ['meter-scale', onRecordings(scale)],
];
