import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { planSchema } from '../../src/plan/schema.ts';
import { builtInRules, ruleNames } from '../../src/review/rules.ts';
import { reviewed } from '../support/plans.ts';
import { cases, everydayChanges, type Case } from './cases.ts';

async function findingsOf(change: Case) {
  const plan = await (Array.isArray(change) || 'action' in change ? reviewed([change].flat()) : reviewed([], change));
  return planSchema.parse(plan).findings;
}

for (const [rule, { raises, spares }] of Object.entries(cases)) {
  describe(rule, () => {
    for (const [name, change] of Object.entries(raises)) {
      test(`is raised by ${name}`, async () => {
        const [finding, ...others] = (await findingsOf(change)).filter((found) => found.rule === rule);
        assert.ok(finding?.remedy);
        assert.deepEqual(others, []);
        assert.doesNotMatch(finding.message, /undefined|\[object|NaN/);
        if (!finding.object) return;
        assert.ok(finding.message.includes(finding.object.name));
        if ('changes' in change && change.changes.length > 0) assert.ok(finding.source);
      });
    }
    for (const [name, change] of Object.entries(spares)) {
      test(`is not raised by ${name}`, async () => {
        assert.deepEqual(
          (await findingsOf(change)).filter((found) => found.rule === rule),
          [],
        );
      });
    }
  });
}

for (const [name, change] of Object.entries(everydayChanges)) {
  test(`${name} raises no warning`, async () => {
    assert.deepEqual(
      (await findingsOf(change)).filter(({ severity }) => severity !== 'info'),
      [],
    );
  });
}

test('every rule has cases', () => {
  assert.deepEqual(Object.keys(cases), ruleNames);
});

test('docs/gate.md lists every rule with its severity', () => {
  const page = readFileSync(new URL('../../docs/gate.md', import.meta.url), 'utf8');
  const rows = [...page.matchAll(/^\| `([a-z-]+)` +\| (block|warn|info) /gm)].map((row) => row.slice(1));
  assert.deepEqual(
    rows,
    builtInRules.map(({ name, severity }) => [name, severity]),
  );
});
