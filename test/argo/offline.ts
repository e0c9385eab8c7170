import { actionsOf, planOf } from '../support/kubeplan.ts';
import { createRepository, type Files } from '../support/repository.ts';

/** Plans a change with no cluster. `unit` and `notes` look an Application or set up by its name. */
export async function plan(base: Files, change: Files, options?: { url: string }, args: string[] = []) {
  const repository = createRepository(base, options);
  repository.write(change);
  const result = await planOf(repository, args);
  const unit = (name: string) => result.units.find((one) => one.name === name && one.type.startsWith('argo-'))!;
  // The notes of one that is not listed go to the plan itself.
  const notes = (name: string) => (unit(name) ?? result).notes?.map(({ message }) => message).join('\n') ?? '';
  return { ...result, actions: actionsOf(result), unit, notes };
}
