import { silentWebhookIn } from '../cluster/apply/refusal.ts';
import { ignoreMatcher, type IgnoreMatcher } from '../diff/ignore.ts';
import type { SensitiveField } from '../diff/redact.ts';
import { refOf, type ObjectRef } from '../manifest/object.ts';
import { messageOf } from '../runtime/errors.ts';
import type { UnitState } from '../units/types.ts';
import { Applications } from './application.ts';
import { Cascade } from './cascade.ts';
import { Autoscalers } from './facts/autoscalers.ts';
import { withLosses } from './facts/losses.ts';
import { Users } from './facts/users.ts';
import { GENERATED, withoutIgnored } from './hiding.ts';
import { hooksOf } from './hooks.ts';
import { SourceLines } from './lines/source-lines.ts';
import { Neighbours } from './neighbours.ts';
import { hasEffect, type Outcome } from './outcome.ts';
import type { UnitSummary } from './planned-unit.ts';
import { sensitivityOf } from './present.ts';
import type { Run } from './run.ts';
import type { Sites } from './sites.ts';
import type { Stage, Stages } from './stage.ts';
import { unitOutcomes, type Surroundings } from './unit-outcomes.ts';

/** A unit whose objects are worked out, but not yet redacted. */
export interface Draft extends UnitSummary {
  listed: { outcome: Outcome; sensitive: SensitiveField[] }[];
  error?: string;
}

/** Takes one unit from its renders to all that the plan says of it. */
export class Drafts {
  private readonly around: Surroundings;
  private readonly ignored: IgnoreMatcher;
  private readonly users: Users;
  private readonly autoscalers: Autoscalers;
  private readonly lines: SourceLines;

  constructor(run: Run, sites: Sites, stages: Stages) {
    const applications = new Applications(run);
    const neighbours = new Neighbours(run, sites);
    this.around = { run, applications, neighbours, cascade: new Cascade(run, stages, applications) };
    this.ignored = ignoreMatcher(run.input.services.config.ignore ?? []);
    this.users = new Users(run, neighbours);
    this.autoscalers = new Autoscalers(run);
    this.lines = new SourceLines(run.input.change);
  }

  /** Whatever goes wrong fails this unit alone. */
  async of(stage: Stage): Promise<Draft> {
    const { pair } = stage;
    const place = await this.around.neighbours.placeOf(pair, (pair.head ?? pair.base) as UnitState);
    try {
      return { ...(await this.workOut(stage)), stage, place };
    } catch (error) {
      const problem = { status: 'failed', message: messageOf(error) } as const;
      return {
        stage: { ...stage, problem },
        place,
        waiting: undefined,
        hidden: new Map(),
        hooks: [],
        unread: [],
        listed: [],
      };
    }
  }

  private async workOut(stage: Stage): Promise<Omit<Draft, 'stage' | 'place'>> {
    const { run, cascade } = this.around;
    const { outcomes, generatedObjects, error } = await unitOutcomes(stage, this.around);
    const live = outcomes.flatMap((outcome) => outcome.live ?? []);
    run.learnSecrets(live, stage.pair.head ?? stage.pair.base, stage.head ?? stage.base);

    const hidden = new Map<string, number>();
    const tally = (rule: string, fields: number): void => {
      if (fields > 0) hidden.set(rule, (hidden.get(rule) ?? 0) + fields);
    };
    tally(GENERATED, generatedObjects);
    const shown = await this.lines.add(
      withoutIgnored(outcomes, this.ignored, tally, stage.head?.rendering.reinstall),
      stage.pair,
    );
    const listed = await Promise.all(
      shown.map(async (outcome) => ({
        outcome: await this.addFacts(outcome, stage),
        sensitive: await sensitivityOf(outcome, stage),
      })),
    );
    const syncs = shown.some((outcome) => outcome.cause === 'pr' && hasEffect(outcome));
    const hooks = await hooksOf(stage, syncs);
    const unread = run.input.mode === 'drift' ? await unreadObjects(stage, run) : [];
    const silentWebhooks = [...new Set(outcomes.flatMap(({ message }) => silentWebhookIn(message) ?? []))];
    return { waiting: await cascade.whyWaiting(stage.pair), hidden, hooks, listed, error, unread, silentWebhooks };
  }

  /** What the review needs to know of the object's surroundings. */
  private async addFacts(outcome: Outcome, stage: Stage): Promise<Outcome> {
    const withUsers = await this.users.add(await withLosses(outcome, stage, this.around.run), stage);
    return this.autoscalers.add(withUsers, stage);
  }
}

async function unreadObjects({ cluster, head }: Stage, run: Run): Promise<ObjectRef[]> {
  const objects = head?.rendering.objects ?? [];
  const reads = cluster ? await run.readAll(cluster, objects) : [];
  return objects.filter((_object, index) => reads[index]?.state === 'forbidden').map(refOf);
}
