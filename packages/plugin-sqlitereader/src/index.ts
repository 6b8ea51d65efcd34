import { createReader, withUpgradeNotes } from '@datax/plugin-rdbms-common';
import { localFiles, sqlite } from '@datax/plugin-sqlite-common';

export default withUpgradeNotes({ ...createReader(sqlite), localFiles, mayBlock: () => true }, () => [
  {
    code: 'upgrade/time-units',
    message: "a number in one of SQLite's date columns is no longer always taken for milliseconds",
    fix: "If its row is rejected, say its unit in the query, as in datetime(c, 'unixepoch').",
  },
]);
