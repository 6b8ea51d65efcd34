import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { DataxError } from '@datax/core/plugin';

export const KEY_ADVICE =
  'Set DATAX_CLUSTER_KEY to the same random text here and on every worker. `openssl rand -hex 32` makes one.';

const SHORTEST_KEY = 16;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts and authenticates messages with AES-256-GCM. Each sender has its own key, derived from the shared one. */
export class Seal {
  constructor(private readonly key: string) {
    if (key.length >= SHORTEST_KEY) return;
    throw new DataxError('job', `DATAX_CLUSTER_KEY is shorter than ${SHORTEST_KEY} characters`, { fix: KEY_ADVICE });
  }

  close(sender: string, text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.keyOf(sender), nonce);
    return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64');
  }

  /** Undefined unless `sender` sealed it with the same key. */
  open(sender: string, sealed: string): string | undefined {
    try {
      const bytes = Buffer.from(sealed, 'base64');
      const nonce = bytes.subarray(0, NONCE_BYTES);
      const decipher = createDecipheriv('aes-256-gcm', this.keyOf(sender), nonce, { authTagLength: TAG_BYTES });
      decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
      return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
    } catch {
      return undefined;
    }
  }

  private keyOf(sender: string): Buffer {
    return Buffer.from(hkdfSync('sha256', this.key, sender, 'datax cluster', 32));
  }
}
