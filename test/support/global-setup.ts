import { ServerGroup } from '../services/server-group.js';

/** Gives the run a folder for servers. Each starts when a test first asks for it, and all end with the run. */
export default function setup(): () => Promise<void> {
  const group = ServerGroup.temporary();
  process.env.DATAX_TEST_RUN_FOLDER = group.directory;
  return () => group.remove();
}
