import { byObjectKey, objectKey, refOf, type KubeObject } from '../../manifest/object.ts';
import type { Deployer } from '../../units/types.ts';
import { leavesManifest } from './apply-policy.ts';
import type { StoredRelease } from './stored-release.ts';

/** Helm patches against its stored manifest and deletes by it, whatever the base renders. */
export function followingStoredManifest(
  deployer: Deployer,
  stored: StoredRelease | undefined,
  uninstalls = false,
): Deployer {
  const helm: Deployer = { ...deployer, deletesDespite: leavesManifest };
  if (!stored?.objects) return helm;
  const manifest = byObjectKey(stored.objects);
  const latest = stored.latestObjects && byObjectKey(stored.latestObjects);
  return {
    ...helm,
    async apply(object, live) {
      const { desired, policy } = await deployer.apply(object, live);
      return { desired, policy: { ...policy, previous: manifest.get(objectKey(object)) } };
    },
    async remove(request) {
      if (request.isJustRecorded) return deployer.remove(request);
      const record = uninstalls || request.reason === 'unit-deleted' ? latest : manifest;
      const object = record?.get(objectKey(request.object));
      const removal = await deployer.remove({ ...request, object: object ?? request.object });
      if (object || !record || removal.action === 'orphan') return removal;
      return { action: 'orphan', message: "It is not in the release's stored manifest, so Helm leaves it alone." };
    },
    inventory: async () => [...new Map([...manifest, ...(latest ?? [])]).values()].map(refOf),
  };
}

/** Leaves out the CRDs of `crds/` that the stored manifest holds, since the upgrade deletes those. */
export function survivingObjects(objects: KubeObject[], stored: StoredRelease | undefined): KubeObject[] {
  const manifest = byObjectKey(stored?.objects ?? []);
  return objects.filter((object) => {
    const before = manifest.get(objectKey(object));
    return !before || !leavesManifest(before, object);
  });
}
