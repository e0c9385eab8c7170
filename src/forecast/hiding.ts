import { undoDifferences } from '../diff/undo.ts';
import type { IgnoreMatcher } from '../diff/ignore.ts';
import { PathSet } from '../diff/path.ts';
import type { FieldPath } from '../manifest/json.ts';
import { refOf } from '../manifest/object.ts';
import { hasEffect, type FieldOutcome, type Outcome } from './outcome.ts';
import { pathsOf } from './request.ts';

export const GENERATED = 'generated values';
const controllerRule = "the controller's ignore rules";

/** Counts what each rule hides. */
export type Tally = (rule: string, fields: number) => void;

/** The outcomes of one unit that are worth listing, without the fields that the controller or the configuration ignores. */
export function withoutIgnored(
  outcomes: readonly Outcome[],
  ignored: IgnoreMatcher,
  tally: Tally,
  reinstall: string | undefined,
): Outcome[] {
  // A sync writes every object of the unit, and then also the fields that would not have started one.
  const syncs = reinstall !== undefined || outcomes.some(startsSync);
  return outcomes.flatMap((found) => {
    const isWritten = syncs && (!found.policy?.onlyIfOutOfSync || isOutOfSync(found));
    const outcome = isWritten ? withForcedRecreation(found, reinstall) : found;
    tally(GENERATED, outcome.generated?.hidden ?? 0);
    const ref = refOf(outcome.object);
    const tolerated = policyPaths(outcome, isWritten ? [] : outcome.policy?.ignoreDrift);
    const shown = hide(
      outcome,
      tally,
      ({ path, cause }) =>
        ignored(ref, path) ?? (cause === 'drift' && tolerated.covers(path) ? controllerRule : undefined),
    );
    const isToleratedAbsence = shown.action === 'create' && shown.cause === 'drift' && tolerated.covers([]);
    if (isToleratedAbsence || (shown.action === 'unchanged' && shown.cause === 'drift' && !shown.faulty)) return [];
    if (isWritten || shown.action !== 'update' || shown.cause !== 'pr') return shown;
    return {
      ...shown,
      action: 'skip',
      message: 'The controller starts no sync for these fields. They land with the next one.',
    };
  });
}

function policyPaths({ object, live }: Outcome, fields: readonly FieldPath[] | undefined): PathSet {
  return new PathSet(pathsOf(fields, object, live));
}

function isOutOfSync(outcome: Outcome): boolean {
  const tolerated = policyPaths(outcome, outcome.policy?.ignoreDrift);
  return outcome.action === 'create' || outcome.fields.some(({ path }) => !tolerated.covers(path));
}

function withForcedRecreation(outcome: Outcome, reinstall: string | undefined): Outcome {
  const isSpared = outcome.action === 'unchanged' || (outcome.action === 'replace' && outcome.cause === 'drift');
  if (outcome.policy?.recreate !== 'always' || outcome.policy.skip || !isSpared) return outcome;
  const message = reinstall ?? 'Every sync of its unit deletes it and creates it again.';
  return { ...outcome, action: 'replace', cause: 'pr', message, server: undefined };
}

function startsSync(outcome: Outcome): boolean {
  if (outcome.cause !== 'pr' || !hasEffect(outcome)) return false;
  if (outcome.action !== 'update' || outcome.facts?.previousName) return true;
  const quiet = policyPaths(outcome, outcome.policy?.startsNoSync);
  return outcome.fields.some(({ path, cause }) => cause === 'pr' && !quiet.covers(path));
}

function hide(outcome: Outcome, tally: Tally, ruleFor: (field: FieldOutcome) => string | undefined): Outcome {
  // The field that gets an object rejected or replaced must stay in sight.
  if (!outcome.after || outcome.action === 'reject' || outcome.action === 'replace') return outcome;
  const hidden: FieldOutcome[] = [];
  const fields = outcome.fields.filter((field) => {
    const rule = ruleFor(field);
    if (rule === undefined) return true;
    tally(rule, 1);
    hidden.push(field);
    return false;
  });
  if (hidden.length === 0) return outcome;
  const rest = { ...outcome, fields, after: undoDifferences(outcome.after, hidden) };
  if (outcome.action !== 'update' || outcome.facts?.previousName) return rest;
  const cause = fields.some((field) => field.cause === 'pr') ? 'pr' : 'drift';
  return { ...rest, cause, action: fields.length > 0 ? 'update' : 'unchanged' };
}
