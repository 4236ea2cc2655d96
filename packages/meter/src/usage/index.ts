// `@tf/meter/usage`: the loader and its views. The price library is loaded only when it is needed.
export { AGENTS, type Agent, inputTokens, type Limit } from '@tf/transcripts/charges';
export { PriceList, type PriceOverride } from '../prices/price-list.ts';
export { costAt, type Rates } from '../prices/rates.ts';
export { type Bill, type Bills, billOf, billsWhere } from './bills.ts';
export { type Block, byBlock, type Pace, paceOf } from './blocks.ts';
export { UsageCache } from './cache.ts';
export {
  addDays,
  Calendar,
  DAY,
  HOUR,
  MINUTE,
  type Period,
  parseDay,
  WEEKDAYS,
  type Weekday,
} from './calendar.ts';
export { blockJson, PERIOD_FIELDS, periodJson, rowJson, sessionJson, totalsJson } from './json.ts';
export { openLimits } from './limits.ts';
export { type LoadOptions, loadUsage, type UsageLog } from './load.ts';
export {
  carryRate,
  conversationsIn,
  freshRate,
  hasShrunk,
  isSideCall,
  type Miss,
  type MissCause,
  missOf,
} from './misses.ts';
export { DIMENSIONS, type Dimension, entry, Group, sumOf, Totals } from './totals.ts';
export {
  byDimension,
  byPeriod,
  bySession,
  type Filter,
  findSession,
  groupBy,
  select,
} from './views.ts';
