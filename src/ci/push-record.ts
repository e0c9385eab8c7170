// The forge's record of a branch's pushes, of which a job reads each page once, and only if it is needed.
import type { Forge, RecordedPush } from '../forge/types.ts';
import { rememberPer } from '../runtime/memo.ts';

interface Reading {
  source: AsyncIterator<RecordedPush>;
  /** A failure is kept too, so that it never reads as the record's end. */
  steps: Promise<IteratorResult<RecordedPush>>[];
}

const readings = new WeakMap<Forge, Map<string, Reading>>();

/** Newest first. */
export async function* recordOf(forge: Forge, branch: string): AsyncGenerator<RecordedPush> {
  const { source, steps } = rememberPer(readings, forge, branch, () => ({
    source: forge.pushesTo(branch)[Symbol.asyncIterator](),
    steps: [],
  }));
  for (let index = 0; ; index++) {
    const step = await (steps[index] ??= source.next());
    if (step.done) return;
    yield step.value;
  }
}
