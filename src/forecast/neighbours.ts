import { objectKey, type KubeObject } from '../manifest/object.ts';
import { digestOf } from '../runtime/hash.ts';
import { groupBy, remember } from '../runtime/memo.ts';
import type { UnitPair, UnitState } from '../units/types.ts';
import { unitsByMention } from './mentions.ts';
import type { Version } from './outcome.ts';
import type { Run } from './run.ts';
import type { RenderedSide } from './side.ts';
import type { Sites } from './sites.ts';

interface Holder extends Version {
  pair: UnitPair;
}

/** What the units of one zone that the change reaches render, by object key. */
interface Holdings {
  heads: Map<string, Holder[]>;
  /** Objects that leave a unit. */
  departures: Map<string, Holder[]>;
  /** One object of each head that has any in a namespace. */
  namespaces: Map<string | undefined, Holder[]>;
}

// A name that more units than this mention is a convention, such as `default`; rendering them all would tell little.
const mostMentioning = 50;
const unnamedZone = '';

/**
 * Finds what other units do with an object, whether or not they are selected. It is asked only about objects that
 * arrive or leave, so an everyday change renders nothing more for it.
 */
export class Neighbours {
  private readonly places = new Map<UnitState, Promise<string>>();
  private readonly roots = new Map<UnitState, Promise<{ pair: UnitPair; side: RenderedSide }[]>>();
  private readonly holdings = new Map<string, Promise<Holdings>>();
  private readonly mentions = new Map<string, Promise<Map<string, Set<UnitPair>>>>();

  constructor(
    private readonly run: Run,
    private readonly sites: Sites,
  ) {}

  /** Equal for units that are known to share a cluster. Roots that are only compared in git may each have their own. */
  placeOf(pair: UnitPair, state: UnitState): Promise<string> {
    return remember(this.places, state, async () => {
      const site = await this.sites.of(pair, state);
      const isKnown = site.cluster !== undefined || (state.target.certain && site.name !== null);
      return digestOf(isKnown ? site.name : [state.target.key, rootOf(pair).id]).slice(0, 12);
    });
  }

  /** The unit that this object leaves for `pair`, if any. */
  async originOf(pair: UnitPair, state: UnitState, object: KubeObject): Promise<Holder | undefined> {
    const zones = await Promise.all([...new Set([zoneOf(state), unnamedZone])].map((zone) => this.holdingsAt(zone)));
    const { cluster } = await this.sites.of(pair, state);
    for (const origin of zones.flatMap(({ departures }) => departures.get(objectKey(object)) ?? [])) {
      const from = origin.pair.base;
      if (origin.pair === pair || !from) continue;
      // A directory that a controller stops deploying is still in git, but nothing takes its objects over.
      if (from.unit.declaration && !state.unit.declaration) continue;
      const mayShareCluster = cluster || from.target.key === state.target.key || !from.unit.declaration;
      if (mayShareCluster && (await this.sites.of(origin.pair, from)).cluster === cluster) return origin;
    }
    return undefined;
  }

  /** The other units in the same place that deploy this object after the merge. */
  async claimantsOf(pair: UnitPair, state: UnitState, object: KubeObject): Promise<Holder[]> {
    const key = objectKey(object);
    const { heads } = await this.holdingsAt(zoneOf(state));
    const others = await Promise.all([this.mentioning(pair, state, object), this.untouchedRoots(pair, state)]);
    const unaffected = [...new Map(others.flat().map((other) => [other.pair.id, other])).values()].flatMap(
      ({ pair: other, side }) => {
        const same = side.objects.get(key);
        return same ? { pair: other, side, object: same } : [];
      },
    );
    return this.inPlaceOf(pair, state, [...(heads.get(key) ?? []), ...unaffected]);
  }

  /** The heads of the other units in the same place that could refer to this object. */
  async sidesAround(pair: UnitPair, state: UnitState, object: KubeObject): Promise<RenderedSide[]> {
    const affected = (await this.holdingsAt(zoneOf(state))).namespaces.get(object.metadata.namespace) ?? [];
    const near = await this.inPlaceOf(pair, state, [...affected, ...(await this.mentioning(pair, state, object))]);
    return near.map(({ side }) => side);
  }

