import type { Scrub } from '../diff/redact.ts';
import type { ObjectRef } from '../manifest/object.ts';
import type { Note, PlannedUnit } from '../plan/schema.ts';
import { compareText, plural } from '../runtime/text.ts';
import type { Rendering, UnitPair } from '../units/types.ts';
import { GENERATED } from './hiding.ts';
import type { Hook } from './hooks.ts';
import { presentRef } from './present.ts';
import type { Stage } from './stage.ts';
import { publicName } from './unit-ids.ts';

/** What planning found out about a unit as a whole. */
export interface UnitSummary {
  stage: Stage;
  place: string;
  waiting: string | undefined;
  hidden: ReadonlyMap<string, number>;
  hooks: Hook[];
  /** In a drift check, the objects that may not be read, and so would pass for being in sync. */
  unread: ObjectRef[];
  /** The webhooks that were down during its dry-runs. */
  silentWebhooks?: string[];
}

/** A unit that is listed only to show where the planned ones hang. */
export function ancestorUnit(pair: UnitPair, scrub: Scrub): PlannedUnit {
  const { id, type, path, parent } = pair;
  const target = (pair.head ?? pair.base)?.target;
  const cluster = target && (target.certain || !target.cluster) ? target.name : null;
  return {
    id,
    name: publicName(pair, scrub),
    parent: parent?.id ?? null,
    cluster,
    type,
    status: 'ok',
    ...(path !== undefined && { path }),
  };
}

export function plannedUnit(
  { stage, place, waiting, hidden, hooks, unread, silentWebhooks = [] }: UnitSummary,
  isChange: boolean,
  scrub: Scrub,
): PlannedUnit {
  const { pair, problem, baseProblem } = stage;
  const [base, head] = problem ? [] : [stage.base?.rendering, stage.head?.rendering];
  const notes = [...notesOf(stage, hidden.get(GENERATED) ?? 0, unread), ...silentWebhooks.map(webhookNote)].map(
    (note) => ({
      ...note,
      message: scrub(note.message),
    }),
  );
  const charts = changedCharts(base, head);

  return {
    ...ancestorUnit(pair, scrub),
    cluster: stage.site.name,
    ...(problem && { status: problem.status, message: scrub(problem.message) }),
    ...(isChange && { change: !pair.base ? 'added' : pair.head || problem ? 'changed' : 'removed' }),
    ...(waiting && { waiting: scrub(waiting) }),
    place,
    ...(baseProblem && { baseUnknown: true }),
    ...(notes.length > 0 && { notes }),
    ...(charts.length > 0 && { charts }),
    ...(hooks.length > 0 && { hooks: hooks.map((hook) => ({ ...hook, ...presentRef(hook, scrub) })) }),
    ...(hidden.size > 0 && {
      hidden: [...hidden].sort(([a], [b]) => compareText(a, b)).map(([rule, fields]) => ({ rule, fields })),
    }),
  };
}

function notesOf(
  { pair, base, head, problem, baseProblem, site, baseSite }: Stage,
  generated: number,
  unread: ObjectRef[],
): Note[] {
  const notes = [...pair.notes, ...((head ?? base)?.rendering.notes ?? [])];
  if (!problem) notes.push(...[site.note, baseSite.note].filter((note) => note !== undefined));
  if (baseProblem) {
    const message = `The base does not render, so the plan cannot tell all that the change does here: ${baseProblem}`;
    notes.push({ level: 'warn', message });
  }
  if (unread.length > 0) {
    const kinds = [...new Set(unread.map(({ kind }) => kind))].join(', ');
    const message = `${plural(unread.length, 'object')} could not be checked for drift, because reading is forbidden: ${kinds}.`;
    notes.push({ level: 'warn', message });
  }
  if (generated > 0) {
    const message = `Every render makes up ${plural(generated, 'value')} anew, such as passwords or certificates. That is not this change's doing, but a sync may regenerate them.`;
    notes.push({ level: 'info', message });
  }
  return [...new Map(notes.map((note) => [note.message, note])).values()];
}

function webhookNote(webhook: string): Note {
  return {
    level: 'warn',
    message: `The ${webhook} did not answer, so its verdict is unknown. A sync fails while it is down.`,
  };
}

function changedCharts(base: Rendering | undefined, head: Rendering | undefined): NonNullable<PlannedUnit['charts']> {
  const versions = (side: Rendering | undefined): Map<string, string> =>
    new Map(side?.charts?.map(({ name, version }) => [name, version]));
  const [before, after] = [versions(base), versions(head)];
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => before.get(name) !== after.get(name))
    .map((name) => ({ name, before: before.get(name) ?? null, after: after.get(name) ?? null }));
}
