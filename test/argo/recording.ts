import { readFileSync } from 'node:fs';
import { mergePatch } from '../../src/manifest/json.ts';
import { objectKey, refKey } from '../../src/manifest/object.ts';
import type { Plan, Resource } from '../../src/plan/schema.ts';
import { actionsOf } from '../support/kubeplan.ts';
import { mismatches } from '../support/truth.ts';
import type { Scenario } from './scenarios/scenario.ts';

/**
 * What Argo CD 3.5.1 did with a scenario: its objects once the base was synced, and a merge patch for each one that the
 * merge then changed, created or (null) deleted. An object that was made anew has a new `uid`. Where one manager wrote
 * a whole object, `managedFields` is only its name.
 */
export function recordingOf(id: string, addresses: Record<string, string>) {
  const lines = readFileSync(new URL('recordings.jsonl', import.meta.url), 'utf8').split('\n');
  const line = lines.find((candidate) => candidate.startsWith(`{"id":"${id}",`))!;
  const recorded = JSON.parse(line.replace(/\b(git|charts|oci)\.invalid\b/g, (name) => addresses[name]!));
  const before: any[] = recorded.before;
  const after = mergePatch(Object.fromEntries(before.map((object) => [objectKey(object), object])), recorded.changes);
  return { before, after: Object.values(after!) as any[] };
}

// Written by Argo CD as it goes: a pending sync, and the set that owns an Application.
const controllersOwn = /^operation\.|^metadata\.ownerReferences\./;

function isHook({ metadata: { annotations = {} } }: any) {
  return 'argocd.argoproj.io/hook' in annotations || (annotations['helm.sh/hook'] ?? 'crd-install') !== 'crd-install';
}

/** A plan pairs a hash-suffixed object with its predecessor. The cluster sees one created and the other pruned. */
function apart(resource: Resource): Resource[] {
  const { previousName } = resource;
  return previousName
    ? [
        { ...resource, action: 'create' },
        { ...resource, action: 'delete', name: previousName },
      ]
    : [resource];
}

/** Every way in which a plan differs from what Argo CD made of the objects `before`. */
export function judgePlan(plan: Plan, scenario: Scenario, before: any[], after: any[]) {
  const state = (objects: any[]) =>
    new Map(objects.filter((object) => !isHook(object)).map((object) => [objectKey(object), object]));
  const ignored = new RegExp(
    [controllersOwn, scenario.unknowable ?? []]
      .flat()
      .map(({ source }) => source)
      .join('|'),
  );
  const listedHooks = plan.units
    .flatMap(({ hooks = [] }) => hooks.map(refKey))
    .sort()
    .join();
  const ranHooks = after.filter(isHook).map(objectKey).sort().join();
  const verdicts = actionsOf(plan)
    .filter((line) => /^(orphan|reject) /.test(line) || scenario.alsoPlans?.includes(line))
    .join();
  const expected = (scenario.alsoPlans ?? []).toSorted().join();
  return [
    ...(plan.errors ?? []),
    ...plan.units.filter(({ status }) => status !== 'ok').map(({ name, message }) => `${name}: ${message}`),
    ...mismatches({ resources: plan.resources.flatMap(apart) }, state(before), state(after), ignored),
    ...(listedHooks === ranHooks ? [] : [`listed the hooks [${listedHooks}], but [${ranHooks}] ran`]),
    ...(verdicts === expected ? [] : [`planned [${verdicts}] in place of [${expected}]`]),
  ];
}
