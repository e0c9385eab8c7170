import type { Note } from '../plan/schema.ts';
import { messageOf } from '../runtime/errors.ts';
import { once, remember } from '../runtime/memo.ts';
import { Expansion, type ExpansionSetting } from './expansion.ts';
import { unitKey, withDescendants, type Family, type UnitNode } from './node.ts';
import { filesReadByControllers, keepOutermost, nodesOf, placedKey, type Growth } from './ownership.ts';
import { plainDeployer } from './plain/deployer.ts';
import { findCandidates, type Candidate } from './plain/discovery.ts';
import { sideNames, type SideName } from './side.ts';
import { withoutStrays } from './strays.ts';
import type { Side, Target, Unit } from './types.ts';

export interface ForestRequest {
  changed: ReadonlySet<string>;
  /** Find the overlays and directories that the change does not touch as well. */
  everything: boolean;
  /** Directories that the user named. A base or chart among them is a unit. */
  named: readonly string[];
}

/** Finds the roots of both sides and grows their trees, keeping each directory in one tree only. */
export class Forest {
  readonly expansions: Record<SideName, Expansion>;
  readonly errors: string[] = [];
  readonly notes: Note[] = [];
  /** At least those that the request concerns. */
  candidates: readonly Candidate[] = [];
  allCandidates = (): Promise<readonly Candidate[]> => Promise.resolve([]);
  private kept: Growth[] = [];
  private readonly growths = new Map<string, Promise<Growth>>();

  constructor(
    readonly sides: Record<SideName, Side>,
    private readonly setting: ExpansionSetting,
  ) {
    const base = new Expansion(sides.base, setting);
    this.expansions = { base, head: new Expansion(sides.head, setting, base) };
  }

  /** Parents before children. */
  nodes(side: SideName): UnitNode[] {
    return this.kept.flatMap(({ roots }) => (roots[side] ? withDescendants(roots[side]) : []));
  }

  async grow({ changed, everything, named }: ForestRequest): Promise<void> {
    const liveRoots = this.findLiveRoots();
    const declaringFiles = await Promise.all(sideNames.map((side) => this.expansions[side].declaringFiles()));
    const declaring = new Set(declaringFiles.flatMap((files) => [...files]));
    const ofInterest = everything || named.length > 0 ? undefined : [...changed, ...declaring];
    const deployer = plainDeployer(this.setting.controllers);
    const files = { changed, declaring };
    this.allCandidates = once(() => findCandidates(this.sides, files, deployer));
    const finding = ofInterest ? findCandidates(this.sides, files, deployer, ofInterest) : this.allCandidates();
    const [candidates, rooted] = await Promise.all([finding, declaring.size > 0 ? this.growControllerRoots() : []]);
    this.candidates = candidates;
    this.kept = rooted;

    const read = filesReadByControllers(this.kept);
    const isNamed = ({ directory }: Candidate): boolean => named.includes(directory);
    const isRelevant = (candidate: Candidate): boolean => {
      if (candidate.anchors.some((file) => read.has(file))) return false;
      if (candidate.isBase) return isNamed(candidate) && everything;
      if (candidate.files.some((file) => declaring.has(file))) return true;
      if (candidate.type === 'helm-chart') return isNamed(candidate);
      return everything || candidate.files.some((file) => changed.has(file));
    };
    const plain = await Promise.all(candidates.filter(isRelevant).map((candidate) => this.growCandidate(candidate)));
    await this.settled();
    const live = this.growUndeclared(await liveRoots, [...this.kept, ...plain]);
    await this.settled();

    const isDeployable = (growth: Growth): boolean =>
      growth.candidate?.type !== 'helm-chart' ||
      isNamed(growth.candidate) ||
      nodesOf(growth).some((node) => node.parent);
    for (const growth of plain.filter((chart) => !isDeployable(chart))) this.noteBrokenChart(growth, changed);
    const outermost = keepOutermost([...plain.filter(isDeployable), ...live]);
    this.kept = await withoutStrays([...this.kept, ...outermost], this.expansions, named);
  }

