import { imageChanges, type ImageChange } from '../../plan/images.ts';
import { eachResource, isApplied, listed, named, quoted, type Risk, type Rule } from '../rule.ts';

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
    const charts = plan.units.flatMap((unit) =>
      (unit.charts ?? []).flatMap(({ name, before, after }): Risk[] => {
        const step = majorStep([before, after]);
        if (!step) return [];
        const versions = `from ${quoted(before ?? '')} to ${quoted(after ?? '')}`;
        const message = `${quoted(unit.name)} takes the chart ${quoted(name)} ${versions}, another major version.`;
        return [{ message, remedy, facts: [name, step], unit: unit.id }];
      }),
    );
    return [...charts, ...findImages(changed)];
  },
};
