import type { Files } from '../../support/repository.ts';
import { fluxIn } from '../fixtures.ts';

/** One change to a repository that Flux has synced. It keeps to its own namespace, and to names that start `<it>--`. */
export interface Scenario {
  name: string;
  base: Files;
  change: Files;
  /** In the cluster before Flux starts. */
  given?: object[];
  /** kubectl commands that somebody runs after the base is synced. */
  byHand?: string[][];
  /** The plan is made with the age key at hand. */
  hasKey?: boolean;
  /** Makes the tag `v1.0.0` of the base. */
  tagsBase?: boolean;
}

export const gitHost = 'http://git.example.test';

export type Stage = ReturnType<typeof fluxIn> & {
  ns: string;
  url: string;
  /** Where charts and OCI artifacts are served. */
  origin: string;
};

export type Script = (stage: Stage) => Omit<Scenario, 'name'>;

export function stageScenario(name: string, script: Script, origin: string): Scenario {
  const url = `${gitHost}/${name}.git`;
  const flux = fluxIn(name, url);
  const scenario = script({ ...flux, ns: name, url, origin });
  return { ...scenario, name, base: { ...flux.bootstrap(), ...scenario.base } };
}
