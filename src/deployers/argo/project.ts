import { mapAt, stringAt, stringsAt, type JsonMap } from '../../manifest/json.ts';
import { groupOf, isKind, type KubeObject } from '../../manifest/object.ts';
import { gap, type Facts } from '../../runtime/diagnostic.ts';
import type { Obstacle } from '../../units/sync.ts';
import type { Removal, RemovalRequest, Rendering } from '../../units/types.ts';
import { globMatcher } from './glob.ts';
import { isSkipped } from './hooks.ts';
import type { FoundObject, RepositoryIndex } from './repository-index.ts';
import { ARGO_GROUP, destinationNamespace, destinationOf, IN_CLUSTER, mapsAt, sourcesOf } from './spec.ts';
import { isManagedByArgo } from './tracking.ts';

/** Why an AppProject keeps Argo CD from syncing an Application at all. */
interface Objection {
  message: string;
  /** False if something out of sight may lift it. */
  certain: boolean;
  facts: Facts;
}

interface Projects {
  /** The repository's copies of the Application's project, and patches to it. */
  declared: readonly FoundObject[];
  /** All that the cluster holds, if they can be listed. */
  live: readonly KubeObject[] | undefined;
  /** The settings are out of sight, and may name a global project. */
  mayBeWidened: boolean;
}

export function projectName(application: KubeObject): string {
  return stringAt(application, 'spec', 'project') || 'default';
}

export async function declaredProjects(index: RepositoryIndex, name: string): Promise<FoundObject[]> {
  const found = await index.objectsMentioning('AppProject');
  return found.filter(({ object }) => isKind(object, ARGO_GROUP, 'AppProject') && object.metadata.name === name);
}

/** The fields of a project that can stop a sync. */
export function restrictionsOf({ object }: FoundObject): unknown[] {
  return Object.entries(mapAt(object, 'spec')).filter(([field]) =>
    /^(sourceRepos|destinations|syncWindows)$|Resource\w+list$/.test(field),
  );
}

/** One forbidden object stops the whole sync, and a closed window puts it off. */
export async function withProjectCheck(
  rendering: Rendering,
  application: KubeObject,
  projects: Projects,
): Promise<Rendering> {
  const { objects, hooks = [], notes = [], sync, deployer } = rendering;
  const synced = [...objects.filter((object) => !isSkipped(object)), ...hooks.map(({ object }) => object)];
  const objection = objectionTo(application, synced, projects);
  const facts = { project: projectName(application), ...objection?.facts };
  const window = await closedWindowOf(application, projects);
  const inCluster = { ...projects, declared: [] };
  const isHeldByLiveProject = Boolean(
    objectionTo(application, synced, inCluster) ?? (await closedWindowOf(application, inCluster)),
  );
  const obstacle = objection?.certain
    ? { code: 'project-forbids', facts, message: objection.message }
    : (window ?? sync?.obstacle);
  const doubts =
    objection && !objection.certain
      ? [gap('project-forbids', `Argo CD may refuse to sync this Application: ${objection.message}.`, facts)]
      : [];
  return {
    ...rendering,
    notes: [...notes, ...doubts],
    sync: sync && { ...sync, obstacle, isHeldByLiveProject },
    deployer: {
      ...deployer,
      remove: async (request) => outOfSight(request, application, projects) ?? deployer.remove(request),
    },
  };
}

/** Argo CD does not prune a kind that the project forbids, provided that it does so both now and after the merge. */
function outOfSight(
  { reason, live }: RemovalRequest,
  application: KubeObject,
  projects: Projects,
): Removal | undefined {
  if (reason !== 'left-unit' || !live || projects.mayBeWidened || projects.declared.length > 1) return undefined;
  const versions = [projects, { ...projects, declared: [] }].map((one) => projectOf(application, one));
  const isSettled = (project: KubeObject): boolean => projects.declared.length === 1 || !isManagedByArgo(project);
  if (!versions.every((one) => one && isSettled(one) && !permitsKind(mapAt(one, 'spec'), live))) return undefined;
  return {
    action: 'orphan',
    message: `Project ${projectName(application)} does not permit its kind, so Argo CD does not prune it.`,
  };
}

async function closedWindowOf(application: KubeObject, projects: Projects): Promise<Obstacle | undefined> {
  const project = projectOf(application, projects);
  if (!project || mapsAt(project, 'spec', 'syncWindows').length === 0) return undefined;
  return (await import('./sync-windows.ts')).closedWindow(project, application, new Date());
}

