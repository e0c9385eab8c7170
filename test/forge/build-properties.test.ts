// Builds of branches and tags, judged by docs/ci.md alone. KUBEPLAN_SEED and KUBEPLAN_RUNS try other worlds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { branch, describeWorld, generateWorld, historyOf, lacking, main, tag, type World } from './generated-worlds.ts';
import { buildWorld } from './world-builds.ts';

const firstSeed = Number(process.env.KUBEPLAN_SEED ?? 1);
const drawn = Array.from({ length: Number(process.env.KUBEPLAN_RUNS ?? 8) }, (_, index) => firstSeed + index);
// Rare worlds: a skipped push that is not on record, and an app that follows a moved tag.
const seeds = new Set([13, 108, 139, 17, 134, ...drawn]);

const saysStartUnknown = /names the tip before this push|says where it began|Nothing says where the tag was/;

const isForgesOwn = ({ build }: World) => ['GitLab', 'Action'].includes(build.ci);

function isStartKnown(world: World) {
  const { before, after } = world.built;
  if (!before && after.parents.length === 0) return false;
  const { ref, record } = world.build;
  return isForgesOwn(world) || (ref !== tag && record === 'whole');
}

/** Whether the manual has the job fail for what the push loses, and not only warn of it. */
function isPushGated(world: World) {
  const { ref, ci, request, isProtected, apps } = world.build;
  if (request === 'open' && ci !== 'Action' && !isProtected && apps !== 'on the ref') return false;
  // An unknown start blocks a branch too, unless the CI names an earlier build.
  return isStartKnown(world) || (ref !== tag && ['Buildkite', 'CircleCI'].includes(ci));
}

/** The manual plans the push alone where no request could inherit the result. */
function isMergePlanned({ build: { ref, ci, request, isProtected, base, apps }, built }: World) {
  if (ref === main || request === 'merged') return false;
  // No merge moves a tag.
  if (ref === tag && apps === 'on the ref') return false;
  if (ci === 'Action') return !built.before;
  if (request === 'open') return true;
  return !(ci === 'GitLab' && isProtected && built.before) && !(ref === tag && base === 'earlier tip');
}

function isHarmless({ commits, pushes }: World) {
  const steps = [...commits.flatMap((after) => after.parents.map((before) => ({ before, after }))), ...pushes];
  return steps.every(({ before, after }) => lacking(before?.claims ?? [], after.claims).length === 0);
}

/** An app that has been waiting for a new branch gets all of it, of which only the last commit is planned. */
const isAwaited = ({ build, built }: World) => !built.before && build.ref === branch && build.apps === 'on the ref';

for (const seed of seeds) {
  test(`a build shows each claim that it would lose, and passes if none is ever lost: seed ${seed}`, async () => {
    const world = generateWorld(seed);
    const { build, built } = world;
    const { code, log, mergedClaims } = await buildWorld(world);
    const check = (holds: boolean, rule: string) => assert.ok(holds, `${rule}\n${describeWorld(world)}\n${log}`);
    const namesAny = (claims: string[]) => claims.some((claim) => log.includes(claim));

    const trunk = world.tipOf(main)!;
    const lostByPush = lacking(built.before?.claims ?? [], built.after.claims);
    const isMerge = isMergePlanned(world) && !historyOf(trunk).includes(built.after);
    const lostByMerge = isMerge ? lacking(trunk.claims, mergedClaims) : [];
    if (code !== 0) return check(!isHarmless(world) || !isStartKnown(world) || isAwaited(world), 'a false block');

    if (lostByPush.length > 0) {
      check(namesAny(lostByPush) || saysStartUnknown.test(log), `the push loses ${lostByPush} in silence`);
      check(!isPushGated(world), `the push loses ${lostByPush}, and passes`);
    }
    if (lostByMerge.length > 0) {
      check(namesAny(lostByMerge), `the merge loses ${lostByMerge} in silence`);
      check(build.base === 'earlier tip', `the merge loses ${lostByMerge}, and passes`);
    }
    const isLoss = lostByPush.length + lostByMerge.length > 0;
    check(!isLoss || !/^\W*No changes\b/m.test(log), 'a loss reads as no changes');
  });
}
