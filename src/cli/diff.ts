import { makePlan } from '../pipeline.ts';
import type { Flags } from './flags.ts';
import { printPlan } from './print-plan.ts';
import { withLocalOptions } from './session.ts';

export async function run(paths: string[], flags: Flags): Promise<number> {
  return printPlan(await withLocalOptions({ paths, flags }, makePlan), flags.format);
}
