import type { TestChart } from '../../support/chart-server.ts';
import type { Files } from '../../support/repository.ts';
import type { declarations } from '../applications.ts';

/** What a scenario is given. Its namespace is its `id`, and all else that it names starts with `<id>-`. */
export type World = ReturnType<typeof declarations> & {
  id: string;
  /** The namespace that Argo CD runs in. */
  argo: string;
  repoURL: string;
  otherRepoURL: string;
  chartsURL: string;
  /** `host/path` of an OCI registry. */
  registry: string;
};

export interface Scenario {
  /** The repository at first. An Application that only the cluster holds syncs its `apps` directory. */
  base: Files;
  /** The pull request. */
  change: Files;
  /** A commit before `base`, tagged `v1.0.0`. */
  tagged?: Files;
  otherRepository?: Files;
  charts?: TestChart[];
  ociCharts?: TestChart[];
  /** Applied with kubectl before Argo CD sees the repository. */
  existing?: object[];
  /** kubectl commands, run in the scenario's namespace once the base is synced. */
  drift?: string[][];
  /** Applications that somebody syncs by hand, without pruning, before and after the merge. */
  syncedByHand?: string[];
  /** Lines of the plan that the cluster cannot vouch for, since nothing happens there. */
  alsoPlans?: string[];
  /** Dotted paths whose new value nobody can know beforehand. */
  unknowable?: RegExp;
}

export type Scenarios = Record<string, (world: World) => Scenario>;
