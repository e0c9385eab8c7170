import { readAcceptances, type Acceptances } from '../forge/acceptances.ts';
import type { ChangeRequest } from '../forge/types.ts';
import { isIncomplete } from '../plan/result.ts';
import type { Finding, Plan } from '../plan/schema.ts';
import { isBlocker, isOpen } from '../report/model/verdict.ts';
import { someOf } from '../report/model/wording.ts';
import { review } from '../review/review.ts';
import { info, type Diagnostic } from '../runtime/diagnostic.ts';
import type { Job, Settings } from './job.ts';
import { orWarn } from './or-warn.ts';
import { ScratchRepository } from './scratch-repository.ts';

/** Each commit of a push costs a request. */
const maxLanded = 100;

/** Judges the plan again with the pull request's acceptances, and tells those who accepted in vain why. */
export async function withAcceptances(plan: Plan, job: Job, given: Settings['accepted']): Promise<Plan> {
  if (!plan.findings.some(isOpen)) return plan;
  const gate = plan.policy;
  const read = await orWarn(job.log, 'Acceptances could not be read, so none counts', () => acceptancesFor(job, plan));
  if (!read) return plan;
  const judged = await review(plan, { gate, accepted: new Map([...given, ...read.accepted]) });
  if (!judged.findings.some(isBlocker)) return judged;

  const ids = new Set(plan.findings.map(({ id }) => id));
  // With a key, they may be for another job's plan.
  const lapsed = job.publishing.key ? [] : [...read.accepted.keys()].filter((id) => !ids.has(id));
  const messages = [
    ...read.ignored,
    ...(lapsed.length > 0 ? [`No finding matches the accepted ${someOf(lapsed)}: that risk has changed or gone.`] : []),
  ];
  const notes = messages.map((message) => info('acceptance-ignored', message));
  return { ...judged, notes: [...notes, ...(judged.notes ?? [])] };
}

/** Whether the acceptances, as they are now, would give the other verdict. Those that cannot be read do not count. */
export async function isVerdictOutdated(plan: Plan, job: Job): Promise<boolean> {
  const needed = [...plan.findings.filter(needsAcceptance).map(({ id }) => id), ...acceptedOfPush(plan)];
  if (needed.length === 0 || isIncomplete(plan)) return false;
  const read = await orWarn(job.log, 'Acceptances could not be read again', () => acceptancesFor(job, plan));
  return plan.gate.passed !== needed.every((id) => read?.accepted.has(id));
}

const PUSH_ACCEPTED = 'push-accepted';

/** The merge's plan lacks the push's findings, so this note keeps the acceptances that its pass rests on. */
export function acceptedPushNote(pushed: Plan, merge: Plan): Diagnostic | undefined {
  const shown = new Set(merge.findings.map(({ id }) => id));
  const findings = pushed.findings.filter((finding) => needsAcceptance(finding) && !shown.has(finding.id));
  if (findings.length === 0) return undefined;
  const ids = findings.map(({ id }) => id);
  const rules = [...new Set(findings.map(({ rule }) => rule))];
  const message = `This is the plan of the merge. What would block the branch's last push (${someOf(rules)}) was accepted as ${someOf(ids)}.`;
  return info(PUSH_ACCEPTED, message, { ids });
}

export function acceptedOfPush({ notes = [] }: Plan): string[] {
  return notes.flatMap(({ code, facts }) => (code === PUSH_ACCEPTED && Array.isArray(facts?.ids) ? facts.ids : []));
}

function needsAcceptance(finding: Finding): boolean {
  return isBlocker(finding) || (finding.severity === 'block' && Boolean(finding.acceptedBy));
}

/** Reads no further request once every blocker has its acceptance. */
async function acceptancesFor(job: Job, plan: Plan): Promise<Acceptances | undefined> {
  const authorMayAccept = plan.policy?.authorMayAccept ?? true;
  const needed = plan.findings.filter(needsAcceptance);
  const read = new Map<number, Acceptances>();
  const isAccepted = ({ id }: Finding): boolean => [...read.values()].some(({ accepted }) => accepted.has(id));
  for await (const request of requestsBehind(job, plan)) {
    if (!read.has(request.number)) {
      if (!authorMayAccept && !request.author) throw new Error("the pull request's author is unknown");
      const comments = await job.forge.comments.list(request);
      read.set(
        request.number,
        await readAcceptances(job.forge, comments, authorMayAccept ? undefined : request.author),
      );
    }
    if (needed.every(isAccepted)) break;
  }
  if (read.size === 0) return undefined;
  const all = [...read.values()];
  return {
    accepted: new Map(all.flatMap(({ accepted }) => [...accepted])),
    ignored: all.flatMap(({ ignored }) => ignored),
  };
}

/** What was accepted on a request holds in the merge queue, and for the push that merges it. */
async function* requestsBehind(job: Job, plan: Plan): AsyncGenerator<ChangeRequest> {
  const { forge, subject } = job;
  if (subject.kind === 'request') yield subject.request;
  if (subject.kind === 'queue' && subject.requestNumber) yield await forge.changeRequest(subject.requestNumber);
  if (subject.kind !== 'push') return;
  const { head } = subject;
  const ofHead = await forge.requestsMergedAs(head);
  // A branch that is planned as a merge has landed nothing yet.
  if (plan.baseBranch) return yield* ofHead;
  const repository = new ScratchRepository(job, head);
  // A rollback lands nothing. What it deletes may have come back since that was accepted.
  if (ofHead.length > 0 && (await repository.precedes(head, plan.base))) return;
  yield* ofHead;
  // A merge queue, a stack or a promotion lands several requests in one push.
  const own = await repository.commitsBetween(plan.base, head, maxLanded);
  for (const commit of own) yield* await forge.requestsMergedAs(commit);
  // A promotion by `git merge` has them behind its second parent.
  const gained = await repository.commitsGained(plan.base, head, maxLanded);
  const merged = gained.filter((commit) => commit !== head && !own.includes(commit));
  for (const commit of merged.slice(0, maxLanded - 1 - own.length)) yield* await forge.requestsMergedAs(commit);
}
