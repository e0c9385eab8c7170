import { unlessRefused } from '../forge/failures.ts';
import { queueEntryOf } from '../forge/github/queue.ts';
import type { ChangeRequest, Forge } from '../forge/types.ts';
import type { Subject } from './job.ts';

export interface Nothing {
  kind: 'nothing';
  reason: string;
}

export const nothing = (reason: string): Nothing => ({ kind: 'nothing', reason });

/** Forges name the side of a push that does not exist with zeros. */
export const isNoCommit = (id: string | undefined): boolean => /^0*$/.test(id ?? '');

/** Zeros say that the ref did not exist. An empty value says nothing. */
export const isZeros = (id: string | undefined): boolean => Boolean(id) && isNoCommit(id);

/** `commit` is the one that the CI runs on: the head, or the forge's merge of it into the base. */
export function requestSubject(request: ChangeRequest, commit?: string): Subject & { kind: 'request' } {
  const { head, isFromFork } = request;
  return { kind: 'request', request, head, isTrusted: !isFromFork, testMerge: commit === head ? undefined : commit };
}

/** GitHub's merge queue pushes each entry to a branch of its own, which a CI builds like any other. */
export async function queueSubject(
  forge: Pick<Forge, 'changeRequest'>,
  branch: string | undefined,
  head: string,
): Promise<Subject | undefined> {
  const entry = queueEntryOf(branch);
  if (!entry) return undefined;
  const { target, requestNumber, commit: base } = entry;
  const request = await unlessRefused(forge.changeRequest(requestNumber));
  // Compared with either of these, the request's own change would not show.
  if (base === request?.head || base === head) return undefined;
  return { kind: 'queue', head, base, branch: target, requestNumber, isTrusted: true };
}

/** The forge's merge is with the base as it was. Without it, the base's tip is fetched. */
export function withoutTestMerge(subject: Subject): Subject {
  return subject.kind === 'request' ? { ...subject, testMerge: undefined } : subject;
}
