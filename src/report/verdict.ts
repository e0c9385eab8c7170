import { hasChanges, isIncomplete, plannedResources } from '../plan/outcome.ts';
import type { Action, Finding, Plan, Resource } from '../plan/schema.ts';
import { plural } from '../runtime/text.ts';

export type Outcome = 'incomplete' | 'blocked' | 'warned' | 'passed' | 'empty';

/** The words hold nothing from the change or the cluster, so they need no escaping. */
export interface Verdict {
  outcome: Outcome;
  headline: string;
  /** `1 to create, 2 to update`; empty if nothing changes. */
  totals: string;
}

const totalWording: Record<Action, string> = {
  create: 'to create',
  update: 'to update',
  replace: 'to replace',
  delete: 'to delete',
  move: 'to move',
  orphan: 'to orphan',
  reject: 'rejected',
  skip: 'not applied',
  unchanged: 'with no effect',
};

export const actions = Object.keys(totalWording) as readonly Action[];

export function totalsOf(resources: readonly Resource[]): Record<Action, number> {
  const totals = Object.fromEntries(actions.map((action) => [action, 0])) as Record<Action, number>;
  for (const { action } of resources) totals[action]++;
  return totals;
}

export function describeTotals(resources: readonly Resource[]): string {
  const totals = totalsOf(resources);
  return actions.flatMap((action) => (totals[action] ? `${totals[action]} ${totalWording[action]}` : [])).join(', ');
}

export function isBlocker({ severity, accepted }: Pick<Finding, 'severity' | 'accepted'>): boolean {
  return severity === 'block' && !accepted;
}

export const withoutCluster = [
  'Compared without a cluster.',
  'This is git against git: admission, immutable fields and drift were not checked.',
] as const;

export function isWithoutCluster(plan: Plan): boolean {
  return !plan.clusters?.length && plan.resources.every((resource) => resource.verified === 'git');
}

export function verdictOf(plan: Plan): Verdict {
  const hooks = plan.units.flatMap((unit) => unit.hooks ?? []).filter((hook) => hook.change !== 'unchanged');
  const parts = [describeTotals(plannedResources(plan)), hooks.length > 0 ? plural(hooks.length, 'changed hook') : ''];
  return { ...judge(plan), totals: parts.filter(Boolean).join(', ') };
}

/** The whole verdict in one line, for a subject or a commit status. */
export function verdictLine(plan: Plan): string {
  const { headline, totals } = verdictOf(plan);
  return totals ? `${headline}: ${totals}` : headline;
}

function judge(plan: Plan): Omit<Verdict, 'totals'> {
  const blockers = plan.findings.filter(isBlocker);
  if (isIncomplete(plan)) {
    const also = blockers.length > 0 ? `, and blocked (${rulesOf(blockers)})` : '';
    return { outcome: 'incomplete', headline: `Could not check everything${also}` };
  }
  if (!plan.gate.passed) return { outcome: 'blocked', headline: `Blocked (${rulesOf(blockers) || 'gate'})` };

  const warnings = plan.findings.filter(({ severity, accepted }) => severity === 'warn' && !accepted).length;
  const accepted = plan.findings.filter((finding) => finding.accepted).length;
  const caveats = [warnings && plural(warnings, 'warning'), accepted && plural(accepted, 'accepted risk')];
  const caveat = caveats.filter(Boolean).join(' and ');
  const subject = plan.mode === 'drift' ? 'drift' : 'changes';
  if (hasChanges(plan)) {
    if (plan.mode === 'drift') return { outcome: 'warned', headline: 'The cluster has drifted' };
    return { outcome: warnings ? 'warned' : 'passed', headline: caveat ? `Passes with ${caveat}` : 'Passes' };
  }
  const skipped = plan.units.filter((unit) => unit.status === 'skipped').length;
  if (skipped)
    return { outcome: 'warned', headline: `Could not check ${plural(skipped, 'app')}; the rest is the same` };
  if (warnings) return { outcome: 'warned', headline: `Found no ${subject}, but has ${caveat}` };
  return { outcome: 'empty', headline: `No ${subject}` };
}

function rulesOf(findings: readonly Finding[]): string {
  const names = [...new Set(findings.map(({ rule }) => rule.replace(/[^a-z0-9-]/g, '').slice(0, 40)))];
  return names.length > 3 ? `${names.slice(0, 2).join(', ')} and ${names.length - 2} more rules` : names.join(', ');
}
