import { deepEqual, getAt, type FieldPath } from '../manifest/json.ts';
import { objectKey, type KubeObject } from '../manifest/object.ts';
import { info } from '../runtime/diagnostic.ts';
import { KubeplanError, reasonOf, Unsupported } from '../runtime/errors.ts';
import { MissingProgram } from '../runtime/workspace.ts';
import type { Taint } from './taint.ts';

// A controller traces secrets through its own units. Where one flows into another controller's declaration, nothing
// knows what that unit makes of it, so all that it renders counts as secret.

/** Whether a secret had a part in the declaration of this unit, which the rendering holds. */
export async function isMadeFromSecrets(
  { declaration }: { declaration?: KubeObject },
  rendering: Taint,
): Promise<boolean> {
  return declaration !== undefined && hasFieldsFromSecrets(declaration, [['spec']], rendering);
}

export async function hasFieldsFromSecrets(
  object: KubeObject,
  fields: readonly FieldPath[],
  { perturbed }: Taint,
): Promise<boolean> {
  if (!perturbed) return false;
  const twins = await perturbed().catch(() => []);
  const twin = twins.find((other) => objectKey(other) === objectKey(object));
  return fields.some((field) => !deepEqual(twin && getAt(twin, field), getAt(object, field)));
}

interface Renders {
  helm(request: object): unknown;
  kustomize(request: object): unknown;
  jsonnet(request: object): Promise<unknown>;
  command(request: object): Promise<unknown>;
}

/** A renderer that keeps nothing in the cache, and whose errors quote no input. */
export function discreetRenderer<Renderer extends Renders>(renderer: Renderer, quotesPrograms = false): Renderer {
  const explain = (error: unknown): Promise<never> => Promise.reject(quotesPrograms ? error : withoutOutput(error));
  return {
    ...renderer,
    helm: (request) => renderer.helm({ ...request, holdsSecrets: true }),
    kustomize: (request) => renderer.kustomize({ ...request, holdsSecrets: true }),
    jsonnet: (request) => renderer.jsonnet({ ...request, holdsSecrets: true }).catch(explain),
    command: (request) => renderer.command(request).catch(explain),
  };
}

/** A program of the repository's own can print any part of its variables. */
function withoutOutput(error: unknown): unknown {
  const { code, facts } = reasonOf(error);
  if (code !== 'jsonnet-failed' && code !== 'plugin-failed') return error;
  return new KubeplanError('it fails, and the message is withheld because it may quote a value from the cluster', {
    code,
    file: facts.file?.toString(),
    remedy: 'Check the variables that the Application gives it.',
  });
}

export function whollySecret<Rendering extends Taint & { notes?: unknown[] }>(
  rendering: Promise<Rendering>,
): Promise<Rendering> {
  const message = 'Its declaration holds a value from a Secret, so the values of its objects are masked.';
  return rendering.then(
    (made) => ({
      ...made,
      notes: [...(made.notes ?? []), info('declaration-holds-secret', message)],
      perturbed: () => Promise.reject(new Error(message)),
      perturbedDeclaration: undefined,
    }),
    (error: unknown) => {
      if (error instanceof Unsupported || error instanceof MissingProgram) throw error;
      throw new KubeplanError('it fails, and the message is withheld because its declaration holds a secret value', {
        code: 'message-withheld',
        remedy: 'Check the values that are substituted into it.',
      });
    },
  );
}
