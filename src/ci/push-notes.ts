// A build has several plans, of its merge and of its push, and shows one. These tell of the others on it.
import { isIncomplete, plannedResources } from '../plan/result.ts';
import type { Finding, Plan } from '../plan/schema.ts';
import { isBlocker, isOpen } from '../report/model/verdict.ts';
import { someOf } from '../report/model/wording.ts';
import { review } from '../review/review.ts';
import { gap, info, type Diagnostic } from '../runtime/diagnostic.ts';
import { acceptedPushNote, withAcceptances } from './accepting.ts';
import type { Job, Settings } from './job.ts';
import { isPushInDoubt, PUSH_NOT_GATED } from './push-start.ts';

/** The merge's plan stands for the push too, so it warns of what that would lose, or leaves unchecked. */
export async function withRisksOf(pushed: Plan, merge: Plan, branch: string | undefined, job: Job): Promise<Plan> {
  const risks = risksIn(pushed, merge);
  if (risks.length === 0) return merge;
  const message = `This is the plan of the merge. If ${nameOf(branch)} itself is deployed, its last push ${risks.join(', and ')}.`;
  return withWarning(merge, gap(PUSH_NOT_GATED, message, { head: job.subject.head }), job, pushed);
}

/** A push that passes may still alter objects of which the plan that is shown says nothing. */
export function withChangesOf(pushed: Plan, shown: Plan): Plan {
  const inShown = new Set(changesIn(shown));
  const beyond = [...new Set(changesIn(pushed))].filter((change) => !inShown.has(change));
  if (beyond.length === 0) return shown;
  const message = `The last push passes too, and has changes that this plan lacks: ${someOf(beyond)}.`;
  return withNote(shown, info('push-changes', message));
}

function changesIn(plan: Plan): string[] {
  const altered = plannedResources(plan).filter(({ action }) => action !== 'unchanged' && action !== 'skip');
  return altered.map((resource) => subjectOf({ object: resource }));
}

/** Warns of the data that the whole merge would destroy, beyond the part of it that is shown. */
export async function withLossesOf(whole: Plan, part: Plan, branch: string | undefined, job: Job): Promise<Plan> {
  const losses = lossesIn(findingsBeyond(whole, part));
  if (!losses) return part;
  const message = `A merge of ${nameOf(branch)} into the default branch ${losses}, which this \`--base\` leaves out.`;
  return withWarning(part, gap('merge-not-gated', message, { head: job.subject.head }), job, whole);
}

export async function withWarning(plan: Plan, warning: Diagnostic, job: Job, other: Plan): Promise<Plan> {
  const accepted = acceptedIn(job, plan, other);
  return withAcceptances(await review(withNote(plan, warning), { gate: plan.policy, accepted }), job, accepted);
}

/** The open findings that the plan which is shown lacks. */
export function findingsBeyond({ findings }: Plan, shown: Plan): Finding[] {
  const ids = new Set(shown.findings.map(({ id }) => id));
  return findings.filter((finding) => isOpen(finding) && !ids.has(finding.id));
}

function lossesIn(findings: Finding[]): string | false {
  const losses = findings.filter(({ rule }) => rule === 'data-loss');
  return losses.length > 0 && `destroys data (${someOf(losses.map(subjectOf))})`;
}

function risksIn(pushed: Plan, merge: Plan): string[] {
  const open = findingsBeyond(pushed, merge);
  const others = open.filter((finding) => isBlocker(finding) && !['data-loss', 'unchecked'].includes(finding.rule));
  const isUnchecked = isIncomplete(pushed) || open.some(({ rule }) => rule === 'unchecked');
  return [
    lossesIn(open),
    others.length > 0 && `breaks rules of the gate (${someOf(others.map(({ rule }) => rule))})`,
    isPushInDoubt(pushed)
      ? 'may have changed more, since neither the CI nor the forge says where it began'
      : isUnchecked && 'could not be checked in full',
  ].filter((risk) => risk !== false);
}

function subjectOf({ object, unit = 'an app' }: Pick<Finding, 'object' | 'unit'>): string {
  return object ? `${object.kind} ${[object.namespace, object.name].filter(Boolean).join('/')}` : unit;
}

const nameOf = (branch: string | undefined): string => (branch ? `\`${branch}\`` : 'the tag');

export function assumedNote(branch: string | undefined): Diagnostic {
  const assumed = `This is the plan of the last push, as ${nameOf(branch)} is assumed to deploy. Its merge passes.`;
  const remedy = branch ? ' If it does not deploy, open a request for it, and build that.' : '';
  return info('last-push', assumed + remedy, { branch });
}

export function gatedNote(branch: string, reason: string): Diagnostic {
  const message = `Pushes to \`${branch}\` are gated too, because ${reason}. This is the plan of the last push. The merge itself passes.`;
  return info('last-push', message, { branch });
}

export function withNote(plan: Plan, note: Diagnostic): Plan {
  return { ...plan, notes: [note, ...(plan.notes ?? [])] };
}

export function withAcceptedPush(merge: Plan, pushed: Plan): Plan {
  const note = acceptedPushNote(pushed, merge);
  return note ? withNote(merge, note) : merge;
}

export function acceptedIn(job: Job, ...plans: Plan[]): Settings['accepted'] {
  const findings = plans.flatMap((plan) => plan.findings);
  const given = findings.flatMap(({ id, acceptedBy }) => (acceptedBy ? [[id, acceptedBy] as const] : []));
  return new Map([...job.readSettings().accepted, ...given]);
}
