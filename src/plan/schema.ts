import * as z from 'zod';
import { configSchema } from '../config/schema.ts';
import type { Json } from '../manifest/json.ts';
import type { KubeObject } from '../manifest/object.ts';

const value = z.unknown() as z.ZodType<Json>;
const object = z.record(z.string(), z.unknown()) as unknown as z.ZodType<KubeObject>;
const cause = z.enum(['pr', 'drift']);
const source = z.object({
  file: z.string(),
  line: z.int(),
  removed: z.boolean().optional().describe("The change deletes this line, so it is counted in the base's file."),
});
const ref = z.object({ apiVersion: z.string(), kind: z.string(), namespace: z.string().nullable(), name: z.string() });

const fact = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]).optional();
const reason = {
  code: z.string().optional().describe('What the message says, as a word that stays when the wording changes.'),
  facts: z.record(z.string(), fact).optional().describe('The names and values that the message is about.'),
};

const note = z.object({
  level: z.enum(['info', 'warn']).describe('`warn` means that part of the unit could not be checked.'),
  message: z.string(),
  ...reason,
});

const consequence = z.object({
  rule: z.string().describe('The rule that reports it.'),
  message: z.string(),
  answer: z.string().optional().describe("The API server's own words."),
  remedy: z.string(),
  facts: z.array(z.string()).describe("What the finding's ID covers."),
  mentions: z.string().optional().describe('A field name or value by which the line at fault is found.'),
});

const unit = z.object({
  id: z.string(),
  name: z.string(),
  parent: z.string().nullable(),
  cluster: z.string().nullable(),
  type: z.string().describe('What deploys it, such as `overlay`, `flux-kustomization` or `argo-application`.'),
  status: z.enum(['ok', 'skipped', 'failed']),
  message: z.string().optional().describe('Why it is not ok.'),
  ...reason,
  path: z.string().optional().describe('Its directory in this repository.'),
  change: z.enum(['added', 'removed', 'changed']).optional().describe('Absent if the change does not reach it.'),
  waiting: z.string().optional().describe('Why merging alone does not deploy it, such as a manual sync.'),
  live: z
    .object({
      state: z.enum(['failing', 'unhealthy', 'waiting', 'suspended', 'syncing', 'out-of-sync']),
      reason: z.string().optional(),
    })
    .optional()
    .describe('What its controller reports before the merge, unless all is well.'),
  obstacle: z
    .object({ message: z.string(), ...reason, cause, pause: z.boolean().optional() })
    .optional()
    .describe('Where its sync stops. The cause is `pr` if the change makes the obstacle, and a pause is no fault.'),
  place: z.string().optional().describe('An opaque token, equal for units that are known to share a cluster.'),
  baseUnknown: z
    .boolean()
    .optional()
    .describe('Its base does not render, so the plan may lack what the change removes.'),
  notes: z.array(note).optional(),
  charts: z
    .array(z.object({ name: z.string(), before: z.string().nullable(), after: z.string().nullable() }))
    .optional()
    .describe('Charts whose version changes.'),
  hooks: z
    .array(ref.extend({ phases: z.array(z.string()), change: z.enum(['added', 'removed', 'changed', 'unchanged']) }))
    .optional()
    .describe('Objects that run during a sync and are not part of the state.'),
  consequences: z.array(consequence).optional().describe('Edits of its files that do nothing.'),
  hidden: z
    .array(z.object({ rule: z.string(), fields: z.int() }))
    .optional()
    .describe('How many differing fields each ignore rule, or generation, hid.'),
});

const change = z.object({
  path: z.string(),
  before: value.optional(),
  after: value.optional(),
  cause,
  sensitive: z.boolean(),
  uncertain: z.boolean().optional().describe('The value is encrypted: it may or may not have changed.'),
  manager: z.string().optional().describe('Who last set the live value, where that is not the deploying tool.'),
  source: source.optional(),
});

const action = z.enum(['create', 'update', 'replace', 'delete', 'orphan', 'move', 'reject', 'skip', 'unchanged']);

