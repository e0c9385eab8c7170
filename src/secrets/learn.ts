import { isMap, mapAt, stringAt, toJson, type Json } from '../manifest/json.ts';
import type { KubeObject } from '../manifest/object.ts';
import { containersOfWorkload } from '../manifest/workload.ts';
import { once } from '../runtime/memo.ts';
import { isLiteral } from './credential-names.ts';
import { credentialsIn } from './credentials.ts';
import { credentialsInValues, inlineSecretsOf } from './inline-secrets.ts';
import type { KnownSecrets } from './known-secrets.ts';
import { unprovenIdentities } from './made-identities.ts';
import { namesMadeOfSecrets } from './made-names.ts';
import { schemaRulesMadeOfSecrets } from './made-schemas.ts';
import { secretValuesOf } from './secret-values.ts';
import { objectsAndHooksOf, type Rendered } from './taint.ts';

/** One unit on one side, as far as it can hold secrets. */
interface SecretSource {
  unit: { declaration?: KubeObject };
  /** The file that declares it. */
  source: string | undefined;
  inputs: readonly string[];
  indirectInputs: readonly string[];
  render(): Promise<Rendered>;
}

export interface Files {
  files: ReadonlyMap<string, unknown>;
  text(path: string): Promise<string>;
}

/** The objects and files of a unit, whose names are public. */
interface UnitContents {
  objects: readonly KubeObject[];
  files: readonly string[];
}

const secretReference = /\.secretName$|secret(s|\w*Ref)?\.name$|secretKeyRef\.key$/i;
const valuesFile = /values[^/]{0,60}(\.ya?ml|(?<!schema)\.json)$|(^|\/)values\/[^/]+\.ya?ml$/i;

/**
 * Learns the secrets in a unit's objects, declaration and values files. It comes before any masking, since a parent
 * can hold a value that only its child turns into a Secret.
 */
export async function learnUnit(source: SecretSource, trees: readonly Files[], secrets: KnownSecrets): Promise<void> {
  const rendering = await source.render().catch(() => undefined);
  const { objects = [], publicObjects, perturbed } = rendering ?? {};
  const { declaration } = source.unit;
  const rendered = objectsAndHooksOf(rendering);
  // What a chart copies by `lookup` is in its render, and not public for that.
  if (!publicObjects) secrets.cluster.addPublic(perturbed ? await perturbed().catch(() => []) : rendered);
  const holders = declaration ? [...rendered, declaration] : rendered;
  const valuesFiles = [...source.inputs, ...source.indirectInputs].filter(isValuesFile);
  const texts = new Set(await textsOf(valuesFiles, trees));
  const values = [...secretsIn(holders), ...[...texts].flatMap(credentialsInValues)];
  // A unit that fails to render still has its name in the plan.
  const named = declaration ? [...objects, identityOf(declaration)] : objects;
  learnValues(values, { objects: named, files: source.inputs }, secrets);
  if (!perturbed) return;
  const twins = await perturbed().catch(() => []);
  // A reference does not make such a name public, as an object of that name does.
  const identities = objects.map(identityOf);
  learnValues(namesMadeOfSecrets(objects, twins), { objects: identities, files: source.inputs }, secrets);
  const publicTexts = once(() => publicTextsOf(source, rendering, trees));
  const { typeParts, names } = await unprovenIdentities(rendered, twins, publicTexts);
  const rules = await schemaRulesMadeOfSecrets(objects, twins, publicTexts);
  learnValues(rules, { objects: identities, files: source.inputs }, secrets);
  for (const part of typeParts) secrets.addTypePart(part);
  learnValues(names, { objects: [], files: source.inputs }, secrets);
}

/** What git, the unit's parents and its charts hold, and the names that a controller gives to what it renders. */
async function publicTextsOf(
  { unit, source, inputs, indirectInputs }: SecretSource,
  rendering: Rendered | undefined,
  trees: readonly Files[],
): Promise<string[]> {
  const chartFiles = (rendering?.charts ?? []).flatMap(({ files }) => [...files.values()]);
  const { name = '', namespace = '' } = unit.declaration?.metadata ?? {};
  return [
    `${name} ${namespace} default`,
    // A generator's objects are of its own group, and of a kind that is part of its own.
    `${unit.declaration?.apiVersion ?? ''} ${unit.declaration?.kind ?? ''}`,
    toJson(rendering?.perturbedDeclaration ?? null),
    ...(await textsOf([...(source ? [source] : []), ...inputs, ...indirectInputs], trees)),
    ...(await Promise.all(chartFiles.map(async (file) => String(await file.read())))),
  ];
}

function identityOf({ apiVersion, kind, metadata }: KubeObject): KubeObject {
  return { apiVersion, kind, metadata };
}

export function isValuesFile(path: string): boolean {
  return valuesFile.test(path);
}

/** Makes the secrets in these objects known, so that they are scrubbed wherever else they turn up. */
export function learnSecrets(holders: readonly KubeObject[], contents: UnitContents, secrets: KnownSecrets): void {
  learnValues(secretsIn(holders), contents, secrets);
}

/** A file that cannot be read gives no text: the unit that needs it says so. */
export function textsOf(files: readonly string[], trees: readonly Files[]): Promise<string[]> {
  const reads = trees.flatMap((tree) => files.filter((file) => tree.files.has(file)).map((file) => tree.text(file)));
  return Promise.all(reads.map((read) => read.catch(() => '')));
}

function secretsIn(holders: readonly KubeObject[]): string[] {
  return [
    ...holders.flatMap(secretValuesOf).filter(isLiteral).flatMap(credentialsIn),
    ...holders.flatMap(inlineSecretsOf).flatMap(({ texts }) => texts),
  ];
}

/** The name of an object, image or directory, such as the user `postgres`, is left out: masking it would give it away. */
export function learnValues(values: readonly string[], { objects, files }: UnitContents, secrets: KnownSecrets): void {
  if (values.length === 0) return;
  const names = new Set([...objects.flatMap(publicNamesIn), ...files.flatMap((file) => file.split('/'))]);
  for (const value of values) if (!names.has(value.trim())) secrets.add(value);
}

function publicNamesIn(object: KubeObject): unknown[] {
  const { name, namespace } = object.metadata;
  const images = containersOfWorkload(object).flatMap((container) => stringAt(container, 'image')?.split(/[/:]/) ?? []);
  return [
    name,
    namespace,
    ...name.split(/[-.]/),
    mapAt(object, 'metadata', 'labels')['app.kubernetes.io/name'],
    ...images,
    ...secretReferencesIn(object),
  ];
}

/** The names and keys by which an object refers to Secrets. */
function secretReferencesIn(value: Json | undefined, parent = ''): Json[] {
  if (Array.isArray(value)) return value.flatMap((item) => secretReferencesIn(item, parent));
  return Object.entries(isMap(value) ? value : {}).flatMap(([key, child]) => {
    if (typeof child !== 'string') return secretReferencesIn(child, key);
    return secretReference.test(`${parent}.${key}`) ? child : [];
  });
}
