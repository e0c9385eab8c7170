import { stringAt, toJson, type Json } from '../../manifest/json.ts';
import { withoutNameHash } from '../../manifest/name-hash.ts';
import { textsAt } from '../../render/kustomize/references.ts';
import { groupBy, remember, rememberPer } from '../../runtime/memo.ts';
import { hasVariable, mayBecome, TEMPLATE_ACTION, IndexedFile } from '../file-index.ts';
import type { SideName } from '../side.ts';
import type { Recipe, Reference, Side } from '../types.ts';
import { chartSettingsOf, scopeKey, type UnitNode } from './node.ts';

/** The ways in which kustomize, or a controller through it, changes a name. */
const renaming = /\bname(prefix|suffix)\b|replacements|transformers|allownamechange|\/metadata(\/name)?(?![\w/])/i;
/** A patch can give an object another kind. */
const retyping = /allowKindChange|path\W+\/kind\b/;
const anyName = '${any}';

/** One name that a unit's files give an object, perhaps with variables in it. */
interface Offer {
  node: UnitNode;
  name: string;
}

interface Offers {
  byName: Map<string, Offer[]>;
  patterns: Offer[];
}

/**
 * Which units may render an object, judged from their files, so that the others need not be built to resolve a
 * reference. Nothing rests on a miss here: a unit that the change reaches is built in any case, and what any other
 * renders is in the cluster already.
 */
export class PossibleProviders {
  private readonly written = new WeakMap<Recipe, Map<string, Promise<string[]>>>();
  private readonly found = new Map<string, UnitNode[]>();
  private offers = new Map<string, Promise<Offers>>();
  private candidates = new Map<string, UnitNode[]>();

  constructor(private readonly sides: Record<SideName, Side>) {}

  /** Sets the units that the next questions are about. */
  among(nodes: readonly UnitNode[]): void {
    this.candidates = groupBy(nodes, (node) => scopeKey(node.side, node, node.binding));
    this.offers = new Map();
  }

  /** Those that name it, or that hold its kind and may rename it. */
  async likely(consumer: UnitNode, reference: Reference): Promise<UnitNode[]> {
    const offers = await this.offersOf(consumer, reference);
    const nodes = offers.filter(({ name }) => !name.includes(TEMPLATE_ACTION)).map(({ node }) => node);
    const key = foundKey(consumer, reference);
    if (nodes.length > 0) this.found.set(key, [...new Set([...this.known(consumer, reference), ...nodes])]);
    return nodes;
  }

  /** Those of the consumer's root in which a template makes up the name, or whose remote bases may hold anything. */
  async unlikely(consumer: UnitNode, reference: Reference): Promise<UnitNode[]> {
    const templated = (await this.offersOf(consumer, reference)).map(({ node }) => node);
    const beside = this.candidates.get(scopeSeenBy(consumer)) ?? [];
    const remote = beside.filter((node) => node.recipe?.remoteBases?.length && node !== consumer);
    return [...templated, ...remote].filter(({ root }) => root === consumer.root);
  }

  /** The likely ones of all rounds so far. */
  known(consumer: UnitNode, reference: Reference): UnitNode[] {
    return this.found.get(foundKey(consumer, reference)) ?? [];
  }

  private async offersOf(consumer: UnitNode, reference: Reference): Promise<Offer[]> {
    const scope = scopeSeenBy(consumer);
    const { byName, patterns } = await remember(this.offers, `${scope}\0${kindKey(reference)}`, async () => {
      const ofNodes = (this.candidates.get(scope) ?? []).map(async (node) =>
        (await this.namesWrittenBy(node, reference)).map((name) => ({ node, name })),
      );
      const all = (await Promise.all(ofNodes)).flat();
      return { byName: groupBy(all, ({ name }) => name), patterns: all.filter(({ name }) => hasVariable(name)) };
    });
    return [reference.name, withoutNameHash(reference.name) ?? []]
      .flat()
      .flatMap((name) => [...(byName.get(name) ?? []), ...patterns.filter((offer) => mayBecome(offer.name, name))])
      .filter(({ node }) => node !== consumer);
  }

  private namesWrittenBy(node: UnitNode, reference: Reference): Promise<string[]> | string[] {
    const { recipe, side, unit } = node;
    if (!recipe) return [];
    return rememberPer(this.written, recipe, kindKey(reference), async () => {
      const inputs = recipe.inputs.filter((file) => !file.endsWith('.md'));
      const files = await Promise.all(inputs.map((file) => this.sides[side].indexed(file)));
      const names = [
        ...files.flatMap((file) => namesWrittenIn(file, reference)),
        ...namesWithin(chartSettingsOf(node), reference),
      ];
      if (names.length === 0) return names;
      const texts = [toJson(unit.declaration?.spec ?? null), ...files.map(({ text }) => text)];
      return texts.some((text) => renaming.test(text)) ? [anyName] : [...new Set(names)];
    });
  }
}

/** The names by which a reference may know an object. */
export function namesOf(object: Json, nameField: Reference['nameField']): string[] {
  const given = nameField ? textsAt(object, nameField) : [];
  return given.length > 0 ? given : [stringAt(object, 'metadata', 'name') ?? TEMPLATE_ACTION];
}

function namesWrittenIn(file: IndexedFile, reference: Reference): string[] {
  const { kind, nameField } = reference;
  const generator = `${kind.charAt(0).toLowerCase()}${kind.slice(1)}Generator`;
  const mayHold = (text: string): boolean => text.includes(kind) || text.includes(generator);
  if (!mayHold(file.text)) return [];
  const documents = file.documents().filter((document) => !document.isCrd && mayHold(document.text));
  if (documents.some(({ text }) => retyping.test(text))) return [anyName];
  return documents.flatMap(
    (document) =>
      document.values()?.flatMap((value) => {
        const isOfKind = [kind, `${kind}Generator`].includes(stringAt(value, 'kind') ?? '');
        if (typeof value !== 'object') return [];
        return isOfKind
          ? namesOf(value, nameField)
          : [...textsAt(value, `${generator}.*.name`), ...namesWithin(value, reference)];
      }) ?? [TEMPLATE_ACTION],
  );
}

/** Many charts render the manifests that their values hold, as objects or as text. A patch makes no object. */
function namesWithin(value: Json | undefined, reference: Reference): string[] {
  if (typeof value === 'string') {
    const isManifest = value.includes('apiVersion') && value.includes(reference.kind);
    return isManifest ? namesWrittenIn(new IndexedFile(value), reference) : [];
  }
  if (typeof value !== 'object' || value === null) return [];
  if (stringAt(value, 'kind') === reference.kind && stringAt(value, 'metadata', 'name'))
    return namesOf(value, reference.nameField);
  return Object.entries(value).flatMap(([key, child]) => (key === 'patch' ? [] : namesWithin(child, reference)));
}

/** Where a unit looks for what it refers to. */
function scopeSeenBy(consumer: UnitNode): string {
  return scopeKey(consumer.side, consumer, consumer.controllerBinding);
}

function kindKey({ kind, nameField }: Reference): string {
  return `${kind}\0${nameField}`;
}

function foundKey(consumer: UnitNode, reference: Reference): string {
  return `${scopeSeenBy(consumer)}\0${kindKey(reference)}\0${reference.name}`;
}
