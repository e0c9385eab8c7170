import { withEngine } from '../engine.ts';
import type { Options } from '../options.ts';
import { problemOf } from '../predict/unit/rendered-side.ts';
import { learnUnit } from '../secrets/learn.ts';
import { learnWrittenSecrets } from '../secrets/written-secrets.ts';
import { discoverUnits } from '../units/discover/discover.ts';
import type { UnitPair } from '../units/pair.ts';
import { keepUnitsApart } from './unit-names.ts';

export interface UnitRow extends Pick<UnitPair, 'id' | 'name' | 'type'> {
  parent: string | null;
  source: string | null;
  cluster: string | null;
  status: 'ok' | 'skipped' | 'failed';
  message?: string;
}

export interface UnitList {
  rows: UnitRow[];
  errors: string[];
}

export function listUnits(options: Options): Promise<UnitList> {
  return withEngine(options, async (engine) => {
    const { pairs, errors } = await discoverUnits({ ...engine, paths: [], everything: true, wants: () => false });
    const failed = pairs.flatMap(({ head }) => (head?.failure ? head : []));
    await learnWrittenSecrets(failed, engine.change, engine.services.secrets);
    // Such a unit can make the names of its children from a secret.
    for (const head of new Set(pairs.map(({ parent }) => parent?.head)))
      if (head?.holdsSecrets) await learnUnit(head, [engine.change.merged], engine.services.secrets);
    keepUnitsApart(pairs, engine.exit);
    return { rows: pairs.map(rowOf), errors };
  });
}

function rowOf({ id, name, type, parent, head }: UnitPair): UnitRow {
  const problem = head?.failure ? problemOf(head.failure) : undefined;
  return {
    id,
    name,
    type,
    parent: parent?.id ?? null,
    source: head?.source ?? null,
    cluster: head?.binding.name ?? null,
    status: problem?.status ?? 'ok',
    message: problem?.message,
  };
}
