import type { ControlPlane } from '../../support/control-plane.ts';

/** Which of two units sees a commit first. */
export type Order = 'parent-first' | 'child-first';

/** What became of a unit's last sync: `succeeded`, or the controller's own words for where it stopped. */
export type Outcomes = Record<string, string>;

/** A GitOps controller that runs against a control plane. Its programs are taken from PATH. */
export interface RunningController {
  plane: ControlPlane;
  /** Its own kinds, as plurals by API path. */
  kinds: Record<string, string>;
  /** Makes the units of a scenario look at the repository, and waits until nothing moves any more. */
  sync(id: string, order?: Order, suspendsApp?: boolean): Promise<void>;
  /** Lets it notice edits by hand, as far as it does that between syncs. */
  notice(id: string): Promise<void>;
  outcomes(id: string): Promise<Outcomes>;
}

/** Repeats a step until what it returns has stayed the same for that many rounds. */
export async function untilSteady(step: () => Promise<unknown>, rounds = 2) {
  let last: string | undefined;
  for (let [steady, tries] = [0, 0]; steady < rounds; tries++) {
    if (tries > 60) throw new Error(`It does not settle: ${last}`);
    const state = JSON.stringify(await step());
    steady = state === last ? steady + 1 : 0;
    last = state;
  }
}
