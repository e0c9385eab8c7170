import { Environment } from '@marcbachmann/cel-js';
import type { Config } from '../config/schema.ts';
import { isMap } from '../manifest/json.ts';
import { describeRef } from '../manifest/object.ts';
import type { Resource } from '../plan/schema.ts';
import { messageOf } from '../runtime/errors.ts';
import { remember } from '../runtime/memo.ts';
import { clause, eachResource, named, ownChanges, type Rule } from './rule.ts';

export type CustomRule = NonNullable<NonNullable<Config['gate']>['custom']>[number];

/** A rule that cannot be compiled or evaluated is passed to `fail`, once, and still reports what it did find. */
export function compileRules(definitions: readonly CustomRule[], fail: (problem: string) => void): Rule[] {
  const environment = new Environment({ enableOptionalTypes: true, homogeneousAggregateLiterals: false });
  environment.registerVariable('resource', 'map');
  const inputs = new Map<Resource, unknown>();

  return definitions.map(({ name, when, message, severity = 'block' }) => {
    const { valid, error } = environment.check(when);
    if (!valid) {
      fail(`The gate rule "${name}" is not valid CEL: ${headline(error)}. Correct its \`when\`.`);
      return { name, severity, find: () => [] };
    }
    const evaluate = environment.parse(when);
    let hasFailed = false;
    const matches = (resource: Resource): boolean => {
      try {
        const result: unknown = evaluate({ resource: remember(inputs, resource, () => toCel(resource)) });
        if (typeof result !== 'boolean') throw new Error('the result is neither true nor false');
        return result;
      } catch (problem) {
        const remedy = 'Make its `when` true or false for every resource: test `resource.kind` or `has()` first.';
        if (!hasFailed)
          fail(`The gate rule "${name}" failed on ${describeRef(resource)}: ${headline(problem)}. ${remedy}`);
        hasFailed = true;
        return false;
      }
    };
    const find = eachResource((resource) => {
      if (!matches(resource)) return undefined;
      // What the expression reads is unknown, so the ID covers all that the change does to the object.
      const outcome = resource.before ? ownChanges(resource).map(({ path, after }) => [path, after]) : resource.after;
      return {
        message: `${named(resource)}: ${clause(message)}.`,
        remedy: 'This rule comes from `gate.custom` in the configuration. Change the manifest to meet it.',
        facts: [when, resource.action, outcome],
      };
    });
    return { name, severity, find };
  });
}

/** The library follows its message with an excerpt of the expression. */
function headline(error: unknown): string {
  return clause(messageOf(error).split('\n')[0] ?? '');
}

/** CEL takes a JavaScript number for a double, while Kubernetes' whole numbers are integers. */
function toCel(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toCel);
  if (!isMap(value)) return Number.isSafeInteger(value) ? BigInt(value as number) : value;
  return new Map(Object.entries(value).flatMap(([key, item]) => (item === undefined ? [] : [[key, toCel(item)]])));
}
