import type { FieldPath } from '../manifest/json.ts';
import type { KubeObject } from '../manifest/object.ts';

/** What a render took in that must not be shown. One that declares none of this is public, apart from its Secrets. */
export interface Taint {
  /** Renders with every secret input altered. Fields that then differ are sensitive. Present only if there is one. */
  perturbed?: () => Promise<KubeObject[]>;
  /** The unit's declaration in that render, with what its parents patch and substitute into it. */
  perturbedDeclaration?: KubeObject;
  /** Fields that were decrypted, by object key. They are sensitive. */
  sensitive?: ReadonlyMap<string, readonly FieldPath[]>;
  /**
   * Fields whose true value cannot be had, by object key. Each holds a placeholder that changes when the value may have.
   * The live value is sent in its place, and it is never compared with the cluster.
   */
  unknown?: ReadonlyMap<string, { paths: readonly FieldPath[]; reason: string; sensitive: boolean }>;
  /**
   * Renders with the values that came from the cluster left out or altered. Present only if it took any. Only what
   * these objects hold counts as public, so if it rejects, nothing does. Set it with `withClusterInputs`.
   */
  publicObjects?: () => Promise<KubeObject[]>;
}

/** The objects of one render, with its taint. */
export interface Rendered extends Taint {
  objects: KubeObject[];
  hooks?: { object: KubeObject }[];
  charts?: { files: ReadonlyMap<string, { read(): Promise<Buffer> }> }[];
}

export function objectsAndHooksOf(rendering: Rendered | undefined): KubeObject[] {
  const { objects = [], hooks = [] } = rendering ?? {};
  return [...objects, ...hooks.map(({ object }) => object)];
}
