import { forecast } from './forecast/forecast.ts';
import type { Options } from './options.ts';
import type { Forecast, Plan } from './plan/schema.ts';
import { review } from './review/review.ts';
import { withRun } from './run.ts';
import { KubeplanError } from './runtime/errors.ts';
import { surveyUnits } from './units/survey.ts';

/** What merging the change does. */
export function makePlan(options: Options): Promise<Plan> {
  return plan(options, 'change');
}

/** How every unit differs from the cluster. The change must hold one state on both sides. */
export function makeDriftPlan(options: Options): Promise<Plan> {
  return plan(options, 'drift');
}

function plan(options: Options, mode: 'change' | 'drift'): Promise<Plan> {
  const { change, paths, shard, accepted } = options;
  return withRun(options, async (run) => {
    const { services } = run;
    if (mode === 'drift' && run.targets.reachable().length === 0) {
      throw new KubeplanError('a drift check needs a cluster', { remedy: 'Give a kubeconfig with a current context.' });
    }
    const survey = await surveyUnits({ ...run, paths, shard, everything: mode === 'drift' });
    services.log.progress('Comparing');
    const { units, resources, clusters, errors = [] } = await forecast({ ...survey, mode, change, services });

    const scrub = (text: string): string => services.secrets.scrub(text);
    const unjudged: Forecast = {
      version: 1,
      base: change.base.revision,
      head: change.headCommit,
      mode,
      shard,
      policy: services.config.gate,
      clusters,
      tools: await services.renderer.versions(),
      errors: [...new Set([...survey.errors.map(scrub), ...errors])],
      notes: survey.notes.map((note) => ({ ...note, message: scrub(note.message) })),
      unreadFiles: survey.unreadFiles,
      units,
      resources,
    };
    return review(unjudged, { gate: services.config.gate, accepted });
  });
}
