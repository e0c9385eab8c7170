import { mapAt, stringAt } from '../../../manifest/json.ts';
import { describeRef, refOf, type KubeObject, type ObjectRef } from '../../../manifest/object.ts';
import type { ManifestParser } from '../../../manifest/parse.ts';
import { KubeplanError, messageOf } from '../../../runtime/errors.ts';
import { KUSTOMIZE } from '../api.ts';
import type { Installation } from '../installation.ts';
import type { DataReference } from '../referenced-data.ts';
import type { Trace } from '../tracing.ts';
import { alterText, eachVariant, type Variant, type Variants } from '../variants.ts';
import { envsubst } from './envsubst.ts';

export interface Variables {
  values: Variants<Map<string, string>>;
  /** Why some objects could not be read. Any other variable may be set there. */
  unread: string[];
  /** Whether substitution runs at all. */
  isActive: boolean;
}

/** `substituteFrom` in order, then `substitute` on top. `findOwn` looks among the Kustomization's own objects. */
export async function loadVariables(
  declaration: Variants<KubeObject>,
  references: readonly DataReference[],
  findOwn: (ref: ObjectRef) => Promise<Variants<KubeObject> | undefined>,
  trace: Trace,
): Promise<Variables> {
  const values = eachVariant(() => new Map<string, string>());
  const unread: string[] = [];
  const add = (entriesOf: (variant: Variant) => Iterable<[string, unknown]>): void => {
    eachVariant((variant) => {
      for (const [name, value] of entriesOf(variant)) values[variant].set(name, String(value).replaceAll('\n', ''));
    });
  };
  const ownNames = new Set<string>();
  const read = references.map(async (reference) => {
    const own = await findOwn(reference.ref);
    return { reference, own, result: await reference.read(trace, own) };
  });
  for (const { reference, own, result } of await Promise.all(read)) {
    if (result.state === 'unknown') unread.push(result.reason);
    if (result.state !== 'present') continue;
    if (result.mayGrow) unread.push(result.mayGrow);
    for (const name of result.data.actual.keys()) {
      if (own && !reference.isSecret && !optsOut(own.actual)) ownNames.add(name);
      else ownNames.delete(name);
    }
    add((variant) => {
      if (variant !== 'secretsAltered' || !reference.isSecret) return result.data[variant];
      return [...result.data.actual].map(([name, value]) => [name, alterText(value.replaceAll('\n', ''))]);
    });
  }
  const inlineIn = (variant: Variant): [string, unknown][] =>
    Object.entries(mapAt(declaration[variant], 'spec', 'postBuild', 'substitute'));
  add(inlineIn);
  // Its own ConfigMap reaches the cluster substituted, and is read from there the next time round.
  add((variant) =>
    [...ownNames].map((name) => [
      name,
      envsubst(values[variant].get(name) ?? '', (other) => values[variant].get(other)),
    ]),
  );
  add(inlineIn);
  trace.inherit(eachVariant((variant) => [...values[variant].values()]));

  const invalid = [...values.actual.keys()].find((name) => !/^[_A-Za-z]\w*$/.test(name));
  if (invalid !== undefined) {
    throw new KubeplanError(`"${invalid}" is not a valid variable name, and Flux fails on it even if it is unused`, {
      remedy: 'Use letters, digits and underscores.',
    });
  }
  const always = stringAt(declaration.actual, 'spec', 'postBuild', 'substituteStrategy') === 'Always';
  return { values, unread, isActive: always || values.actual.size > 0 || unread.length > 0 };
}

interface Substitution {
  variables: Variables;
  variant: Variant;
  trace: Trace;
  parser: ManifestParser;
  installation(): Promise<Installation>;
}

/** Substitutes in the text of each document, as Flux does, so that a value can change a field's type. */
export async function substitute(documents: readonly string[], substitution: Substitution): Promise<KubeObject[]> {
  const { variables, variant, trace, parser } = substitution;
  const missing = new Set<string>();
  const guessed = new Set<string>();

  function resolve(name: string, hasDefault: boolean): string | undefined {
    const value = variables.values[variant].get(name);
    if (value !== undefined) return value;
    if (variables.unread.length === 0) {
      if (!hasDefault) missing.add(name);
      return undefined;
    }
    guessed.add(name);
    // A stand-in that passes as a name, a host or a label. A default is a better one still.
    const standIn = `unknown-${name.toLowerCase().replace(/[^a-z\d]+/g, '-')}`.replace(/-$/, '');
    if (variant === 'standInsAltered' || (variant === 'secretsAltered' && trace.holdsSecrets))
      return alterText(standIn);
    return hasDefault ? undefined : standIn;
  }

  const objects = documents.flatMap((document) => {
    const parse = (text: string): KubeObject[] => parser.parse(text, 'the output of kustomize');
    if (!variables.isActive || !/\$[${]/.test(document)) return parse(document);
    if (document.includes(`${KUSTOMIZE}/substitute`) && parse(document).some(optsOut)) return parse(document);
    try {
      return parse(envsubst(document, resolve));
    } catch (error) {
      const [subject] = parse(document).map((object) => describeRef(refOf(object)));
      throw new KubeplanError(`variable substitution fails in ${subject}: ${messageOf(error)}`);
    }
  });
  if (variant !== 'actual') return objects;

  if (guessed.size > 0) {
    const reason = variables.unread.join('; ');
    trace.standIns.add(reason);
    trace.note('warn', `The value of ${listOf(guessed)} is not known: ${reason}.`);
  }
  if (missing.size > 0) {
    const installation = await substitution.installation();
    if (installation.gate('StrictPostBuildSubstitutions') ?? !installation.isBefore('1.9.0')) {
      throw new KubeplanError(`no value is set for ${listOf(missing)}, which fails the build in Flux's strict mode`, {
        remedy: 'Set it, give it a default, or write $${ to keep a literal ${.',
      });
    }
    trace.note(
      'info',
      `No value is set for ${listOf(missing)}, so Flux puts nothing there. From 2.9 it fails instead.`,
    );
  }
  return objects;
}

function optsOut({ metadata }: KubeObject): boolean {
  return [metadata.labels, metadata.annotations].some((marks) => marks?.[`${KUSTOMIZE}/substitute`] === 'disabled');
}

function listOf(names: ReadonlySet<string>): string {
  return [...names].map((name) => `\${${name}}`).join(', ');
}
