import { compareObjects, statesValue, withoutNoise } from '../diff/noise.ts';
import { formatPath } from '../diff/path.ts';
import { redactDifference, redactObject, type Scrub, type SensitiveField } from '../diff/redact.ts';
import { discreetServerText } from '../diff/server-text.ts';
import { deepEqual, stringAt } from '../manifest/json.ts';
import type { KubeObject, ObjectRef } from '../manifest/object.ts';
import type { FieldChange, Resource } from '../plan/schema.ts';
import { MASK } from '../runtime/secrets.ts';
import { sentences, type FieldOutcome, type Outcome } from './outcome.ts';
import { sensitiveFields } from './sensitivity.ts';
import type { Stage } from './stage.ts';

type PlannedRef = Pick<Resource, 'apiVersion' | 'kind' | 'namespace' | 'name'>;

/** What is sensitive on one side is sensitive on all, since the live object may stem from either. */
export async function sensitivityOf(outcome: Outcome, stage: Stage): Promise<SensitiveField[]> {
  const versions = [outcome.base, outcome.head].filter((version) => version !== undefined);
  const isRendered = versions.length > 0 && !outcome.facts?.prerequisite;
  const sides = isRendered
    ? versions
    : [{ object: outcome.object, side: outcome.head ? undefined : (stage.head ?? stage.base) }];
  const fields = (await Promise.all(sides.map(({ object, side }) => sensitiveFields(object, side)))).flat();
  // A generated value is often a password, and the live one is the real thing.
  const generated = outcome.generated?.paths ?? [];
  // In a unit that is made from secrets, a live value that no render accounts for may be one that an older revision put there.
  const usesSecrets = versions.some(({ side }) => side.rendering.perturbed);
  const unaccounted =
    usesSecrets && outcome.live ? liveFieldsOf(outcome).filter((field) => isUnaccounted(field, outcome)) : [];
  return [
    ...fields,
    ...generated.map((path) => ({ path })),
    ...unaccounted.map(({ path, after }) => ({ path, harmless: new Set([after]) })),
  ];
}

/** An object that leaves is shown whole, and lists no fields: those in which it departs from git stand in for them. */
function liveFieldsOf({ fields, before, after, base }: Outcome): Omit<FieldOutcome, 'cause'>[] {
  if (after || !before || !base) return fields;
  return compareObjects(before, withoutNoise(base.object)).filter((field) => field.after !== undefined);
}

function isUnaccounted(field: Omit<FieldOutcome, 'cause'>, { base }: Outcome): boolean {
  const isText = typeof field.before === 'string' || typeof field.before === 'object';
  return isText && !field.manager && !(base && statesValue(base.object, field));
}

/** The one step from an outcome, which holds secrets, to a resource of the plan, which holds none. */
export function present(outcome: Outcome, stage: Stage, sensitive: SensitiveField[], scrub: Scrub): Resource {
  const show = (object: KubeObject | null): KubeObject | null => object && redactObject(object, sensitive, scrub);
  const [before, after] = [show(outcome.before), show(outcome.after)];
  const shown = after ?? before ?? redactObject(withoutNoise(outcome.object), sensitive, scrub);
  const quote = (text: string): string =>
    sensitive.length > 0 || scrub(text) !== text ? discreetServerText(text, shown) : text;
  const { message: verdict, warnings = [], podsRefused } = outcome.server ?? {};
  const gitReason = outcome.verified === 'git' ? stage.gitReason : undefined;
  const hiddenName = shown.metadata.name === MASK ? outcome.object.metadata.name : undefined;
  const text = scrub(sentences(outcome.message, verdict && quote(verdict), gitReason));
  const message = hiddenName ? text.replaceAll(hiddenName, MASK) : text;
  const { previousName, takesWithIt, usedBy, autoscaler, ...facts } = outcome.facts ?? {};
  return {
    unit: stage.pair.id,
    cluster: (outcome.head ? stage.site : stage.baseSite).name,
    apiVersion: outcome.object.apiVersion,
    kind: outcome.object.kind,
    namespace: outcome.object.metadata.namespace ? (stringAt(shown, 'metadata', 'namespace') ?? null) : null,
    name: outcome.object.metadata.name
      ? shown.metadata.name
      : scrub(stringAt(outcome.object, 'metadata', 'generateName') ?? ''),
    action: outcome.action,
    cause: outcome.cause,
    verified: outcome.verified,
    ...(message && { message }),
    before,
    after,
    changes: changesOf(outcome, sensitive, scrub),
    ...(outcome.source && { source: outcome.source }),
    ...(warnings.length > 0 && { warnings: [...new Set(warnings.map(quote))] }),
    ...(podsRefused && { podsRefused: quote(podsRefused) }),
    ...(previousName && { previousName: before?.metadata.name ?? scrub(previousName) }),
    ...(takesWithIt && { takesWithIt: takesWithIt.map((ref) => presentRef(ref, scrub)) }),
    ...(usedBy && { usedBy: usedBy.map((user) => ({ ...user, ...presentRef(user, scrub) })) }),
    ...(autoscaler && { autoscaler: scrub(autoscaler) }),
    ...facts,
  };
}

export function presentRef({ apiVersion, kind, namespace, name }: ObjectRef, scrub: Scrub): PlannedRef {
  return { apiVersion, kind, namespace: namespace ? scrub(namespace) : null, name: scrub(name) };
}

function changesOf(outcome: Outcome, sensitive: SensitiveField[], scrub: Scrub): FieldChange[] {
  const changes = new Map<string, FieldChange>();
  for (const [index, field] of outcome.fields.entries()) {
    const { path, before, after } = redactDifference(field, outcome, sensitive, scrub);
    const name = scrub(formatPath(path));
    // Fields inside a part that is masked as a whole become one change.
    const id = path.length < field.path.length ? name : String(index);
    if (changes.get(id)?.cause === 'pr') continue;
    changes.set(id, {
      path: name,
      ...(before !== undefined && { before }),
      ...(after !== undefined && { after }),
      cause: field.cause,
      sensitive: !deepEqual(before, field.before) || !deepEqual(after, field.after),
      ...(field.uncertain && { uncertain: true }),
      ...(field.manager && { manager: scrub(field.manager) }),
      ...(field.source && { source: field.source }),
    });
  }
  return [...changes.values()];
}
