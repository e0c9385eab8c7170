import { describeRef } from '../manifest/object.ts';
import type { Plan } from '../plan/schema.ts';
import { inertForLog } from './log-text.ts';

export function renderText(plan: Plan, _options: { colour: boolean }): string {
  const failures = plan.units.flatMap((unit) => (unit.status === 'ok' ? [] : [`${unit.name}: ${unit.message}`]));
  const resources = plan.resources.map((resource) => `${resource.action} ${describeRef(resource)}`);
  return inertForLog([...(plan.errors ?? []), ...failures, ...resources, ''].join('\n'));
}
