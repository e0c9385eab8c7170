import { groupBy } from '../runtime/memo.ts';
import { BACKLOG_UNREAD, CLUSTER_EDIT_UNFOLLOWED, PUSH_UNCHECKED } from './codes.ts';
import type { ChangedFile, Note, PlannedUnit, UnreviewedPlan } from './schema.ts';

/** The gaps that leave open what the change does. Any other only leaves a known change unconfirmed. */
const unknownChangeCodes = new Set([
  'encrypted-edit',
  'edit-not-run',
  'plugin-assumed',
  'base-not-rendered',
  'inputs-unknown',
  CLUSTER_EDIT_UNFOLLOWED,
  BACKLOG_UNREAD,
  PUSH_UNCHECKED,
]);

/** The code of a file that is unchecked only because one of its units is. */
export const UNIT_UNCHECKED = 'unit-unchecked';

/** A gap in a plan of 0.1.0 has no code, so nothing says that it is of the milder kind. */
export function leavesChangeUnknown({ level, code }: Note): boolean {
  return level === 'warn' && (code === undefined || unknownChangeCodes.has(code));
}

/** The plan cannot say all that the change does to the unit. */
export function isUnchecked({ status, notes = [] }: PlannedUnit): boolean {
  return status !== 'ok' || notes.some(leavesChangeUnknown);
}

/** A file is planned only if all of its units are. Joining plans can improve on a unit, so this works both ways. */
export function settleFiles(files: readonly ChangedFile[], units: readonly PlannedUnit[]): ChangedFile[] {
  const unchecked = new Map(units.filter(isUnchecked).map(({ id, name }) => [id, name]));
  return files.map((file) => {
    if (file.status !== 'planned' && file.code !== UNIT_UNCHECKED) return file;
    const name = file.units.map((id) => unchecked.get(id)).find((found) => found !== undefined);
    if (name !== undefined) {
      const reason = `${name} may read it, and could not be checked.`;
      return { ...file, status: 'unchecked', code: UNIT_UNCHECKED, reason };
    }
    return file.status === 'planned' ? file : { ...file, status: 'planned', code: 'read', reason: 'A unit reads it.' };
  });
}

/** One run may know a reader that another does not, such as an Application that only its cluster holds. */
export function joinFiles(plans: readonly UnreviewedPlan[]): ChangedFile[] {
  const accounts = plans.flatMap((plan) => plan.files ?? []);
  return [...groupBy(accounts, ({ path }) => path).values()].flatMap((all) => {
    const best =
      all.find(({ status, code }) => status === 'planned' || code === UNIT_UNCHECKED) ??
      all.find(({ status }) => status === 'unchecked') ??
      all[0];
    return best ? { ...best, units: [...new Set(all.flatMap(({ units }) => units))] } : [];
  });
}
