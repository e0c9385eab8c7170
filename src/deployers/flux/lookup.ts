import { presentObject } from '../../cluster/live-read.ts';
import type { LiveRead } from '../../cluster/types.ts';
import { getAt } from '../../manifest/json.ts';
import { describeRef, objectKey, refKey, refOf, type KubeObject, type ObjectRef } from '../../manifest/object.ts';
import { KubeplanError } from '../../runtime/errors.ts';
import { secretPartsOfUrl } from '../../secrets/made-names.ts';
import { publicDeclarationOf } from '../../secrets/cluster-inputs.ts';
import { withSecretDataAltered } from '../../secrets/relayed-data.ts';
import { differingPaths, eachVariant, type Variants } from '../../secrets/variants.ts';
import type { Reference, UnitContext } from '../../units/types.ts';
import { ownerRefOf } from './api.ts';
import { Decryptor, isEncrypted } from './kustomize/decryption.ts';
import type { SharedState } from './shared-state.ts';
import { Trace } from './trace.ts';

/** What a unit inherits from those above it. */
export interface Scope {
  /** The objects that each ancestor rendered, nearest first. */
  ancestors: readonly (readonly KubeObject[])[];
  /** The source and controllers that the root runs on. They exist before anything is rendered. */
  bootstrap: readonly KubeObject[];
  /** The directory of its root. */
  root?: string;
  /** The root's source, which is this repository however its URL is spelled. */
  ownSource?: { key: string; url: string | undefined };
}

export interface Declared {
  variants: Variants<KubeObject>;
  /** Why its owner will not apply it, so that the cluster keeps what it has. */
  held?: string;
}

/** Finds the objects that one unit refers to, and keeps note of the files that they come from. */
export class Lookup {
  readonly inputs = new Set<string>();
  /** The same view of the base. Only the head of a plan has one. */
  readonly base: Lookup | undefined;

  constructor(
    readonly context: UnitContext,
    readonly scope: Scope,
    readonly shared: SharedState,
  ) {
    this.base = context.base && new Lookup(context.base, { ...scope, ancestors: [] }, shared);
  }

  /** The object as the repository's units leave it in the cluster. Only from `prepare`. */
  async declared(ref: ObjectRef): Promise<Declared | undefined> {
    const bootstrapped = this.scope.bootstrap.find((object) => objectKey(object) === refKey(ref));
    if (bootstrapped) return { variants: eachVariant(() => bootstrapped) };
    const object = this.rendered(ref);
    return object && this.settle(object);
  }

  /** The object as another unit renders it, whether or not that applies it. Only from `prepare`. */
  rendered(reference: Reference): KubeObject | undefined {
    const resolution = this.context.resolve(reference);
    if (resolution.object) for (const file of resolution.inputs) this.inputs.add(file);
    return resolution.object;
  }

  /** An edit that its owner will not apply has no effect: the base's version stays in force. Only from `prepare`. */
  async settle(object: KubeObject): Promise<Declared> {
    if (this.base && (await this.whySkipped(object, object))) {
      const before = this.base.rendered(refOf(object));
      if (before) return { variants: await this.variantsOf(before) };
      return { variants: await this.variantsOf(object), held: await this.whySkipped(object, undefined) };
    }
    return { variants: await this.variantsOf(object) };
  }

  /** Why the Flux unit that renders this object would not write it. A cluster that does not answer is reported elsewhere. */
  async whySkipped(object: KubeObject, live: KubeObject | undefined): Promise<string | undefined> {
    const applying = this.shared.provenance.get(object)?.deployer.apply(object, live);
    return (await applying?.catch(() => undefined))?.policy.skip;
  }

  /** For an object that the change takes out of the repository: whether it stays in the cluster. Only from `prepare`. */
  async removed(ref: ObjectRef): Promise<'pruned' | Declared | undefined> {
    const object = this.base?.rendered(ref);
    if (!object || !this.shared.provenance.has(object)) return undefined;
    return (await this.outlastsRemoval(object, [])) ? { variants: await this.variantsOf(object) } : 'pruned';
  }

  /** Its unit may keep it. So does a unit that leaves git and is itself kept. `below` are the objects asked about so far. */
  private async outlastsRemoval(object: KubeObject, below: readonly KubeObject[]): Promise<boolean> {
    const deployer = this.shared.provenance.get(object)?.deployer;
    if (!deployer || below.includes(object)) return false;
    const owner = ownerRefOf(object);
    const goes = owner !== undefined && !this.context.resolve(owner).object;
    const { action } = await deployer.remove({ reason: goes ? 'unit-deleted' : 'left-unit', object, live: undefined });
    if (action !== 'delete') return true;
    const declaration = goes ? this.base?.rendered(owner) : undefined;
    return declaration !== undefined && this.outlastsRemoval(declaration, [...below, object]);
  }

  /** From the cluster that the controller runs in. Without one, the object may or may not exist. */
  async live(ref: ObjectRef): Promise<LiveRead> {
    const cluster = this.context.controllerCluster;
    if (!cluster) return { state: 'forbidden', message: 'no cluster is consulted' };
    const read = await this.shared.read(cluster, ref).catch(async (error: unknown): Promise<LiveRead> => {
      // A cluster that is down fails the run by itself, and git can still be compared with git.
      if (await cluster.capabilities().catch(() => undefined)) throw error;
      return { state: 'forbidden', message: 'the cluster does not answer' };
    });
    if (read.state === 'failed')
      throw new KubeplanError(`could not read ${describeRef(ref)}: ${read.message}`, { code: 'reference-unread' });
    return read;
  }

  async liveObject(ref: ObjectRef): Promise<KubeObject | undefined> {
    return presentObject(await this.live(ref));
  }

  readonly learn = (secret: string): void => this.shared.learn(secret, this.context);

  nearest(matches: (object: KubeObject) => boolean): KubeObject | undefined {
    for (const objects of [...this.scope.ancestors, this.scope.bootstrap]) {
      const found = objects.find(matches);
      if (found) return found;
    }
    return undefined;
  }

  async variantsOf(object: KubeObject): Promise<Variants<KubeObject>> {
    const traced = this.shared.provenance.get(object)?.variants;
    // Whatever applies an encrypted object of a plain overlay has to decrypt it first.
    const opened = !traced && isEncrypted(object) ? await new Decryptor(this, new Trace()).object(object) : undefined;
    const variants = traced ?? opened ?? (await this.untracedVariants(object));
    // A name, URL or path that holds part of a secret is quoted by messages that are not compared with anything.
    for (const path of differingPaths(variants.actual, variants.secretsAltered)) {
      const value = getAt(variants.actual, path);
      if (typeof value === 'string') this.learn(value);
      if (typeof value !== 'string' || path.join('.') !== 'spec.url') continue;
      this.context.sources.withholdAddresses();
      for (const part of secretPartsOfUrl(value, String(getAt(variants.secretsAltered, path)))) this.learn(part);
    }
    return variants;
  }

  /** Of an object that no Flux unit rendered: it may come from the cluster, or from a render that took secrets or values there. */
  private async untracedVariants(object: KubeObject): Promise<Variants<KubeObject>> {
    const liveAltered = await publicDeclarationOf(object, this.context.secrets.cluster);
    return { ...eachVariant(() => object), liveAltered, secretsAltered: await withSecretDataAltered(object) };
  }
}
