import type { Note } from '../../plan/schema.ts';
import { clause, quoted, type Risk, type Rule } from '../rule.ts';

function gap(subject: string, reason: string, unit?: string): Risk {
  return {
    message: `${subject}: ${clause(reason)}.`,
    remedy: 'Remove that cause, or review that part by hand: the plan may be missing changes.',
    facts: reason,
    unit,
  };
}

function warningsIn(notes: readonly Note[] = []): string[] {
  return notes.filter((note) => note.level === 'warn').map((note) => note.message);
}

export const unchecked: Rule = {
  name: 'unchecked',
  severity: 'warn',
  find: (_changed, plan) => [
    ...plan.units.flatMap(({ id, name, status, message, change, notes }) => {
      if (status !== 'ok') return [gap(`${quoted(name)} could not be checked`, message ?? status, id)];
      // An ancestor is listed only to show the way to an affected unit.
      const isAffected = change !== undefined || plan.mode === 'drift';
      return warningsIn(isAffected ? notes : []).map((reason) =>
        gap(`${quoted(name)} was checked in part`, reason, id),
      );
    }),
    ...warningsIn(plan.notes).map((reason) => gap('Not everything was checked', reason)),
  ],
};

export const unreadFile: Rule = {
  name: 'unread-file',
  severity: 'warn',
  find: (_changed, plan) =>
    (plan.unreadFiles ?? []).map((file) => ({
      message: `${quoted(file)} changes, but nothing deploys it.`,
      remedy: 'List it in a kustomization, or add it to `exclude` in `.kubeplan.yaml`.',
      facts: file,
      source: { file, line: 1 },
    })),
};
