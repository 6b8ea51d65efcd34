import { BatchEditor, DataxError, defineTransformer, option } from '@datax/core/plugin';

export default defineTransformer({
  options: option.object({
    columnIndex: option.integer({ about: 'The text column to put in upper case, from 0.', required: true, min: 0 }),
  }),

  // Also called while the job is planned, so a mistake is found before anything is written.
  open({ columnIndex }, schema) {
    if (schema[columnIndex]?.type !== 'string') {
      throw new DataxError('job', `column ${columnIndex} is not text`, { path: 'columnIndex', fix: 'Pick another.' });
    }
    return {
      schema,
      apply(batch) {
        const editor = new BatchEditor(batch);
        for (let row = 0; row < batch.rowCount; row++) {
          editor.set(row, columnIndex, batch.text(row, columnIndex)?.toUpperCase());
        }
        return editor.finish();
      },
    };
  },
});
