import { deepEqual } from '../../manifest/json.ts';
import { objectKey, refKey, type KubeObject } from '../../manifest/object.ts';
import { rememberPer } from '../../runtime/memo.ts';
import { compareText } from '../../runtime/text.ts';
import type { SideName } from '../side.ts';
import type { EditedObject, Edits, Selector } from '../types.ts';
import type { UnitNode } from './node.ts';
import type { Build, Provided, RenderedObjects } from './rendered-objects.ts';

/** Answers the units that select objects and cannot name them, with those that the change edits. */
export class Selections {
  /** By the list of affected builds, which is made anew whenever a build is recorded. */
  private readonly edits = new WeakMap<object, Map<string, Provided[]>>();
  /** By a build's objects, so that each is searched once however many rounds and consumers there are. */
  private readonly selected = new WeakMap<object, Map<string, KubeObject[]>>();

  constructor(private readonly rendered: RenderedObjects) {}

  edited(consumer: UnitNode, selector: Selector): Edits {
    const on = (side: SideName): EditedObject[] =>
      this.editedFor(consumer, side, selector).map(({ node, object, passingHooks }) => {
        const [twin] = this.rendered.twinBuildsOf(node);
        const declaration = twin?.node.unit.declaration;
        return {
          object,
          inputs: node.recipe?.inputs ?? [],
          twin: declaration && { declaration, rendersNothing: twin.objects?.length === 0 },
          isPassing: passingHooks.includes(object),
          isReferredTo: this.isReferredTo(object, side),
        };
      });
    return { base: on('base'), head: on('head') };
  }

  editedFor(consumer: UnitNode, side: SideName, selector: Selector): Provided[] {
    const edited = this.editedAmong(side, selector);
    // A directory or chart that a declared unit deploys goes where that unit sends it.
    const declared = new Set(edited.flatMap(({ node }) => (node.unit.declaration && node.recipe?.path) || []));
    const isClaimed = ({ node }: Provided): boolean => !node.unit.declaration && declared.has(node.recipe?.path ?? '');
    return edited.filter((one) => !isClaimed(one) && this.rendered.isSeenBy(consumer, one));
  }

  private editedAmong(side: SideName, selector: Selector): Provided[] {
    const builds = this.rendered.affectedOn(side);
    return rememberPer(this.edits, builds, selector.key, () =>
      builds
        .flatMap((build) => this.selectedIn(build, selector).map((object) => ({ ...build, object })))
        .filter(
          ({ node, object }) =>
            !this.rendered
              .twinBuildsOf(node)
              .some((twin) => this.selectedIn(twin, selector).some((other) => deepEqual(object, other))),
        )
        .sort((a, b) => compareText(a.node.id, b.node.id)),
    );
  }

  private selectedIn({ objects, passingHooks }: Build, selector: Selector): KubeObject[] {
    return objects ? [objects, passingHooks].flatMap((some) => this.selectedAmong(some, selector)) : [];
  }

  private selectedAmong(objects: readonly KubeObject[], { key, selects }: Selector): KubeObject[] {
    return rememberPer(this.selected, objects, key, () => objects.filter(selects));
  }

  private isReferredTo(object: KubeObject, side: SideName): boolean {
    const key = objectKey(object);
    return this.rendered
      .affectedOn(side)
      .some(({ node }) => !node.selections && node.dependencies.some(({ reference }) => refKey(reference) === key));
  }
}
