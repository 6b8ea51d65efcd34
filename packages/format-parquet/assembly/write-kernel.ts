export * from '../../format-common/assembly/column-buffers';
export * from './encode';
