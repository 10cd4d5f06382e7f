import { lastOf } from '../../plumbing/lists.js';
import { isSameData } from '../../plumbing/same-data.js';
import type { GameRecord } from '../game/record.js';
import { type ResultTags, resultTagsOf, withResultTags } from '../game/result-tags.js';
import { RESULT_PLY, type Tags, tagsWhere } from '../pdn/tag-names.js';
import type { Variant } from '../rules/variant.js';
import { Changes } from './changes.js';
import { PathIndex } from './paths.js';

interface Linked<Node> {
  readonly path: string;
  readonly ply: number;
  readonly children: readonly Node[];
  recorded: ResultTags | undefined;
}

/**
 * What all the nodes of a tree share. A recorded result belongs to the node at which the game
 * ended, and is among the tags while that node is on the main line.
 */
export class TreeState<V extends Variant, Node extends Linked<Node>> {
  readonly index = new PathIndex<Node>();
  readonly changes = new Changes();
  /** The count of `changes`, where a framework can watch it. */
  revision = 0;
  /** A result given before any move, which follows the main line as that is built. */
  unplaced: ResultTags | undefined;

  /** Its tags are as they were last set, and so may hold a result that has left the main line. */
  constructor(public stored: GameRecord<V>) {
    this.unplaced = resultTagsOf(stored.tags);
  }

  touch(): void {
    this.revision = this.changes.add();
  }

  get record(): GameRecord<V> {
    const { stored } = this;
    const result = this.ending?.tags;
    if (isSame(result, resultTagsOf(stored.tags))) return stored;
    return { ...stored, tags: withResultTags(stored.tags, result) };
  }

  /** The record as it is written or saved. */
  get writtenRecord(): GameRecord<V> {
    const { record, ending } = this;
    if (!ending?.node.children.length) return record;
    return { ...record, tags: { ...record.tags, [RESULT_PLY]: String(ending.node.ply) } };
  }

  /** The result that is recorded on the main line. */
  get ending(): { readonly node: Node; readonly tags: ResultTags } | undefined {
    if (this.unplaced) return { node: this.lastNode(), tags: this.unplaced };
    const node = this.mainLine().find(({ recorded }) => recorded);
    return node && { node, tags: node.recorded! };
  }

  /** From the root. */
  mainLine(): Node[] {
    const nodes: Node[] = [];
    for (let node = this.index.nodes.get(''); node; [node] = node.children) nodes.push(node);
    return nodes;
  }

  lastNode(): Node {
    return lastOf(this.mainLine())!;
  }

  /** The same score stays at its node. Another takes the place of all on the main line, at its end. */
  setResult(result: ResultTags | undefined): void {
    const { ending } = this;
    if (isSameData(result, ending?.tags)) return;
    if (!ending || !result || result.Result !== ending.tags.Result) {
      for (const node of this.mainLine()) node.recorded = undefined;
      this.unplaced = result;
      if (this.index.nodes.size > 1) this.placeResult();
    } else if (this.unplaced) {
      this.unplaced = result;
    } else {
      ending.node.recorded = result;
    }
    this.touch();
  }

  /** To be called before a node leaves its place, which may be on the main line. */
  willCut({ path, ply }: Node): void {
    if (this.unplaced && this.mainLine()[ply]?.path === path) this.placeResult();
  }

  placeResult(node?: Node): void {
    if (this.unplaced) (node ?? this.lastNode()).recorded = this.unplaced;
    this.unplaced = undefined;
  }

  /** For a loader, once it has added the moves: undoes what `writtenRecord` did. */
  placeLoadedResult(): void {
    const { tags } = this.stored;
    const node =
      this.unplaced && this.mainLine().find(({ ply }) => String(ply) === tags[RESULT_PLY]);
    this.stored = { ...this.stored, tags: tagsWhere(tags, (name) => name !== RESULT_PLY) };
    this.placeResult(node);
  }
}

function isSame(tags: Tags = {}, others: Tags = {}): boolean {
  return Object.keys({ ...tags, ...others }).every((name) => tags[name] === others[name]);
}
