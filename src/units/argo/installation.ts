import type { Tree } from '../../git/tree.ts';
import type { KubeObject } from '../../manifest/object.ts';
import { remember } from '../../runtime/memo.ts';
import type { UnitContext } from '../types.ts';
import { RepositoryIndex } from './repository-index.ts';
import { SettingsReader, type Settings } from './settings.ts';
import { namespaceOf } from './spec.ts';

/** What all the Argo CD units of a run look up once. */
export class Installation {
  private readonly indexes = new WeakMap<Tree, RepositoryIndex>();
  private readonly settingsReader = new SettingsReader();

  index(context: UnitContext): RepositoryIndex {
    return remember(this.indexes, context.tree, () => new RepositoryIndex(context));
  }

  settings(context: UnitContext, declaration: KubeObject): Promise<Settings> {
    return this.settingsReader.read(context, this.index(context), namespaceOf(declaration));
  }
}
