export type DifferenceKind = 'missing' | 'extra' | 'changed';

export interface Difference {
  kind: DifferenceKind;
  /** The key's values by column or, where there is no key, the start of the row. A cut value ends with an ellipsis. */
  key: Record<string, string | null>;
  /** How many such rows there are. */
  count: number;
  /** For a changed row. One column in 256 that differ goes unnamed. */
  columns?: string[];
}

/** The comparison of one table or set of files with its sources. */
export interface TargetVerdict {
  name: string;
  /** Null if rows were compared as multisets. */
  key: string[] | null;
  /** After the transformers. */
  sourceRows: number;
  targetRows: number;
  missing: number;
  extra: number;
  changed: number;
  /** Source rows that gave way to another with the same key, as an upsert intends. */
  superseded: number;
  /** Up to `maxKeys` of each kind. */
  differences: Difference[];
}

export interface Verdict {
  agrees: boolean;
  /** Whether extra rows were let pass. */
  allowsExtra: boolean;
  /** Rows that the reader or a transformer rejects, so that no target can have them. */
  rejected: number;
  /** Why the first of them was. */
  rejectedReason?: string;
  targets: TargetVerdict[];
  seconds: number;
}
