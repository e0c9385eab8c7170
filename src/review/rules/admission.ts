import { changeNamedIn, clause, eachResource, isApplied, listed, named, quoted, type Rule } from '../rule.ts';

export const rejected: Rule = {
  name: 'rejected',
  severity: 'block',
  find: eachResource((resource) => {
    if (resource.action === 'reject') {
      const reason = clause(resource.message ?? 'no reason was given');
      return {
        message: `${named(resource)} is refused: ${reason}.`,
        remedy: /immutable|updates to .* are forbidden/i.test(reason)
          ? 'Revert that field, rename the object, or have the controller replace it.'
          : 'Correct the manifest; the sync would fail on it.',
        facts: reason,
        source: changeNamedIn(reason, resource)?.source,
      };
    }
    if (!resource.podsRefused || !isApplied(resource)) return undefined;
    return {
      message: `${named(resource)} is accepted, but its pods would be refused: ${clause(resource.podsRefused)}.`,
      remedy: "Bring the pod template within the namespace's Pod Security level.",
      facts: resource.podsRefused,
      source: changeNamedIn(resource.podsRefused, resource)?.source,
    };
  }),
};

export const serverWarning: Rule = {
  name: 'server-warning',
  severity: 'info',
  find: eachResource((resource) => {
    const warnings = resource.warnings ?? [];
    if (warnings.length === 0 || resource.podsRefused) return undefined;
    return {
      message: `The API server warns about ${named(resource)}: ${listed(warnings.map(clause).map(quoted))}.`,
      remedy: 'Act on it before the warning becomes a refusal.',
      facts: warnings.toSorted(),
    };
  }),
};
