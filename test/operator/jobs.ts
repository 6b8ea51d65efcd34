/** A job that takes `seconds`, because of its speed limit. */
export function pacedJob(seconds: number, { reportInterval = 10_000, print = false } = {}) {
  const reader = {
    name: 'streamreader',
    parameter: { column: [{ type: 'long', value: 7 }], sliceRecordCount: seconds * 100 },
  };
  return {
    core: { container: { job: { reportInterval } } },
    job: {
      setting: { speed: { channel: 1, record: 100 } },
      content: [{ reader, writer: { name: 'streamwriter', parameter: { print } } }],
    },
  };
}
