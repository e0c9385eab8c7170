import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseQuantity, sameQuantity } from '../../src/manifest/quantity.ts';

const options = { seed: 1, numRuns: 300 };
const amount = fc.bigInt({ min: -(10n ** 12n), max: 10n ** 12n });

test('each suffix is a fixed multiple of the one below it', () => {
  const ladders = [
    { factor: 1000n, suffixes: ['n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'E'] },
    { factor: 1024n, suffixes: ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei'] },
  ];
  const property = fc.property(amount, fc.constantFrom(...ladders), fc.nat(), (value, { factor, suffixes }, pick) => {
    const step = pick % (suffixes.length - 1);
    assert.ok(sameQuantity(`${value}${suffixes[step + 1]}`, `${value * factor}${suffixes[step]}`));
    assert.ok(!sameQuantity(`${value}${suffixes[step + 1]}`, `${value * factor + 1n}${suffixes[step]}`));
  });
  fc.assert(property, options);
});

test('numbers, fractions and exponents equal their suffixed spellings', () => {
  const property = fc.property(fc.nat(10 ** 9), (thousandths) => {
    for (const spelling of [thousandths / 1000, `${thousandths / 1000}`, `${thousandths}e-3`, `+0${thousandths}E-3`]) {
      assert.ok(sameQuantity(spelling, `${thousandths}m`), String(spelling));
    }
  });
  fc.assert(property, options);
});

test('what is finer than a billionth is rounded away from zero', () => {
  assert.equal(parseQuantity('0.1n'), 1n);
  assert.equal(parseQuantity('-0.1n'), -1n);
});

test('anything else is no quantity, and equals nothing', () => {
  for (const value of ['', '.', 'Mi', '1K', '1mi', '1 Gi', '1e', '1.2.3', '0x10', '1e999999', true, null, {}, ['1']]) {
    assert.ok(!sameQuantity(value, value), JSON.stringify(value));
  }
});
