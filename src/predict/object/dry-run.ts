import { serverWords } from '../../cluster/dry-run/refusal.ts';
import type { Prediction, Predictor } from '../../cluster/types.ts';
import type { Difference } from '../../diff/compare.ts';
import { foreignManager } from '../../diff/managers.ts';
import { compareObjects, statesValue, withoutNoise } from '../../diff/noise.ts';
import { formatPath, PathSet, valueAt, type Path } from '../../diff/path.ts';
import { undoDifferences } from '../../diff/undo.ts';
import { deepEqual, setAt } from '../../manifest/json.ts';
import { objectKey, type KubeObject } from '../../manifest/object.ts';
import { withMessage, type FieldEdit, type ObjectChange } from './change.ts';
import { authoredFields, gitChange, keptLiveMessage, type Edit, type Subject } from './git-change.ts';
import { isInSync } from './in-sync.ts';
import { pathsOf, requestFor, unknownPaths, withLiveValues, type Request } from './request.ts';
import { retainedFieldsMessage } from './retained-fields.ts';

type Applied = Extract<Prediction, { object: KubeObject }>;

/** One object against the cluster. */
export class DryRun {
  constructor(
    private readonly subject: Subject,
    private readonly edit: Edit,
    private readonly live: KubeObject | undefined,
    private readonly predictor: Predictor,
  ) {}

  async change(stated: Request): Promise<ObjectChange> {
    const { subject, edit, live } = this;
    const request = this.withoutGenerated(stated);
    const [prediction, baseRequest] = await Promise.all([
      this.predictor.predict({ ...request, live }),
      subject.base && requestFor(subject.base, subject.base.object, live).then((base) => this.withoutGenerated(base)),
    ]);
    // A change of policy alone, such as the end of a suspension, is the change's doing too.
    const isCaused =
      !baseRequest || edit.authored.length > 0 || !deepEqual(howApplied(baseRequest), howApplied(request));
    const inGit: ObjectChange = { ...gitChange(subject, edit, request, live), cause: isCaused ? 'pr' : 'drift' };
    if (prediction.outcome === 'failed') return failure(inGit, prediction);
    if (prediction.outcome === 'rejected') {
      const onBase = isCaused && baseRequest ? await this.predictor.predict({ ...baseRequest, live }) : undefined;
      const isWaiting = baseRequest && !(live && isInSync(baseRequest.desired, live, baseRequest.policy));
      return { ...this.refusal(inGit, request, prediction), wasRefused: isWaiting && onBase?.outcome === 'rejected' };
    }

    const after = withoutNoise(prediction.object);
    const regenerated = live && edit.noise.length > 0 ? compareObjects(request.desired, stated.desired).length : 0;
    const common: ObjectChange = {
      ...inGit,
      verified: prediction.verified,
      generated: { paths: edit.generated, hidden: Math.max(regenerated, edit.noiseDifferences.length) },
      message: prediction.outcome === 'applied' ? prediction.message : undefined,
      reason: prediction.doubt,
      server: {
        message: prediction.outcome === 'recreated' ? prediction.message : undefined,
        warnings: prediction.warnings,
        podsRefused: isCaused ? prediction.podsRefused : undefined,
      },
    };
    if (!live) {
      const { owner } = request.policy;
      const owned = owner ? setAt(after, ['metadata', 'ownerReferences'], [owner]) : after;
      const created: ObjectChange = { ...common, action: 'create', before: null, after: owned, fields: [] };
      return this.withUnknowns(withMessage(created, subject.base && 'The base has it too, but the cluster does not.'));
    }

    const before = withoutNoise(live);
    const differences = compareObjects(before, after);
    const caused = await this.causedPaths(differences, isCaused, baseRequest, prediction);
    const fields = differences.map((difference) => this.attribute(difference, caused, request));
    const action = prediction.outcome === 'recreated' ? 'replace' : 'update';
    return this.update({ ...common, action, before, after, fields }, request);
  }

