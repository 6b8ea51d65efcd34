import { type OptionsOf, option } from '@datax/core/plugin';

const column = option.object({
  type: option.choice(['string', 'long', 'double', 'date', 'bool', 'bytes'], {
    about: 'The type of the column.',
    default: 'string',
  }),
  value: option.text({ about: 'A constant. It wins over `random`. For `bool`, anything but `true` is false.' }),
  random: option.text({
    about:
      '`"a,b"`. A `long` or a `date` lies from a to b, and a `double` from a up to b + 1. A `string` or `bytes` has a to b letters and digits. For `bool`, these are the odds of false to true.',
  }),
  dateFormat: option.text({ about: 'The Java pattern of a date. The default is `yyyy-MM-dd HH:mm:ss`.' }),
  name: option.text({ about: 'The name of the column, for writers that use names.' }),
});

const stdin = option.object(
  {
    fieldDelimiter: option.text({ about: 'Separates fields. There is no quoting.', default: '\t' }),
    encoding: option.text({ about: 'The encoding of the lines.', default: 'UTF-8' }),
    nullFormat: option.text({ about: 'A field equal to this is NULL.', keepEmpty: true }),
  },
  { about: 'Reads lines of text from standard input, in place of `column`. The first line sets the number of fields.' },
);

export const options = option.object({
  column: option.list(column, {
    about: 'The columns of each row. Required without `stdin`.',
    example: [
      { type: 'long', random: '1,1000' },
      { type: 'string', value: 'hello' },
    ],
  }),
  sliceRecordCount: option.integer({
    about: 'How many rows each channel makes. Required without `stdin`.',
    min: 1,
    example: 10,
  }),
  stdin,
});

export type Options = OptionsOf<typeof options>;
export type ColumnOptions = OptionsOf<typeof column>;
export type StdinOptions = OptionsOf<typeof stdin>;
