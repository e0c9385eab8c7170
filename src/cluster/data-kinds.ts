import { operatorMayDeleteData, type Kind } from '../manifest/operator-data.ts';
import type { Cluster } from './types.ts';

/** The served kinds whose operator may delete data along with an object. */
export async function operatorKinds(cluster: Cluster): Promise<Kind[]> {
  const served = (await cluster.capabilities()).apiVersions.map((entry) => entry.split('/'));
  return served
    .flatMap(([group, version, kind]) => (kind ? { apiVersion: `${group}/${version}`, kind } : []))
    .filter(operatorMayDeleteData);
}
