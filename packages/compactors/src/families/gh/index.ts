import { ghList, ghLog, ghRun } from './runs.ts';
import { ghView } from './view.ts';

export const ghFamilies = [ghLog, ghRun, ghList, ghView];
