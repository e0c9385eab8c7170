import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chartsOf } from '../../src/render/kustomize/charts.ts';
import { highestMatch } from '../../src/sources/versions.ts';

test('an entry of helmCharts with no version takes a pre-release only with devel', () => {
  const chosen = (fields: object) => {
    const [chart] = chartsOf({ helmCharts: [{ name: 'web', repo: 'https://charts.example.test', ...fields }] }, '', '');
    return highestMatch(['1.0.0', '2.0.0-rc.1'], chart!.remote!.version);
  };
  assert.deepEqual([{}, { devel: true }, { devel: true, version: '1.0.0' }].map(chosen), [
    '1.0.0',
    '2.0.0-rc.1',
    '1.0.0',
  ]);
});
