import { createRequire } from 'node:module';

/** `import` would first scan its files for the names that they export, which doubles the time to load it. */
export const sdk: typeof import('@aws-sdk/client-s3') = createRequire(import.meta.url)('@aws-sdk/client-s3');
