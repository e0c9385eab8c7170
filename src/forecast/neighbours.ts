import { objectKey, type KubeObject } from '../manifest/object.ts';
import { digestOf } from '../runtime/hash.ts';
import { groupBy, remember } from '../runtime/memo.ts';
import { toJson } from '../manifest/json.ts';
import type { UnitPair, UnitState } from '../units/types.ts';
import type { Version } from './outcome.ts';
import type { Run } from './run.ts';
import type { RenderedSide } from './side.ts';
import type { Sites } from './sites.ts';

interface Holder extends Version {
  pair: UnitPair;
}

/** What the units with one target that the change reaches render, by object key. */
interface Holdings {
  heads: Map<string, Holder[]>;
  /** Objects that leave a unit. */
  departures: Map<string, Holder[]>;
}

// Any key that ends in `name`, `namespace` or the like, and its value.
const naming = /(?:name|namespace|serviceAccount)"?:[ \t]*["']?([\w.:-]+)/gi;
// A name that more units than this mention is a convention, such as `default`; rendering them all would tell little.
const mostMentioning = 50;

/**
 * Finds what other units do with an object, whether or not they are selected. It is asked only about objects that
 * arrive or leave, so an everyday change renders nothing more for it.
 */
export class Neighbours {
  private readonly holdings = new Map<string, Promise<Holdings>>();
  private readonly mentions = new Map<string, Promise<Map<string, Set<UnitPair>>>>();

  constructor(
    private readonly run: Run,
    private readonly sites: Sites,
  ) {}

  /** Equal for units that are known to share a cluster. Roots that are only compared in git may each have their own. */
  async placeOf(pair: UnitPair, state: UnitState): Promise<string> {
    const site = await this.sites.of(pair, state);
    const isKnown = site.cluster !== undefined || (state.target.certain && site.name !== null);
    return digestOf(isKnown ? site.name : [state.target.key, rootOf(pair).id]).slice(0, 12);
  }

  /** The unit that this object leaves for `pair`, if any. */
  async originOf(pair: UnitPair, state: UnitState, object: KubeObject): Promise<Holder | undefined> {
    const { departures } = await this.holdingsAt(state.target.key);
    const { cluster } = await this.sites.of(pair, state);
    for (const origin of departures.get(objectKey(object)) ?? []) {
      if (origin.pair === pair || !origin.pair.base) continue;
      if ((await this.sites.of(origin.pair, origin.pair.base)).cluster === cluster) return origin;
    }
    return undefined;
  }

  /** The other units in the same place that deploy this object after the merge. */
  async claimantsOf(pair: UnitPair, state: UnitState, object: KubeObject): Promise<Holder[]> {
    const key = objectKey(object);
    const { heads } = await this.holdingsAt(state.target.key);
    const unaffected = (await this.mentioning(pair, state, object)).flatMap(({ pair: other, side }) => {
      const same = side.objects.get(key);
      return same ? { pair: other, side, object: same } : [];
    });
    return this.inPlaceOf(pair, state, [...(heads.get(key) ?? []), ...unaffected]);
  }

  /** The heads of the other units in the same place that could refer to this object. */
  async sidesAround(pair: UnitPair, state: UnitState, object: KubeObject): Promise<RenderedSide[]> {
    const affected = await this.headsOf(this.affectedAt(state.target.key));
    const near = await this.inPlaceOf(pair, state, [...affected, ...(await this.mentioning(pair, state, object))]);
    return near.map(({ side }) => side);
  }

  /** Whether the change takes this object out of some unit. */
  async isLeaving(state: UnitState, object: KubeObject): Promise<boolean> {
    return (await this.holdingsAt(state.target.key)).departures.has(objectKey(object));
  }

  private async inPlaceOf<Item extends { pair: UnitPair }>(
    pair: UnitPair,
    state: UnitState,
    items: Item[],
  ): Promise<Item[]> {
    const { cluster } = await this.sites.of(pair, state);
    const root = rootOf(pair);
    const possible = items.filter(
      (item) => item.pair !== pair && (cluster || state.target.certain || rootOf(item.pair) === root),
    );
    const place = await this.placeOf(pair, state);
    const places = await Promise.all(possible.map(({ pair: other }) => other.head && this.placeOf(other, other.head)));
    return possible.filter((_item, index) => places[index] === place);
  }

