declare module 'bzip2-wasm' {
  export default class BZip2 {
    init(): Promise<void>;
    compress(input: Uint8Array, level: number, maxBytes: number): Uint8Array;
  }
}
