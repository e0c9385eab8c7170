import { refOf } from '../../manifest/object.ts';
import { groupBy } from '../../runtime/memo.ts';
import type { UnitPair } from '../../units/pair.ts';
import type { PredictionContext } from '../context.ts';
import { liveUnitOf } from './live-declaration.ts';
import { specOf } from './spec-in-force.ts';

/** The units that read a changed file only by an override in the cluster, such as a values file that was added by hand. */
export async function overriddenUnits(context: PredictionContext): Promise<UnitPair[]> {
  const { pairs, change } = context.input;
  const candidates = pairs.filter(
    ({ affected, parent, head }) => !affected && parent && head?.unit.redeclared && head.controllerBinding.cluster,
  );
  for (const [cluster, units] of groupBy(candidates, ({ head }) => head?.controllerBinding.cluster)) {
    if (cluster) context.prefetch(cluster, units.flatMap(({ head }) => head?.unit.declaration ?? []).map(refOf));
  }
  const changed = new Set(change.changedPaths);
  const found = candidates.map(async (pair) => {
    const { declaration: live } = await liveUnitOf(pair, true, context);
    const spec = pair.head && (await specOf(pair.head, live, live, context));
    if (!spec?.departures.some(([part]) => part === 'spec')) return [];
    const options = { hasLiveValues: Boolean(spec.hasLiveValues) };
    const states = await Promise.all(
      (['base', 'head'] as const).map((side) => pair.prepareAs(side, spec.unit, options)),
    );
    return states.some(({ inputs }) => inputs.some((file) => changed.has(file))) ? pair : [];
  });
  return (await Promise.all(found)).flat();
}
