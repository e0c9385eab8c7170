import assert from 'node:assert/strict';
import { test } from 'node:test';
import { highestMatch, isVersionRange } from '../../src/sources/versions.ts';

const versions = ['latest', '0.0.3', '0.0.4', '0.2.1', '0.3.0', '1.2', 'v1.2.9', '1.10.0+build', '2.0.0', '2.1.0-rc.1'];

test('picks the highest version as Masterminds/semver does', () => {
  const expected = {
    '*': '2.0.0',
    '': '2.0.0',
    '>=0.0.0-0': '2.1.0-rc.1',
    '1.x': '1.10.0+build',
    '1.2': 'v1.2.9',
    '1.2.0': '1.2',
    '~> 1.2': 'v1.2.9',
    '^0.2': '0.2.1',
    '^0.0.3': '0.0.3',
    '>= 1.0, < 2, != 1.10.0': 'v1.2.9',
    '<=1.2': 'v1.2.9',
    '>1 <3': '2.0.0',
    '0.1 - 1.2': 'v1.2.9',
    '^5 || ~0.3': '0.3.0',
    '>2': undefined,
    main: undefined,
  };
  assert.deepEqual(
    Object.fromEntries(Object.keys(expected).map((range) => [range, highestMatch(versions, range)])),
    expected,
  );
});

test('tells a range from a version and from a name', () => {
  const ranges = ['*', '1.x', '^1', '>=1.0.0, <2', '1.0 - 2.0', '=1.2.3'];
  assert.deepEqual(
    [...ranges, '1.2', 'v1.2.3', '1.0.0-rc.1+a', 'main', 'HEAD', 'release-1.x', '', '12ab34c'].filter(isVersionRange),
    ranges,
  );
});
