import type { Cluster } from '../../cluster/types.ts';
import type { KubeObject } from '../../manifest/object.ts';
import type { Controller, Side, Unit } from '../types.ts';
import { applicationUnit } from './application.ts';
import { adopt } from './apply-policy.ts';
import { Installation } from './installation.ts';
import { asDeclared } from './live.ts';
import { locateSources } from './sources/source-list.ts';
import { ARGO_API, ARGO_GROUP, isApplication } from './spec.ts';

/** Argo CD's Applications and ApplicationSets. */
export function createArgo(): Controller {
  const installation = new Installation();
  const unitsIn = (objects: readonly KubeObject[]): Unit[] =>
    objects.flatMap((object) => (isApplication(object) ? [applicationUnit(object, installation)] : []));

  async function liveRoots(side: Side, cluster: Cluster): Promise<Unit[]> {
    const applications = await cluster.list({ group: ARGO_GROUP, kind: 'Application' });
    const readers = applications.filter((live) => locateSources(side, live).some(({ location }) => location.local));
    return unitsIn(readers.map(asDeclared));
  }

  return { apiGroups: [ARGO_API], liveRoots, unitsIn, adopt };
}
