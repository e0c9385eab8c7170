import { BACKLOG_MAY_LOSE_DATA, MAY_FREE_BACKLOG } from '../../plan/codes.ts';
import { leavesChangeUnknown, UNIT_UNCHECKED } from '../../plan/files.ts';
import { isUnconfirmed } from '../../plan/result.ts';
import type { ChangedFile, Note, Resource, UnreviewedPlan } from '../../plan/schema.ts';
import { groupBy } from '../../runtime/memo.ts';
import { MASK } from '../../secrets/masks.ts';
import { clause, identityOf, listed, named, quoted, type Risk, type Rule } from '../rule.ts';

const reviewByHand = 'Remove that cause, or review that part by hand: the plan may be missing changes.';

/** The warnings on the plan and on its affected units. An ancestor is listed only to show the way to one. */
function gapsIn(plan: UnreviewedPlan, isWanted: (note: Note, siblings: readonly Note[]) => boolean): Risk[] {
  const risks = (notes: readonly Note[] | undefined, subject: string, unit?: string): Risk[] =>
    (notes ?? [])
      .filter((note) => note.level === 'warn' && isWanted(note, notes ?? []))
      .map((note) => ({
        message: `${subject}: ${clause(note.message)}.`,
        // The cause raises no finding of its own, and is what says which setting helps.
        remedy: notes?.find((other) => isCausedBy(note, other))?.message ?? reviewByHand,
        facts: identityOf(note),
        unit,
      }));
  return [
    ...plan.units
      .filter(({ status, change }) => status === 'ok' && (change !== undefined || plan.mode === 'drift'))
      .flatMap(({ id, name, notes }) => risks(notes, `${quoted(name)} was checked in part`, id)),
    ...risks(plan.notes, 'Not everything was checked'),
  ];
}

function unitsNotComputed(plan: UnreviewedPlan): Risk[] {
  return plan.units
    .filter(({ status }) => status !== 'ok')
    .map((unit) => ({
      message: `${quoted(unit.name)} could not be checked: ${clause(unit.message ?? unit.status)}.`,
      remedy: reviewByHand,
      facts: identityOf(unit),
      unit: unit.id,
    }));
}

function fileNotPlanned({ path, reason, remedy = reviewByHand, code, digest }: ChangedFile): Risk {
  return {
    message: `${quoted(path)} changes, and was not planned. ${reason}`,
    remedy,
    facts: [path, code, digest],
    source: { file: path, line: 1 },
  };
}

/** Rules choose resources by their kind. */
function kindMasked({ unit }: Resource): Risk {
  return {
    message: 'The kind of a changed object may come from a secret, so it is masked and no rule can judge the object.',
    remedy: 'Write the kind in the manifest, or review that object by hand.',
    facts: MASK,
    unit,
  };
}

export const unchecked: Rule = {
  name: 'unchecked',
  severity: 'block',
  find(changed, plan) {
    const { files = [] } = plan;
    const edits = groupBy(
      files.flatMap(({ units, digest }) => units.map((unit) => ({ unit, digest }))),
      ({ unit }): string | undefined => unit,
    );
    // What was accepted is one edit that somebody reviewed by hand, and not the next.
    const tiedToEdits = (risk: Risk): Risk => ({
      ...risk,
      facts: [risk.facts, edits.get(risk.unit)?.map(({ digest }) => digest)],
    });
    return [
      ...[
        ...unitsNotComputed(plan),
        ...gapsIn(plan, leavesChangeUnknown),
        ...changed.filter(({ kind }) => kind === MASK).map(kindMasked),
      ].map(tiedToEdits),
      ...files.filter(({ status, code }) => status === 'unchecked' && code !== UNIT_UNCHECKED).map(fileNotPlanned),
    ];
  },
};

function objectsNotConfirmed(changed: readonly Resource[], plan: UnreviewedPlan): Risk[] {
  const consulted = new Set<string | null>(plan.clusters?.map(({ name }) => name));
  const unconfirmed = changed.filter(
    (resource) => consulted.has(resource.cluster) && resource.action !== 'skip' && isUnconfirmed(resource),
  );
  return [...groupBy(unconfirmed, ({ unit }) => unit)].map(([unit, resources]) => {
    const reason = resources.find(({ message }) => message)?.message;
    return {
      message: `The cluster did not confirm ${listed(resources.map(named))}${reason ? `: ${clause(reason)}` : ''}.`,
      remedy: 'If the credential lacks a right, run `kubeplan rbac` on this branch and apply what it prints.',
      facts: resources.map(named),
      unit,
    };
  });
}

function isCausedBy(effect: Note, cause: Note): boolean {
  return leavesChangeUnknown(effect) && cause.code !== undefined && effect.facts?.cause === cause.code;
}

export const unverified: Rule = {
  name: 'unverified',
  severity: 'warn',
  find(changed, plan) {
    const gaps = gapsIn(
      plan,
      (note, siblings) =>
        !leavesChangeUnknown(note) &&
        note.code !== BACKLOG_MAY_LOSE_DATA &&
        note.code !== MAY_FREE_BACKLOG &&
        !siblings.some((other) => isCausedBy(other, note)),
    );
    const explained = new Set(gaps.map(({ unit }) => unit));
    return [...gaps, ...objectsNotConfirmed(changed, plan).filter(({ unit }) => !explained.has(unit))];
  },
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