  /** Completes the change to a live object, whose fields so far are those that the server's answer shows. */
  private update(change: ObjectChange & { after: KubeObject }, request: Request): ObjectChange {
    const { subject, edit } = this;
    const { after } = change;
    // What cannot be compared with the cluster is compared in git.
    const unknown = new PathSet(unknownPaths(subject.head));
    const shown = new PathSet(change.fields.map(({ path }) => path));
    const unverifiable = edit.authored.filter(({ path }) => unknown.covers(path) && !shown.overlaps(path));
    const fields = [...change.fields, ...authoredFields(subject, unverifiable)];
    const retained = retainedFieldsMessage(subject, edit.authored, { after, changed: shown });
    if (fields.length === 0) {
      const cause = !subject.base || edit.authored.length > 0 ? 'pr' : 'drift';
      const unchanged: ObjectChange = { ...change, action: 'unchanged', cause };
      return this.withUnknowns(withMessage(withMessage(unchanged, this.whyUnchanged(request)), retained));
    }
    // The dry-run was sent the live values in their place.
    const placeholders = unverifiable
      .filter((field) => field.before !== undefined)
      .map((field) => ({ ...field, before: field.after, after: field.before }));
    return this.withUnknowns({
      ...withMessage(change, retained),
      cause: fields.some(({ cause }) => cause === 'pr') ? 'pr' : 'drift',
      after: undoDifferences(after, placeholders),
      fields,
    });
  }

  private withoutGenerated(request: Request): Request {
    return this.live ? withLiveValues(request, this.live, this.edit.noise) : request;
  }

  private refusal(
    inGit: ObjectChange,
    request: Request,
    refused: Extract<Prediction, { outcome: 'rejected' }>,
  ): ObjectChange {
    const { message, verified, warnings } = refused;
    const said = serverWords(refused);
    const sent = withoutNoise(request.desired);
    const stated = withoutNoise(this.subject.head.object);
    const placeholders = unknownPaths(this.subject.head).filter((path) =>
      deepEqual(valueAt(sent, path), valueAt(stated, path)),
    );
    const isBlamed = (path: Path): boolean =>
      said.includes(String(path.findLast((step) => typeof step === 'string'))) ||
      said.includes(String(valueAt(sent, path))) ||
      /unmarshal|base64|expected (?:numeric|boolean)|quantities must/.test(said);
    if (!placeholders.some(isBlamed))
      return {
        ...inGit,
        action: 'reject',
        verified,
        message: undefined,
        reason: refused,
        server: { message, warnings },
      };
    const unverified = `The server cannot check it without the true value of ${placeholders.map(formatPath).join(', ')}.`;
    return this.withUnknowns({ ...inGit, verified: 'partial', message: unverified });
  }

  /**
   * The fields in which the change has a part. Besides those that it edits, these are the ones that follow from them,
   * such as the defaults of a new probe: they show in how a dry-run of the base differs from that of the head.
   */
  private async causedPaths(
    differences: Difference[],
    isCaused: boolean,
    base: Request | undefined,
    head: Applied,
  ): Promise<PathSet> {
    const everything = new PathSet([[]]);
    const edited = this.edit.authored.map(({ path }) => path);
    const direct = new PathSet(edited);
    if (!isCaused || differences.every(({ path }) => direct.overlaps(path))) return direct;
    if (!base || base.policy.skip || (this.live && isInSync(base.desired, this.live, base.policy))) return everything;
    const withoutChange = await this.predictor.predict({ ...base, live: this.live });
    if (!('object' in withoutChange)) return direct;
    return new PathSet([...edited, ...compareObjects(withoutChange.object, head.object).map(({ path }) => path)]);
  }

  private attribute(difference: Difference, caused: PathSet, { policy }: Request): FieldEdit {
    const { path, before } = difference;
    const { base } = this.subject;
    const isFromGit = !base || before === undefined || statesValue(base.object, difference);
    const manager = this.live && !isFromGit ? foreignManager(this.live, path, policy.fieldManager) : undefined;
    return { ...difference, cause: caused.overlaps(path) ? 'pr' : 'drift', ...(manager && { manager }) };
  }

  private whyUnchanged({ policy }: Request): string {
    const kept = new PathSet(pathsOf(policy.keepLive, this.subject.head.object, this.live));
    if (this.edit.authored.some(({ path }) => kept.covers(path))) return keptLiveMessage;
    return this.subject.base
      ? 'Applying it leaves the live object as it is.'
      : 'It already runs in the cluster, just like this.';
  }

  private withUnknowns(change: ObjectChange): ObjectChange {
    const { object, side } = this.subject.head;
    const unknown = side.rendering.unknown?.get(objectKey(object));
    return unknown?.paths.length ? { ...withMessage(change, unknown.reason), verified: 'partial' } : change;
  }
}

function failure(inGit: ObjectChange, server: Extract<Prediction, { outcome: 'failed' }>): ObjectChange {
  const cause = inGit.action === 'unchanged' ? 'drift' : inGit.cause;
  return { ...inGit, cause, message: 'The dry-run failed, so git is compared with git.', server, faulty: true };
}

/** The part of a policy that decides what an apply does. */
function howApplied({ policy }: Request): object {
  const { previous: _previous, ignoreDrift: _ignoreDrift, startsNoSync: _startsNoSync, ...how } = policy;
  return how;
}
