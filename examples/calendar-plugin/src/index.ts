import { threadId } from 'node:worker_threads';
import { batchRows, defineReader, type InputValue, option, type Schema } from '@datax/core/plugin';

const schema: Schema = [
  { name: 'day', type: 'date', nullable: false },
  { name: 'quarter', type: 'integer' },
  { name: 'weekday', type: 'string' },
  { name: 'weekend', type: 'boolean' },
];

function* daysOf(year: number, locale: string): Generator<InputValue[]> {
  const weekday = new Intl.DateTimeFormat(locale, { weekday: 'long', timeZone: 'UTC' });
  for (let count = 1; ; count++) {
    const day = new Date(Date.UTC(year, 0, count));
    if (day.getUTCFullYear() > year) return;
    yield [day, Math.floor(day.getUTCMonth() / 3) + 1, weekday.format(day), day.getUTCDay() % 6 === 0];
  }
}

export default defineReader({
  options: option.object({
    from: option.integer({ about: 'The first year.', required: true, min: 1583, max: 9999, example: 2020 }),
    to: option.integer({ about: 'The last year.', required: true, min: 1583, max: 9999, example: 2030 }),
    locale: option.text({ about: 'The language of the weekdays.', default: 'en' }),
  }),

  validate: ({ from, to }) =>
    from <= to ? [] : [{ severity: 'error', path: 'to', message: `${to} is before ${from}`, fix: 'Swap the years.' }],

  async plan({ from, to }) {
    const slices = Array.from({ length: to - from + 1 }, (_, at) => from + at);
    return { datasets: [{ name: 'calendar', schema, key: ['day'], slices }], ordered: true };
  },

  async open({ locale }, _shared, { log }) {
    log.debug(`calendarreader opened on thread ${threadId}`);
    return { read: (year: number) => batchRows(schema, daysOf(year, locale)) };
  },
});