const resource = ref.extend({
  unit: z.string(),
  cluster: z.string().nullable(),
  action,
  deferred: action.optional().describe('Of a `skip`: what happens once the sync gets this far. The gate judges that.'),
  cause,
  verified: z.enum(['server', 'partial', 'git']),
  checkedBy: z
    .literal('ephemeral')
    .optional()
    .describe('It was tried on a throwaway API server, and not on its cluster.'),
  message: z.string().optional(),
  ...reason,
  before: object.nullable(),
  after: object.nullable(),
  changes: z.array(change),
  source: source.optional().describe('The changed line that adds or removes the object.'),
  warnings: z.array(z.string()).optional().describe("The API server's warnings."),
  previousName: z.string().optional().describe('The name of its predecessor, for a hash-suffixed object.'),
  prerequisite: z.boolean().optional().describe('The controller creates it if absent, and does not own it.'),
  movedFrom: z.string().optional().describe('The unit that it leaves.'),
  deletedFirst: z.boolean().optional().describe('The live object is deleted before the new one is refused.'),
  prunedByRunningSync: z.boolean().optional().describe('A sync of an earlier commit is under way, and deletes it.'),
  mayBeRecreated: z.boolean().optional().describe('The unit that it leaves may delete it before the new one takes it.'),
  dependsOnOrder: z.boolean().optional().describe('Whether the merge does this depends on which unit sees it first.'),
  atRiskInRace: z.boolean().optional().describe('It is deleted if its unit syncs the new files under its old spec.'),
  backlog: z.boolean().optional().describe('It was waiting for a sync that the change brings about.'),
  hook: z.array(z.string()).optional().describe('The phases in which it runs, if it is a hook.'),
  podsRefused: z.string().optional().describe('Why Pod Security enforcement would refuse its pods.'),
  takesWithIt: z.array(ref).optional().describe('Live claims, volumes and custom resources lost if it is deleted.'),
  liveId: z
    .string()
    .optional()
    .describe('An opaque token that tells the live object from its namesakes in other clusters.'),
  holdsNoData: z.boolean().optional().describe('The cluster shows that its deletion or scale-down loses no data.'),
  consequences: z.array(consequence).optional().describe('What it breaks in the state after the merge.'),
  usedBy: z
    .array(ref.extend({ reloads: z.boolean().optional() }))
    .optional()
    .describe('Workloads that still refer to it after the merge.'),
  autoscaler: z.string().optional().describe('The autoscaler that sets its replica count.'),
  alsoClaimedBy: z.array(z.string()).optional().describe('Other units that deploy the same object.'),
});

const finding = z.object({
  id: z.string(),
  rule: z.string(),
  severity: z.enum(['block', 'warn', 'info']),
  message: z.string(),
  accepted: z.boolean(),
  acceptedBy: z.string().optional(),
  remedy: z.string().optional(),
  unit: z.string().optional(),
  object: ref.optional(),
  source: source.optional(),
});

const changedFile = z.object({
  path: z.string(),
  status: z.enum(['planned', 'unchecked', 'not-deployed']),
  units: z.array(z.string()).describe('The units that read it, or that may.'),
  reason: z.string(),
  code: reason.code,
  remedy: z.string().optional().describe('What would settle it, if it is unchecked.'),
  digest: z.string().optional().describe('Stands for the edit, so that an acceptance lapses with the next one.'),
});

export const planSchema = z.object({
  version: z.literal(1),
  base: z.string(),
  baseBranch: z.string().optional().describe('The branch that a pull request was planned against.'),
  head: z.string().nullable(),
  mode: z.enum(['change', 'drift']).optional().describe('`drift` compares every unit with the cluster.'),
  shard: z
    .object({ index: z.int(), count: z.int(), paths: z.array(z.string()).optional() })
    .optional()
    .describe('Counted from 1, among the units under `paths`.'),
  policy: configSchema.shape.gate.describe('The gate settings that judged it.'),
  clusters: z
    .array(z.object({ name: z.string(), version: z.string().optional() }))
    .optional()
    .describe('The clusters that were consulted. None means that git was compared with git.'),
  tools: z.record(z.string(), z.string()).optional().describe('The versions of the programs that rendered it.'),
  errors: z.array(z.string()).optional().describe('What could not be computed, outside any one unit.'),
  notes: z.array(note).optional(),
  files: z.array(changedFile).optional().describe('What became of each changed file.'),
  unreadFiles: z.array(z.string()).optional().describe('Changed manifests that no unit reads.'),
  omitted: z
    .array(
      z.object({ id: z.string(), paths: z.array(z.string()).describe('Its directory, and those of its ancestors.') }),
    )
    .optional()
    .describe('Units that the change reaches, outside the paths that the plan was narrowed to.'),
  omittedFiles: z.array(changedFile).optional().describe('Unchecked files outside those paths.'),
  units: z.array(unit),
  resources: z.array(resource),
  findings: z.array(finding),
  gate: z.object({ passed: z.boolean() }),
});

export type Plan = z.infer<typeof planSchema>;
export type PlannedUnit = z.infer<typeof unit>;
export type Resource = z.infer<typeof resource>;
export type FieldChange = z.infer<typeof change>;
export type ChangedFile = z.infer<typeof changedFile>;
export type Finding = z.infer<typeof finding>;
export type Consequence = z.infer<typeof consequence>;
export type Note = z.infer<typeof note>;
export type Action = Resource['action'];
export type UnitType = PlannedUnit['type'];

/** A plan before the review has judged it. */
export type UnreviewedPlan = Omit<Plan, 'findings' | 'gate'>;
export type OmittedUnit = NonNullable<Plan['omitted']>[number];
