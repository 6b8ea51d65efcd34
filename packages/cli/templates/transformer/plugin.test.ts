import { test } from 'node:test';
import { testPackage, testTransformer } from '@datax/plugin-testkit';
import plugin from '../src/index.js';

testPackage(test, process.cwd());

testTransformer(test, {
  plugin,
  types: ['string'],
  parameter: { columnIndex: 1 },
  expected: ([id, text]) => [id, text?.toUpperCase() ?? null],
});
