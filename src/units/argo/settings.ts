import type { Cluster } from '../../cluster/types.ts';
import { mapAt, stringAt, type Json } from '../../manifest/json.ts';
import { isKind, type KubeObject } from '../../manifest/object.ts';
import { parseYaml } from '../../manifest/yaml.ts';
import { messageOf } from '../../runtime/errors.ts';
import { groupBy, remember } from '../../runtime/memo.ts';
import type { UnitContext } from '../types.ts';
import type { RepositoryIndex } from './repository-index.ts';

const SETTINGS_NAME = 'argocd-cm';

/** The contents of `argocd-cm`, as far as they can be had. */
export interface Settings {
  data: Readonly<Record<string, string>>;
  /** False if only a part of it was found, or none: a missing key may then be set after all. */
  complete: boolean;
  /** The namespace that Argo CD runs in, if that is known. */
  namespace: string | undefined;
  /** The repository's files that it was read from. */
  files: string[];
}

/** Reads the settings once per side, cluster and namespace. */
export class SettingsReader {
  private readonly live = new WeakMap<Cluster, Map<string, Promise<KubeObject | undefined>>>();
  private readonly settled = new WeakMap<RepositoryIndex, Map<Cluster | undefined, Map<string, Promise<Settings>>>>();

  /** The settings of the Argo CD that reconciles Applications in this namespace. */
  read(context: UnitContext, index: RepositoryIndex, namespace: string): Promise<Settings> {
    const cluster = context.controllerCluster;
    const byCluster = remember(this.settled, index, () => new Map());
    const byNamespace = remember(byCluster, cluster, () => new Map<string, Promise<Settings>>());
    return remember(byNamespace, namespace, async () => {
      const [declared, live] = await Promise.all([
        index.objectsMentioning(SETTINGS_NAME),
        cluster && this.readLive(cluster, namespace, context),
      ]);
      const copies = declared.filter(
        ({ object }) => isKind(object, '', 'ConfigMap') && object.metadata.name === SETTINGS_NAME,
      );
      const home = live?.metadata.namespace ?? namespace;
      const atHome = copies.filter(({ object }) => (object.metadata.namespace ?? home) === home);
      return combine(atHome.length > 0 || live ? atHome : copies, live);
    });
  }

  private readLive(cluster: Cluster, namespace: string, { log }: UnitContext): Promise<KubeObject | undefined> {
    return remember(
      remember(this.live, cluster, () => new Map()),
      namespace,
      async () => {
        try {
          const [beside] = await cluster.read([
            { apiVersion: 'v1', kind: 'ConfigMap', namespace, name: SETTINGS_NAME },
          ]);
          if (beside?.state === 'present') return beside.object;
          const query = { group: '', kind: 'ConfigMap', fieldSelector: `metadata.name=${SETTINGS_NAME}` };
          const elsewhere = await cluster.list(query);
          return elsewhere.length === 1 ? elsewhere[0] : undefined;
        } catch (error) {
          log.debug(`${SETTINGS_NAME} was not read from ${cluster.name}: ${messageOf(error)}`);
          return undefined;
        }
      },
    );
  }
}

function combine(declared: { file: string; object: KubeObject }[], live: KubeObject | undefined): Settings {
  const entriesOf = (object: KubeObject | undefined): [string, string][] =>
    Object.entries(mapAt(object, 'data')).map(([key, value]) => [key, String(value ?? '')]);
  const liveData = Object.fromEntries(entriesOf(live));
  // Argo CD reads the ConfigMap only with this label. One without it is a patch to the stock installation.
  const isWhole =
    declared.length === 1 &&
    stringAt(declared[0]?.object, 'metadata', 'labels', 'app.kubernetes.io/part-of') === 'argocd';
  const data = isWhole ? {} : { ...liveData };
  const candidates = groupBy(
    declared.flatMap(({ object }) => entriesOf(object)),
    ([key]) => key,
  );
  for (const [key, entries] of candidates) {
    // Where the repository holds several copies that disagree, the cluster tells which one is deployed.
    const [agreed, ...others] = new Set(entries.map(([, value]) => value));
    if (agreed !== undefined && others.length === 0) data[key] = agreed;
  }
  return {
    data,
    complete: isWhole || live !== undefined,
    namespace: live?.metadata.namespace ?? (isWhole ? declared[0]?.object.metadata.namespace : undefined),
    files: [...new Set(declared.map(({ file }) => file))],
  };
}

/** A setting whose value is itself YAML. */
export function structuredSetting(settings: Settings, key: string): Json {
  return parseYaml(settings.data[key] ?? '', `${SETTINGS_NAME}, key ${key}`, { lastKeyWins: true });
}

/** The settings that decide what is applied. An edit to any other, such as the login page's, reaches no Application. */
export function syncSettings({ data }: Settings): [string, string][] {
  const decisive =
    /^(application\.(resourceTrackingMethod|instanceLabelKey)|installationID|resource\.(ex|in)clusions)$/;
  return Object.entries(data)
    .filter(([key]) => decisive.test(key))
    .sort();
}

/** The name in tracking marks and build variables. */
export function instanceName(application: KubeObject, settings: Settings): string {
  const { name, namespace } = application.metadata;
  return namespace && settings.namespace && namespace !== settings.namespace ? `${namespace}_${name}` : name;
}
