import { mc, mcCommand, s3 } from '../../test/services/s3.js';
import type { Target } from './end.js';
import { asClientPrints, WRITE_TEXT } from './files.js';

/** Text in MinIO. */
export const toS3: Target = async (lab) => {
  const { url, endpoint, bucket, username, password } = s3.endpoint((await lab.server('s3')).url);
  const folder = `test/${bucket}/orders/`;
  lab.afterTrial(() => mc(url, ['rm', '--recursive', '--force', folder]));
  const place = { endpoint, bucket, accessId: username, accessKey: password, pathStyleAccessEnabled: true };
  const file = { object: 'orders/orders', writeMode: 'truncate', fileType: 'text', ...WRITE_TEXT };
  const cat = mcCommand(url, ['cat']);
  return {
    writer: { name: 's3writer', parameter: { ...place, ...file } },
    dump: () => [mcCommand(url, ['find', folder]), { ...cat, argv: ['xargs', ...cat.argv] }, asClientPrints()],
    // With parts of the default size, it holds a whole half in memory before it sends any.
    load: (half, index) => [half, mcCommand(url, ['pipe', '--part-size', '16MiB', `${folder}${index}`])],
  };
};
