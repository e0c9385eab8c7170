import { listAt, stringsAt } from '../../manifest/json.ts';
import { objectKey, refKey, type KubeObject } from '../../manifest/object.ts';
import { isCrd } from '../../manifest/scope.ts';
import type { Removal, RemovalRequest } from '../../units/types.ts';
import { isStillRendered, recordedObjects } from './live.ts';
import { annotationItems, automates, isAutomated, optionValue, RESOURCES_FINALIZER } from './spec.ts';
import { isTracked, type Tracking } from './tracking.ts';

interface RemovalScope {
  application: KubeObject;
  /** The Application as the cluster holds it, whose finalizers are the ones that count. */
  liveApplication: KubeObject | undefined;
  tracking: Tracking;
  rendersNothing: boolean;
  /** What it renders is not known, so only its last comparison tells what it would prune. */
  isUnrendered: boolean;
  isExcluded(object: KubeObject): boolean;
}

type PruneScope = Pick<RemovalScope, 'application' | 'rendersNothing'> & Partial<RemovalScope>;

const stays = (message: string): Removal => ({ action: 'orphan', message });
const awaitsConfirmation: Removal = { action: 'delete', message: 'Once somebody confirms the deletion in Argo CD.' };

/** Whether Argo CD deletes an object that has left its Application, or whose Application is deleted. */
export function removalOf({ reason, object, live }: RemovalRequest, scope: RemovalScope): Removal {
  const current = live ?? object;
  if (scope.isExcluded(current)) return stays('argocd-cm excludes this kind, so Argo CD does not delete it.');
  // An object that may not be read is known only by its name in the record.
  const isOnRecord =
    !live && !isCrd(object) && recordedObjects(scope.liveApplication).some((ref) => refKey(ref) === objectKey(object));
  if (!isOnRecord && !isTracked(current, scope.tracking)) {
    return stays(
      isCrd(current)
        ? 'Argo CD does not track CRDs, so it deletes none.'
        : "It does not carry this Application's tracking mark.",
    );
  }
  if (listAt(current, 'metadata', 'ownerReferences').length > 0)
    return stays('It has an owner, so Argo CD does not delete it.');
  return reason === 'unit-deleted' ? cascade(current, scope) : prune(current, scope);
}

/** What becomes of a tracked object that leaves an Application which stays. */
export function prune(
  object: KubeObject,
  { application, liveApplication, rendersNothing, isUnrendered }: PruneScope,
): Removal {
  if (isUnrendered && isStillRendered(object, liveApplication)) return stays('The Application still has it.');
  const option = optionValue('Prune', object, application);
  if (option === 'false') return stays('It has the sync option Prune=false.');
  if (!isAutomated(application) || !automates(application, 'prune')) {
    return stays('The Application does not prune by itself; a manual sync with prune deletes it.');
  }
  if (rendersNothing && !isUnrendered && !automates(application, 'allowEmpty')) {
    return stays('Automated sync refuses to delete every object of an Application unless allowEmpty is set.');
  }
  if (option === 'confirm') return awaitsConfirmation;
  if (annotationItems(object, 'argocd.argoproj.io/compare-options').includes('IgnoreExtraneous')) {
    return {
      action: 'delete',
      startsNoSync: true,
      message: 'IgnoreExtraneous starts no sync for it, but the next sync prunes it.',
    };
  }
  return { action: 'delete' };
}

function cascade(object: KubeObject, scope: RemovalScope): Removal {
  const application = scope.liveApplication ?? scope.application;
  const finalizers = stringsAt(application, 'metadata', 'finalizers');
  if (!finalizers.some((finalizer) => finalizer.split('/')[0] === RESOURCES_FINALIZER)) {
    return stays(`The Application has no ${RESOURCES_FINALIZER}, so its objects outlive it.`);
  }
  if (isCrd(object)) return stays('Argo CD deletes no CRD with its Application.');
  if (objectKey(object) === objectKey(application)) return { action: 'delete' };
  const option = optionValue('Delete', object, application);
  if (option === 'false') return stays('It has the sync option Delete=false.');
  if (annotationItems(object, 'helm.sh/resource-policy').includes('keep'))
    return stays('It has helm.sh/resource-policy: keep.');
  const needsConfirmation = option === 'confirm' || optionValue('Prune', object, application) === 'confirm';
  return needsConfirmation ? awaitsConfirmation : { action: 'delete' };
}