/** The repository's only copy, else the cluster's. */
function projectOf(application: KubeObject, { declared, live }: Projects): KubeObject | undefined {
  const own = declared.length === 1 ? declared[0]?.object : undefined;
  return own ?? live?.find(({ metadata }) => metadata.name === projectName(application));
}

function objectionTo(
  application: KubeObject,
  objects: readonly KubeObject[],
  projects: Projects,
): Objection | undefined {
  const { declared, live, mayBeWidened } = projects;
  const name = projectName(application);
  const project = projectOf(application, projects);
  if (!project) {
    const isMissing = declared.length === 0 && Boolean(live?.length);
    return isMissing ? { message: `the cluster has no project ${name}`, facts: {}, certain: false } : undefined;
  }
  // A project that Argo CD itself deploys from a template may be changed by the same pull request.
  const certain = !mayBeWidened && (declared.length === 1 || (declared.length === 0 && !isManagedByArgo(project)));
  const spec = mapAt(project, 'spec');
  const forbids = (subject: string): string => `project ${name} does not permit ${subject}`;

  const namespaces = new Set([destinationNamespace(application), ...objects.map(({ metadata }) => metadata.namespace)]);
  const namespace = [...namespaces].find((candidate) => candidate && !permitsNamespace(spec, application, candidate));
  if (namespace)
    return { message: forbids(`the namespace ${namespace} on this cluster`), facts: { namespace }, certain };
  const object = objects.find((candidate) => !permitsKind(spec, candidate));
  if (object) {
    const facts = { kind: object.kind, name: object.metadata.name };
    return { message: forbids(`${facts.kind} ${facts.name}`), facts, certain };
  }
  // A repository Secret can grant itself to a project, and is out of sight.
  const source = sourcesOf(application).find(({ repoURL }) => !permitsRepository(spec, String(repoURL)));
  return (
    source && { message: forbids('one of its source repositories'), facts: { field: 'sourceRepos' }, certain: false }
  );
}

function isAllowed(patterns: readonly string[], text: string): boolean {
  const matches = (pattern: string): boolean =>
    pattern.startsWith('!') ? !globMatcher(pattern.slice(1))(text) : globMatcher(pattern)(text);
  return patterns.some(matches) && patterns.filter((pattern) => pattern.startsWith('!')).every(matches);
}

function permitsRepository(project: JsonMap, url: string): boolean {
  const normalised = (text: string): string => text.toLowerCase().replace(/\.git$/, '');
  return isAllowed(stringsAt(project, 'sourceRepos').map(normalised), normalised(url));
}

function permitsNamespace(project: JsonMap, application: KubeObject, namespace: string): boolean {
  const destination = destinationOf(application);
  // Of a cluster's name and URL the Application gives one. An entry that goes by the other may be about it too.
  const known: { name?: string; server?: string } =
    destination.type === 'local' ? { server: IN_CLUSTER.server } : destination;
  const verdicts = mapsAt(project, 'destinations').map((entry) => {
    const fields = (['name', 'server'] as const).filter((field) => entry[field]);
    const isMeant = fields.some(
      (field) => known[field] !== undefined && isAllowed([String(entry[field])], known[field]),
    );
    return {
      pattern: String(entry.namespace ?? ''),
      isMeant,
      mayBeMeant: fields.some((field) => known[field] === undefined),
    };
  });
  const patterns = verdicts.filter(
    ({ pattern, isMeant, mayBeMeant }) => isMeant || (mayBeMeant && isAllowed([pattern], namespace)),
  );
  return isAllowed(
    patterns.map(({ pattern }) => pattern),
    namespace,
  );
}

function permitsKind(project: JsonMap, { apiVersion, kind, metadata }: KubeObject): boolean {
  const isListed = (list: string): boolean =>
    mapsAt(project, list).some(
      (entry) =>
        globMatcher(String(entry.kind))(kind) &&
        globMatcher(String(entry.group ?? ''))(groupOf(apiVersion)) &&
        globMatcher(String(entry.name || '*'))(metadata.name),
    );
  if (!metadata.namespace) return isListed('clusterResourceWhitelist') && !isListed('clusterResourceBlacklist');
  const isOpen = mapsAt(project, 'namespaceResourceWhitelist').length === 0;
  return (isOpen || isListed('namespaceResourceWhitelist')) && !isListed('namespaceResourceBlacklist');
}
