import type { Cluster } from '../../cluster/types.ts';
import type { KubeObject } from '../../manifest/object.ts';
import { messageOf } from '../../runtime/errors.ts';
import { remember } from '../../runtime/memo.ts';
import type { Side, Unit, UnitContext } from '../../units/types.ts';
import { ofOwnInstance, originUnder, type Origin } from './instances.ts';
import { Jq } from './jq.ts';
import { declaredPlugins, livePlugins, type KnownPlugins } from './plugins/definitions.ts';
import { RepositoryIndex, type FoundObject } from './repository-index.ts';
import { combineSettings, declaredSettings, isSettings, liveSettings, type Settings } from './settings.ts';
import { ARGO_GROUP, namespaceOf } from './spec.ts';

/** What the Argo CD units of one run know about Argo CD itself. Each thing is looked up once. */
export class Installation {
  readonly jq = new Jq();
  private readonly indexes = new Map<Side['name'], RepositoryIndex>();
  private readonly searches = new Map<RepositoryIndex, Map<unknown, Promise<FoundObject[]>>>();
  private readonly answers = new Map<string, Promise<unknown>>();

  private readonly origins = new WeakMap<KubeObject, Origin>();

  recordOrigin(declarations: readonly KubeObject[], parent: Unit): void {
    const origin = originUnder(parent, this.originOf(parent.declaration));
    for (const declaration of declarations) this.origins.set(declaration, origin);
  }

  index(side: Side): RepositoryIndex {
    return remember(this.indexes, side.name, () => new RepositoryIndex(side));
  }

  /** The settings of the Argo CD that reconciles this Application or ApplicationSet. */
  settings(context: UnitContext, declaration: KubeObject): Promise<Settings> {
    const namespace = namespaceOf(declaration);
    const origin = this.originOf(declaration);
    const waiting = context.readsInstead?.find(({ ref }) => isSettings(ref))?.object;
    if (waiting) return Promise.resolve(combineSettings(namespace, { declared: [], inBase: [], live: waiting }));
    return this.once(context, `settings for ${namespace} from ${origin.join()} on the ${context.name}`, async () => {
      const [declared, inBase, live] = await Promise.all([
        this.declared(context, origin, declaredSettings),
        this.declared(context.base ?? context, origin, declaredSettings),
        this.ask(context, `argocd-cm for ${namespace}`, (cluster) => liveSettings(cluster, namespace)),
      ]);
      return combineSettings(namespace, { declared, inBase, live });
    });
  }

  /** `namespace` is Argo CD's own. */
  plugins(context: UnitContext, namespace: string): KnownPlugins {
    return {
      configured: context.config.plugins?.map((plugin) => ({ ...plugin, isConfigured: true })) ?? [],
      declared: () => this.once(context, `plugins on the ${context.name}`, () => declaredPlugins(context)),
      live: async () =>
        (await this.ask(context, `the plugins in ${namespace}`, (cluster) => livePlugins(cluster, namespace))) ?? [],
    };
  }

  /** Undefined if they cannot be listed. */
  liveObjects(context: UnitContext, kind: string, namespace: string): Promise<KubeObject[] | undefined> {
    return this.ask(context, `each ${kind} in ${namespace}`, (cluster) =>
      cluster.list({ group: ARGO_GROUP, kind, namespace }),
    );
  }

  originOf(declaration: KubeObject | undefined): Origin {
    return (declaration && this.origins.get(declaration)) ?? [];
  }

  async declared(
    context: UnitContext,
    origin: Origin,
    find: (index: RepositoryIndex) => Promise<FoundObject[]>,
  ): Promise<FoundObject[]> {
    return ofOwnInstance(await this.found(context, find), origin, this.index(context));
  }

  /** Those of every instance. */
  found(context: UnitContext, find: (index: RepositoryIndex) => Promise<FoundObject[]>): Promise<FoundObject[]> {
    const index = this.index(context);
    return remember(
      remember(this.searches, index, () => new Map()),
      find,
      () => find(index),
    );
  }

  /** Undefined with no cluster, or one that refuses: the plan then goes by what the repository says. */
  ask<Answer>(
    context: UnitContext,
    subject: string,
    read: (cluster: Cluster) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const cluster = context.controllerCluster;
    return this.once(context, subject, async () => {
      try {
        return cluster && (await read(cluster));
      } catch (error) {
        context.log.debug(`Could not read ${subject}: ${messageOf(error)}`);
        return undefined;
      }
    });
  }

  once<Answer>({ controllerCluster }: UnitContext, subject: string, find: () => Promise<Answer>): Promise<Answer> {
    return remember(this.answers, `${controllerCluster?.name}: ${subject}`, find) as Promise<Answer>;
  }
}