  /** The roots of a candidate, whether or not it is part of the forest. */
  growCandidate(candidate: Candidate): Promise<Growth> {
    return remember(this.growths, `${candidate.type}:${candidate.directory}`, async () => {
      const [base, head] = await Promise.all(sideNames.map((side) => candidate.unit(side)));
      const target = this.setting.targets.ofPlainRoot(candidate.directory);
      return { ...this.plant({ name: candidate.directory, origin: 'plain' }, { base, head }, target), candidate };
    });
  }

  async settled(): Promise<void> {
    // The head may ask the base for objects, and so set it to work again.
    await Promise.all(sideNames.map((side) => this.expansions[side].settled()));
    await this.expansions.base.settled();
  }

  private plant(family: Family, units: Partial<Record<SideName, Unit>>, home: Target): Growth {
    const roots: Growth['roots'] = {};
    for (const side of sideNames) if (units[side]) roots[side] = this.expansions[side].add(units[side], family, home);
    return { family, roots };
  }

  private async growControllerRoots(): Promise<Growth[]> {
    const roots = new Map<string, Partial<Record<SideName, Unit>>>();
    const found = await Promise.all(
      sideNames.flatMap((side) =>
        this.setting.controllers.map(async (controller) => ({
          side,
          units: (await controller.roots?.(this.sides[side])) ?? [],
        })),
      ),
    );
    for (const { side, units } of found) {
      for (const unit of units)
        remember(roots, `${unit.clusterRoot}\0${unitKey(unit)}`, (): Partial<Record<SideName, Unit>> => ({}))[side] =
          unit;
    }
    const families = new Map<string, Family>();
    const clusterRoots = new Set(found.flatMap(({ units }) => units.map((unit) => unit.clusterRoot)));
    const growths = await Promise.all(
      [...roots.values()].map(async (units) => {
        const unit = (units.base ?? units.head) as Unit;
        const name = unit.clusterRoot ?? '';
        const family = remember(families, name, (): Family => ({ name, origin: 'controller' }));
        return this.plant(family, units, await this.setting.targets.ofClusterRoot(unit, clusterRoots.size === 1));
      }),
    );
    await this.settled();
    return growths;
  }

  private async findLiveRoots(): Promise<{ unit: Unit; home: Target }[]> {
    const found = await Promise.all(
      this.setting.targets.reachable().flatMap((home) =>
        this.setting.controllers.map(async (controller) => {
          try {
            return (await controller.liveRoots(this.sides.base, home.cluster)).map((unit) => ({ unit, home }));
          } catch (error) {
            await this.reportUnlisted(home, error);
            return [];
          }
        }),
      ),
    );
    return found.flat();
  }

  /** A narrow credential may not list a controller's objects, and that is no failure. A cluster that is down is one. */
  private async reportUnlisted({ cluster }: Target, error: unknown): Promise<void> {
    try {
      await cluster?.capabilities();
      const message = `Units that exist only in ${cluster?.name} were not looked for: ${messageOf(error)}`;
      if (/forbidden/i.test(message)) this.notes.push({ level: 'info', message });
      else this.errors.push(message);
    } catch (cause) {
      this.errors.push(messageOf(cause));
    }
  }

  private growUndeclared(live: readonly { unit: Unit; home: Target }[], declared: readonly Growth[]): Growth[] {
    const known = new Set(declared.flatMap(nodesOf).map(({ unit, home }) => placedKey(unit, home)));
    return live
      .filter(({ unit, home }) => !known.has(placedKey(unit, home)))
      .map(({ unit, home }) =>
        this.plant({ name: `${home.name}/${unit.key}`, origin: 'live' }, { base: unit, head: unit }, home),
      );
  }

  /** A chart that mentions a controller and no longer renders may be a root chart that the change broke. */
  private noteBrokenChart({ roots: { base, head }, candidate }: Growth, changed: ReadonlySet<string>): void {
    if (!head?.failure || base?.failure || !candidate?.files.some((file) => changed.has(file))) return;
    this.notes.push({
      level: 'warn',
      message: `The chart ${head.unit.name} does not render with its own values: ${messageOf(head.failure)}`,
    });
  }
}