  /** Whether the change takes this object out of some unit. */
  async isLeaving(state: UnitState, object: KubeObject): Promise<boolean> {
    return (await this.holdingsAt(zoneOf(state))).departures.has(objectKey(object));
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

  private affectedAt(zone: string): UnitPair[] {
    return this.run.input.pairs.filter(
      ({ affected, base, head }) => affected && (isIn(base, zone) || isIn(head, zone)),
    );
  }

  private holdingsAt(zone: string): Promise<Holdings> {
    return remember(this.holdings, zone, async () => {
      const rendered = await Promise.all(
        this.affectedAt(zone).map(async (pair) => {
          const here = (state: UnitState | undefined): UnitState | undefined => (isIn(state, zone) ? state : undefined);
          const [base, head] = await Promise.all([this.run.render(here(pair.base)), this.run.render(here(pair.head))]);
          const holders = (side: RenderedSide | undefined): Holder[] =>
            side ? [...side.objects.values()].map((object) => ({ pair, side, object })) : [];
          const gone = head.problem
            ? []
            : holders(base.side).filter(({ object }) => !head.side?.objects.has(objectKey(object)));
          return { heads: holders(head.side), departures: gone };
        }),
      );
      const index = (part: 'heads' | 'departures'): Map<string, Holder[]> =>
        groupBy(
          rendered.flatMap((unit) => unit[part]),
          ({ object }) => objectKey(object),
        );
      const namespaceOf = ({ object }: Holder): string | undefined => object.metadata.namespace;
      const samples = rendered.flatMap(({ heads }) => [
        ...new Map(heads.map((holder) => [namespaceOf(holder), holder])).values(),
      ]);
      return { heads: index('heads'), departures: index('departures'), namespaces: groupBy(samples, namespaceOf) };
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
    const mentions = await this.mentionsAt(zoneOf(state), root);
    const named = [...(mentions.get(name) ?? [])];
    const placed = named.filter((other) => namespace !== undefined && mentions.get(namespace)?.has(other));
    const candidates =
      named.length <= mostMentioning && (placed.length > 0 || namespace === undefined || namespace === 'default')
        ? named
        : placed;
    return this.headsOf(candidates.slice(0, mostMentioning));
  }

  /** Overlays and directories that the change does not reach are not among the pairs. Only a cluster ties them to this one. */
  private untouchedRoots(pair: UnitPair, state: UnitState): Promise<{ pair: UnitPair; side: RenderedSide }[]> {
    return remember(this.roots, state, async () => {
      if (state.unit.declaration || this.sites.isSweeping() || !(await this.sites.of(pair, state)).cluster) return [];
      const rivals = (await this.run.input.rivalsOf(pair)).filter(({ affected }) => !affected).slice(0, mostMentioning);
      // Their head is their base.
      return this.headsOf(rivals.map((rival) => ({ ...rival, head: rival.base })));
    });
  }

  private async headsOf(pairs: readonly UnitPair[]): Promise<{ pair: UnitPair; side: RenderedSide }[]> {
    const results = await Promise.all(pairs.map((pair) => this.run.render(pair.head)));
    return results.flatMap(({ side }, index) => (side ? { pair: pairs[index] as UnitPair, side } : []));
  }

  private mentionsAt(zone: string, root: UnitPair | undefined): Promise<Map<string, Set<UnitPair>>> {
    return remember(this.mentions, `${zone}\0${root?.id}`, async () => {
      const { pairs, change } = this.run.input;
      const others = pairs.filter(
        (pair) => !pair.affected && isIn(pair.head, zone) && (!root || rootOf(pair) === root),
      );
      return unitsByMention(others, change.merged);
    });
  }
}

/** Units that may share a cluster: those of one name, whether that is certain or only the current context. */
function zoneOf({ target }: UnitState): string {
  return target.name ?? unnamedZone;
}

function isIn(state: UnitState | undefined, zone: string): boolean {
  return state !== undefined && zoneOf(state) === zone;
}

function rootOf(pair: UnitPair): UnitPair {
  return pair.parent ? rootOf(pair.parent) : pair;
}