  private affectedAt(targetKey: string): UnitPair[] {
    return this.run.input.pairs.filter(
      ({ affected, base, head }) => affected && (base?.target.key === targetKey || head?.target.key === targetKey),
    );
  }

  private holdingsAt(targetKey: string): Promise<Holdings> {
    return remember(this.holdings, targetKey, async () => {
      const rendered = await Promise.all(
        this.affectedAt(targetKey).map(async (pair) => {
          const here = (state: UnitState | undefined): UnitState | undefined =>
            state?.target.key === targetKey ? state : undefined;
          const [base, head] = await Promise.all([this.run.render(here(pair.base)), this.run.render(here(pair.head))]);
          const holders = (side: RenderedSide | undefined): Holder[] =>
            side ? [...side.objects.values()].map((object) => ({ pair, side, object })) : [];
          const gone = head.problem
            ? []
            : holders(base.side).filter(({ object }) => !head.side?.objects.has(objectKey(object)));
          return { heads: holders(head.side), departures: gone };
        }),
      );
      const index = (part: keyof Holdings): Map<string, Holder[]> =>
        groupBy(
          rendered.flatMap((unit) => unit[part]),
          ({ object }) => objectKey(object),
        );
      return { heads: index('heads'), departures: index('departures') };
    });
  }

  /** The units that the change does not reach, and whose files mention the object's name and namespace. */
  private async mentioning(
    pair: UnitPair,
    state: UnitState,
    object: KubeObject,
  ): Promise<{ pair: UnitPair; side: RenderedSide }[]> {
    const { name, namespace } = object.metadata;
    const { cluster } = await this.sites.of(pair, state);
    const root = cluster || state.target.certain ? undefined : rootOf(pair);
    const mentions = await this.mentionsAt(state.target.key, root);
    const named = [...(mentions.get(name) ?? [])];
    const placed = named.filter((other) => namespace !== undefined && mentions.get(namespace)?.has(other));
    const candidates =
      named.length <= mostMentioning && (placed.length > 0 || namespace === undefined || namespace === 'default')
        ? named
        : placed;
    return this.headsOf(candidates.slice(0, mostMentioning));
  }

  private async headsOf(pairs: readonly UnitPair[]): Promise<{ pair: UnitPair; side: RenderedSide }[]> {
    const results = await Promise.all(pairs.map((pair) => this.run.render(pair.head)));
    return results.flatMap(({ side }, index) => (side ? { pair: pairs[index] as UnitPair, side } : []));
  }

  private mentionsAt(targetKey: string, root: UnitPair | undefined): Promise<Map<string, Set<UnitPair>>> {
    return remember(this.mentions, `${targetKey}\0${root?.id}`, async () => {
      const { pairs, change } = this.run.input;
      const others = pairs.filter(
        (pair) => !pair.affected && pair.head?.target.key === targetKey && (!root || rootOf(pair) === root),
      );
      const namesByFile = new Map<string, Promise<string[]>>();
      const namesOf = (file: string): Promise<string[]> =>
        remember(namesByFile, file, () => change.merged.text(file).then(namesIn, () => []));
      const names = await Promise.all(
        others.map(async ({ head }) => [
          ...namesIn(toJson(head?.unit.declaration ?? null)),
          ...(await Promise.all((head?.inputs ?? []).map(namesOf))).flat(),
        ]),
      );
      const mentions = new Map<string, Set<UnitPair>>();
      for (const [index, pair] of others.entries()) {
        for (const name of names[index] ?? []) remember(mentions, name, () => new Set()).add(pair);
      }
      return mentions;
    });
  }
}

function namesIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(naming), ([, name]) => name ?? ''))];
}

function rootOf(pair: UnitPair): UnitPair {
  return pair.parent ? rootOf(pair.parent) : pair;
}
