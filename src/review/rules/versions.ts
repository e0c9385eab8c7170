import { imageChanges, type ImageChange } from '../../plan/images.ts';
import type { Resource } from '../../plan/schema.ts';
import { groupBy } from '../../runtime/memo.ts';
import { eachResource, isApplied, listed, named, ownChanges, quoted, type Risk, type Rule } from '../rule.ts';

// Elsewhere a tag that is one bare number is usually a build number.
const taggedByMajor = /(^|\/)(postgres|postgresql|mysql|mariadb|mongo|redis|valkey|rabbitmq|cassandra|node|nextcloud)$/;
const remedy = 'Read its upgrade notes: a major version may break compatibility or migrate data for good.';

function majorOf(version: string | null | undefined, mayBeBare: boolean): number | undefined {
  // Four digits are a year.
  const [, major, rest] = /^[v^~]?(\d{1,3})(\.[\dx*]|-|$)/.exec(version ?? '') ?? [];
  return major !== undefined && (mayBeBare || rest?.startsWith('.')) ? Number(major) : undefined;
}

/** The two major versions, if both can be read and they differ. */
function majorStep(versions: (string | null | undefined)[], mayBeBare = false): number[] | undefined {
  const [from, to] = versions.map((version) => majorOf(version, mayBeBare));
  return from !== undefined && to !== undefined && from !== to ? [from, to] : undefined;
}

function imageStep({ before, after }: ImageChange): number[] | undefined {
  const [earlierName, name] = [before, after].map((image) => image.repository.split('/').at(-1));
  return earlierName === name ? majorStep([before.tag, after.tag], taggedByMajor.test(after.repository)) : undefined;
}

const findImages = eachResource((resource) => {
  const bumps = isApplied(resource) ? imageChanges(resource).filter(imageStep) : [];
  if (bumps.length === 0) return undefined;
  const steps = bumps.map(
    ({ before, after }) => `${quoted(after.repository)} from ${quoted(before.tag ?? '')} to ${quoted(after.tag ?? '')}`,
  );
  return {
    message: `${named(resource)} takes ${listed([...new Set(steps)])}, another major version.`,
    remedy,
    facts: bumps.map((bump) => [bump.after.repository, imageStep(bump)]),
    source: bumps[0]?.change.source,
  };
});

export const majorVersion: Rule = {
  name: 'major-version',
  severity: 'warn',
  find(changed, plan) {
    const byUnit = groupBy(changed, (resource) => resource.unit);
    const charts = plan.units.flatMap((unit) =>
      (unit.charts ?? []).flatMap(({ name, before, after }): Risk[] => {
        const step = majorStep([before, after]);
        if (!step) return [];
        const versions = `from ${quoted(before ?? '')} to ${quoted(after ?? '')}`;
        const message = `${quoted(unit.name)} takes the chart ${quoted(name)} ${versions}, another major version.`;
        const source = lineOfVersion(byUnit.get(unit.parent ?? '') ?? [], unit.name, after);
        return [{ message, remedy, facts: [name, step], unit: unit.id, source }];
      }),
    );
    return [...charts, ...findImages(changed)];
  },
};

/** A chart's version is a field of the HelmRelease or Application, or of its source, which the parent unit deploys. */
function lineOfVersion(declarations: readonly Resource[], unitName: string, version: string | null): Risk['source'] {
  const linesIn = (resources: readonly Resource[]): Risk['source'][] =>
    resources
      .flatMap(ownChanges)
      .filter(({ path, after }) => after === version && /\.(version|targetRevision|tag)$/.test(path))
      .map(({ source }) => source);
  const own = linesIn(declarations.filter(({ name }) => name === unitName));
  const lines = own.length > 0 ? own : linesIn(declarations);
  return lines.length === 1 ? lines[0] : undefined;
}
