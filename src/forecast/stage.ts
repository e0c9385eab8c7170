import type { Cluster } from '../cluster/types.ts';
import { refOf } from '../manifest/object.ts';
import { remember } from '../runtime/memo.ts';
import type { UnitPair, UnitState } from '../units/types.ts';
import type { Run } from './run.ts';
import type { RenderedSide, RenderResult } from './side.ts';
import type { Site, Sites } from './sites.ts';

/** One unit, rendered on both sides and placed: all that is needed to forecast its objects. */
export interface Stage {
  pair: UnitPair;
  base: RenderedSide | undefined;
  head: RenderedSide | undefined;
  /** Why nothing can be said of its objects. */
  problem: RenderResult['problem'];
  /** Why the base, which exists, gives nothing to compare with. */
  baseProblem: string | undefined;
  /** The change sends it to another cluster. */
  relocated: boolean;
  site: Site;
  baseSite: Site;
  /** What the objects of each side are compared with; undefined for git alone. */
  cluster: Cluster | undefined;
  baseCluster: Cluster | undefined;
  /** Why git is compared with git, for each object's message. */
  gitReason: string | undefined;
}

export class Stages {
  private readonly stages = new Map<UnitPair, Promise<Stage>>();

  constructor(
    private readonly run: Run,
    private readonly sites: Sites,
  ) {}

  of(pair: UnitPair): Promise<Stage> {
    return remember(this.stages, pair, async () => {
      const [base, head] = await Promise.all([this.renderAndRead(pair.base), this.renderAndRead(pair.head)]);
      const [earliest, latest] = [pair.base ?? pair.head, pair.head ?? pair.base] as [UnitState, UnitState];
      const [baseSite, site] = await Promise.all([this.sites.of(pair, earliest), this.sites.of(pair, latest)]);
      const isRemovedAndSkipped = !pair.head && base.problem?.status === 'skipped';
      const problem =
        head.problem ?? (await this.problemAbove(pair)) ?? (isRemovedAndSkipped ? base.problem : undefined);
      const gitOnly = head.side?.rendering.gitOnly ?? base.side?.rendering.gitOnly;
      return {
        pair,
        base: base.side,
        head: head.side,
        problem,
        baseProblem: problem ? undefined : base.problem?.message,
        relocated: earliest.target.key !== latest.target.key,
        site,
        baseSite,
        cluster: gitOnly ? undefined : site.cluster,
        baseCluster: gitOnly ? undefined : baseSite.cluster,
        gitReason: (site.cluster && gitOnly) ?? site.note?.message,
      };
    });
  }

  /** The read starts with whichever side is rendered first, and overlaps the other render. */
  private async renderAndRead(state: UnitState | undefined): Promise<RenderResult> {
    const cluster = state?.target.cluster;
    const [result, contact] = await Promise.all([this.run.render(state), cluster && this.run.contact(cluster)]);
    if (cluster && result.side && contact && 'version' in contact) {
      const { objects, prerequisites = [] } = result.side.rendering;
      this.run.prefetch(cluster, [...objects, ...prerequisites].map(refOf));
    }
    return result;
  }

  /** A unit is missing from the head if an ancestor does not render there. That is not its removal. */
  private async problemAbove({ head, parent }: UnitPair): Promise<RenderResult['problem']> {
    if (head || !parent) return undefined;
    if (!parent.head) return this.problemAbove(parent);
    const { problem } = await this.run.render(parent.head);
    return problem && { status: 'skipped', message: `${parent.name}, which declares it, could not be rendered.` };
  }
}
