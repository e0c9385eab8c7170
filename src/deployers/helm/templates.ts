import type { Cluster } from '../../cluster/types.ts';
import { withNamespace, type KubeObject } from '../../manifest/object.ts';
import type { HelmOutput, HelmRequest } from '../../render/types.ts';
import { info, type Diagnostic } from '../../runtime/diagnostic.ts';
import { once, remember } from '../../runtime/memo.ts';
import type { Variant } from '../../secrets/variants.ts';
import type { UnitContext } from '../../units/types.ts';
import { Lookups } from './lookups.ts';
import type { StoredRelease } from './stored-release.ts';

/** Which run of Helm one side of a change stands for. */
export interface ReleaseRun {
  isInstalled: boolean;
  /** The merge makes a new revision. Otherwise this side stands for the current one. */
  makesRevision: boolean;
  stored: StoredRelease | undefined;
  /** Undefined if the release is not known to be in the cluster that was given. */
  cluster: Cluster | undefined;
}

/** A release's chart, rendered as Helm would with the cluster at hand. */
export interface ReleaseTemplates {
  of(variant: Variant): Promise<HelmOutput>;
  /** `lookup` brought values in, which the variant `secretsAltered` locates. */
  holdsClusterValues: boolean;
  /** Why `lookup` got placeholders, which the variant `placeholdersAltered` locates. */
  placeholderReason: string | undefined;
  /** Values that look generated here may be kept by a `lookup` that could not be answered. */
  mayKeepGenerated: boolean;
  notes: Diagnostic[];
}

export async function releaseTemplates(
  context: UnitContext,
  { isInstalled, makesRevision, stored, cluster }: ReleaseRun,
  requestFor: (variant: Variant) => HelmRequest | Promise<HelmRequest>,
): Promise<ReleaseTemplates> {
  const { renderer } = context;
  const revision = isInstalled ? (stored?.latest.number ?? 1) + Number(makesRevision) : 1;
  // With no record to tell, both sides are upgrades, so that they differ only in what the change edits.
  const isUpgrade = isInstalled && (!stored || revision > 1);
  const asInstalled = async (variant: Variant): Promise<HelmOutput> =>
    renderer.helm({ ...(await requestFor(variant)), revision });

  // A template can print what it looks up, so that of a fork reads nothing.
  const readable = !context.untrusted && (await cluster?.capabilities().catch(() => undefined));
  const installed = async (): Promise<KubeObject[]> => {
    if (!isInstalled) return [];
    const [{ objects }, { namespace }] = await Promise.all([asInstalled('actual'), requestFor('actual')]);
    return objects.map((object) => withNamespace(object, object.metadata.namespace ?? namespace));
  };
  const templateText = once(async () => textOf(await first, await requestFor('secretsAltered')));
  const lookups: Lookups = new Lookups(readable ? cluster : undefined, installed, templateText);
  const withLookups = async (variant: Variant, expected: HelmOutput['lookups'] = []): Promise<HelmOutput> => {
    const lookup = { expected, answer: (query: (typeof expected)[number]) => lookups.answer(query, variant) };
    return renderer.helm({ ...(await requestFor(variant)), revision, isUpgrade, lookup });
  };

  // A failure is left for `of` to report. A chart that refuses a placeholder, as one does that parses its certificate,
  // or that insists on what it cannot find here, is rendered as for an install.
  const first = withLookups('actual');
  const actual = await first.catch(() => undefined);
  const fallsBack = !actual && (lookups.tookPlaceholders || (isUpgrade && lookups.unanswered.size > 0));
  const outputs = new Map<Variant, Promise<HelmOutput>>(fallsBack ? [] : [['actual', first]]);
  const render = (variant: Variant): Promise<HelmOutput> =>
    fallsBack
      ? asInstalled(variant)
      : withLookups(variant, actual?.lookups).catch((error: unknown) => {
          // What a render without the cluster has in common with the true one is public too.
          if (actual && variant === 'secretsAltered' && lookups.tookClusterValues) return asInstalled(variant);
          throw error;
        });

  const kinds = [...lookups.unanswered].sort();
  const unanswered = `The chart's lookup finds nothing here, but Helm sees the cluster${kinds.length > 0 ? `: ${kinds.join(', ')}` : ''}.`;
  return {
    of: (variant) => remember(outputs, variant, () => render(variant)),
    holdsClusterValues: !fallsBack && lookups.tookClusterValues,
    placeholderReason:
      !fallsBack && lookups.tookPlaceholders ? 'the chart keeps the value that the cluster holds' : undefined,
    mayKeepGenerated: fallsBack || kinds.length > 0,
    notes: fallsBack || kinds.length > 0 ? [info('chart-uses-lookup', unanswered, { kinds })] : [],
  };
}

async function textOf(
  { charts: [chart] }: HelmOutput,
  { values = [], set = [], setString = [] }: HelmRequest,
): Promise<string> {
  const files = await Promise.all([...chart.files.values()].map((file) => file.read()));
  return [...files, ...values, ...set, ...setString].join('\n');
}
