// Seeded histories of pushes, and one build in each. A commit is a set of volume claims. Nothing here knows kubeplan.
import fc from 'fast-check';

export interface Commit {
  /** Its place in `World.commits`, from 1. */
  mark: number;
  parents: Commit[];
  claims: string[];
}

export interface Push {
  ref: string;
  how: string;
  before: Commit | undefined;
  after: Commit;
}

export type World = ReturnType<typeof generateWorld>;

export const [main, branch, tag] = ['main', 'production', 'live'];

export const lacking = (claims: string[], kept: string[]) => claims.filter((claim) => !kept.includes(claim));

/** With the commit itself. */
export const historyOf = (commit: Commit): Commit[] => [...new Set([commit, ...commit.parents.flatMap(historyOf)])];

function dice(seed: number) {
  const numbers = fc.sample(fc.noBias(fc.nat(2 ** 30)), { seed, numRuns: 400 });
  const pick = <const Choice>(choices: readonly Choice[]) => choices[numbers.pop()! % choices.length];
  return { pick, oneIn: (count: number) => numbers.pop()! % count === 0 };
}

function generateHistory({ pick, oneIn }: ReturnType<typeof dice>, mayRemove: boolean) {
  const commits: Commit[] = [];
  const pushes: Push[] = [];
  const tipOf = (ref: string) => pushes.findLast((push) => push.ref === ref)?.after;

  function commit(parents: Commit[], claims: string[]) {
    commits.push({ mark: commits.length + 1, parents, claims });
    return commits.at(-1)!;
  }

  /** Mostly it is the newest claim that goes, since one that `main` never had is the easiest to miss. */
  function edit(parent: Commit) {
    const { claims } = parent;
    const kind = pick(mayRemove ? ['add', 'add', 'remove', 'none'] : ['add', 'none', 'none']);
    if (kind === 'add') return commit([parent], [...claims, `volume-${commits.length + 1}x`]);
    const removed = kind === 'remove' ? [oneIn(4) ? pick(claims) : claims.at(-1)!] : [];
    return commit([parent], lacking(claims, removed));
  }

  function merged(ours: Commit, theirs: Commit) {
    const base = commits.findLast((each) => [ours, theirs].every((side) => historyOf(side).includes(each)))!;
    const removed = [ours, theirs].flatMap(({ claims }) => lacking(base.claims, claims));
    return lacking([...new Set([...ours.claims, ...theirs.claims])], removed);
  }

  const earlier = (from: Commit) => pick(historyOf(from).slice(1, 4)) ?? from;
  const moves: Record<string, (tip: Commit, trunk: Commit) => Commit> = {
    'one commit': edit,
    'several commits': (tip) => edit(edit(oneIn(2) ? edit(tip) : tip)),
    amend: (tip) => edit(tip.parents[0] ?? tip),
    'force push': (tip) => edit(edit(earlier(tip))),
    rollback: earlier,
    rebase: (tip, trunk) => commit([trunk], merged(trunk, tip)),
    'reset to main': (_tip, trunk) => trunk,
    'merge of main': (tip, trunk) => commit([...new Set([tip, trunk])], merged(tip, trunk)),
  };

  function push(ref: string, how = pick(['one commit', 'several commits', ...Object.keys(moves)])) {
    const [before, trunk] = [tipOf(ref), tipOf(main)!];
    const after = before ? moves[how](before, trunk) : pick([edit, edit, moves['several commits'], earlier])(trunk);
    pushes.push({ ref, how: before ? how : 'new', before, after: after === before ? edit(after) : after });
    return pushes.at(-1)!;
  }

  function land(head: Commit) {
    const before = tipOf(main)!;
    if (historyOf(before).includes(head)) return;
    const isFastForward = historyOf(head).includes(before) && oneIn(2);
    const after = isFastForward ? head : commit(oneIn(3) ? [before] : [before, head], merged(before, head));
    pushes.push({ ref: main, how: 'merge of the request', before, after });
  }

  pushes.push({ ref: main, how: 'new', before: undefined, after: commit([commit([], ['volume-0x'])], ['volume-0x']) });
  return { commits, pushes, tipOf, push, land };
}

export function generateWorld(seed: number) {
  const { pick, oneIn } = dice(seed);
  const isGentle = oneIn(4);
  const ref = pick([main, branch, branch, branch, tag]);
  const ci = pick(['GitLab', 'Jenkins', 'Buildkite', 'Woodpecker', 'CircleCI', 'Action']);
  const request = ref === branch ? pick(['none', 'none', 'open', 'open', 'closed', 'merged']) : 'none';
  const namesRequest = request !== 'none' && ['Buildkite', 'CircleCI'].includes(ci) && oneIn(2);
  const forge = ci === 'GitLab' || (ci !== 'Action' && !namesRequest && oneIn(3)) ? 'gitlab' : 'github';
  const record = pick(['whole', 'whole', 'whole', 'without the push', 'empty', 'refused']);
  const apps = pick(['elsewhere', 'elsewhere', 'on main', 'on the ref']);
  const isProtected = ref === branch && oneIn(4);
  const isSharded = ci !== 'Action' && oneIn(7);
  const isLate = ref !== tag && request !== 'merged' && oneIn(6);
  const wish = ci === 'Action' ? 'none' : pick(['none', 'none', 'none', 'main', 'earlier tip']);
  const hasCheckout = wish === 'main' || oneIn(4);
  const maySkip = oneIn(2);

  // Few histories lose a claim in just the built push, so several are tried.
  for (let attempt = 1; ; attempt++) {
    const history = generateHistory(dice(seed * 100 + attempt), !isGentle);
    const { commits, pushes, tipOf, push } = history;
    for (let count = pick([0, 1, 2, 3, 4]); count > 0; count--) push(pick([main, ref, ref]));
    const built = push(ref);
    const isLoss = lacking(built.before?.claims ?? [], built.after.claims).length > 0;
    if (!isGentle && !isLoss && attempt < 4) continue;

    const earlierPushes = pushes.slice(0, -1).filter((each) => each.ref === ref);
    const lastBuilt = ((maySkip && earlierPushes.at(-2)) || earlierPushes.at(-1))?.after;
    if (isLate) push(ref);
    if (request === 'merged') history.land(built.after);
    if (ref !== main && oneIn(3)) push(main, 'one commit');
    const isOfRequest = request === 'open' || namesRequest;
    const base = wish === 'earlier tip' && (!built.before || isOfRequest) ? 'none' : wish;
    const build = { ref, ci, forge, request, namesRequest, record, apps, base } as const;
    const traits = { isProtected, isSharded, isLate, hasCheckout };
    return { build: { ...build, ...traits }, commits, pushes, built, lastBuilt, tipOf };
  }
}

export function describeWorld({ build, commits, pushes, built, lastBuilt }: World) {
  const ofCommit = ({ mark, parents, claims }: Commit) =>
    `${mark}(${parents.map((parent) => parent.mark)}): ${claims.join(' ')}`;
  const ofPush = (push: Push) =>
    `${push.ref} ${push.before?.mark ?? ''}..${push.after.mark} ${push.how}${push === built ? ' BUILT' : ''}`;
  const lines = [commits.map(ofCommit).join('; '), pushes.map(ofPush).join('; '), `last built: ${lastBuilt?.mark}`];
  return [JSON.stringify(build), ...lines].join('\n');
}
