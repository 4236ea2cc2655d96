export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const WEEKDAYS = [
  'sunday',
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
] as const;
export type Weekday = (typeof WEEKDAYS)[number];

export type Period = 'daily' | 'weekly' | 'monthly';

/** Every zone's offset, and every change of one, falls on a quarter of an hour. */
const SLOT = 15 * MINUTE;

const isoDay = (utc: number): string => new Date(utc).toISOString().slice(0, 10);

export const addDays = (day: string, days: number): string => isoDay(Date.parse(day) + days * DAY);

/** A date as `YYYY-MM-DD`, from that form or `YYYYMMDD`. */
export function parseDay(text: string): string {
  const day = text.trim().replace(/^(\d{4})[-/]?(\d\d)[-/]?(\d\d)$/, '$1-$2-$3');
  const utc = /^\d{4}-\d\d-\d\d$/.test(day) ? Date.parse(day) : Number.NaN;
  if (Number.isNaN(utc) || isoDay(utc) !== day)
    throw new Error(`"${text}" is not a date. Write it as YYYY-MM-DD or YYYYMMDD.`);
  return day;
}

function offsetsIn(timeZone: string | undefined): (at: number) => number {
  // Intl takes longer to start than a whole report, so it is kept for zones that need it.
  if (!timeZone) return (at) => -new Date(at).getTimezoneOffset() * MINUTE;
  if (timeZone.toUpperCase() === 'UTC') return () => 0;
  let format: Intl.DateTimeFormat;
  try {
    format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  } catch {
    throw new Error(`"${timeZone}" is not a time zone. Use a name such as Europe/Paris or UTC.`);
  }
  return (at) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(at)) ?? [];
    return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
  };
}

/** Names days, weeks and months in one time zone, by default the system's. */
export class Calendar {
  readonly #offsetAt: (at: number) => number;
  readonly #days = new Map<number, string>();

  constructor(
    timeZone?: string,
    private readonly weekStart: Weekday = 'monday',
  ) {
    this.#offsetAt = offsetsIn(timeZone);
  }

  /** `YYYY-MM-DD HH:MM`. */
  timeOf(at: number): string {
    return new Date(at + this.#offsetAt(at)).toISOString().slice(0, 16).replace('T', ' ');
  }

  dayOf(at: number): string {
    const slot = Math.floor(at / SLOT);
    let day = this.#days.get(slot);
    if (day === undefined) {
      day = isoDay(at + this.#offsetAt(at));
      this.#days.set(slot, day);
    }
    return day;
  }

  /** The day itself, the first day of its week, or its month. */
  periodOf(period: Period, day: string): string {
    if (period !== 'weekly') return period === 'daily' ? day : day.slice(0, 7);
    const sinceStart = new Date(day).getUTCDay() - WEEKDAYS.indexOf(this.weekStart);
    return addDays(day, -((sinceStart + 7) % 7));
  }

  /** The first day of the last `count` periods, of which the present one is the first. */
  startOfLast(period: Period, count: number, now: number): string {
    const start = new Date(this.periodOf(period, this.dayOf(now)));
    if (period === 'monthly') start.setUTCMonth(start.getUTCMonth() - (count - 1));
    else start.setUTCDate(start.getUTCDate() - (count - 1) * (period === 'weekly' ? 7 : 1));
    return isoDay(Math.max(0, start.getTime() || 0));
  }
}
