import { type OptionsOf, option } from '@datax/core/plugin';

export const options = option.object({
  print: option.boolean({
    about: 'Prints rows to standard output. If false, they are only counted.',
    default: true,
    example: true,
  }),
  fieldDelimiter: option.text({ about: 'Separates fields. Nothing is quoted.', keepEmpty: true, default: '\t' }),
  nullFormat: option.text({ about: 'Written for NULL.', keepEmpty: true, default: 'null' }),
  prefix: option.text({ about: 'Written before each line.' }),
  path: option.text({ about: 'A folder. With `fileName`, rows go to that file, and `print` is ignored.' }),
  fileName: option.text({ about: 'The file in `path`. It is replaced.' }),
  recordNumBeforeSleep: option.integer({
    about: 'With a file: each slice pauses once, after this many rows.',
    min: 0,
    default: 0,
    tuning: true,
  }),
  sleepTime: option.integer({
    about: 'The length of that pause in seconds.',
    min: 0,
    max: 2_000_000,
    default: 0,
    tuning: true,
  }),
  outputEncoding: option.text({ about: 'The encoding of the output.', default: 'UTF-8' }),
  encoding: option.ignored('DataX ignores it too. `outputEncoding` changes the encoding.'),
});

export type Options = OptionsOf<typeof options>;
