import type { GameRecord } from '../game/record.js';
import { resultTagsOf, withResultTags } from '../game/result-tags.js';
import { RESULT_PLY, tagFor, type Tags, tagsWhere } from '../pdn/tag-names.js';
import type { Variant } from '../rules/variant.js';
import { PathIndex } from './paths.js';

interface Linked<Node> {
  readonly path: string;
  readonly ply: number;
  readonly children: readonly Node[];
}

/**
 * What all the nodes of a tree share. A recorded result belongs to the node at which the game
 * ended, and is among the tags while that node is on the main line.
 */
export class TreeState<V extends Variant, Node extends Linked<Node>> {
  readonly index = new PathIndex<Node>();
  /** By path: the tags that record an ending there. */
  readonly results = new Map<string, Tags>();
  /** A result given before any move, which follows the main line as that is built. */
  unplaced: Tags | undefined;

  /** Its tags are as they were last set, and so may hold a result that has left the main line. */
  constructor(public stored: GameRecord<V>) {
    this.unplaced = resultTagsOf(stored.tags);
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
  get ending(): { readonly node: Node; readonly tags: Tags } | undefined {
    if (this.unplaced) return { node: this.lastNode(), tags: this.unplaced };
    if (this.results.size === 0) return undefined;
    const node = this.mainLine().find(({ path }) => this.results.has(path));
    return node && { node, tags: this.results.get(node.path)! };
  }

  /** From the root. */
  mainLine(): Node[] {
    const nodes: Node[] = [];
    for (let node = this.index.nodes.get(''); node; [node] = node.children) nodes.push(node);
    return nodes;
  }

  lastNode(): Node {
    return this.mainLine().at(-1)!;
  }

  /** Another score takes the place of the main line's result, at the line's end. */
  setTags(tags: Tags): void {
    const { ending } = this;
    const result = resultTagsOf(tags);
    this.stored = { ...this.stored, tags };
    const isSameScore =
      ending && result && tagFor(result, 'result') === tagFor(ending.tags, 'result');
    const waits = isSameScore ? this.unplaced !== undefined : this.index.nodes.size === 1;
    if (ending) this.results.delete(ending.node.path);
    this.unplaced = result;
    if (!waits) this.placeResult(isSameScore ? ending.node : undefined);
  }

  /** To be called before a node leaves its place, which may be on the main line. */
  willCut({ path, ply }: Node): void {
    if (this.unplaced && this.mainLine()[ply]?.path === path) this.placeResult();
  }

  private placeResult(node?: Node): void {
    if (this.unplaced) this.results.set((node ?? this.lastNode()).path, this.unplaced);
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

  forget({ path }: Node): void {
    this.index.nodes.delete(path);
    this.results.delete(path);
  }
}

function isSame(tags: Tags = {}, others: Tags = {}): boolean {
  return Object.keys({ ...tags, ...others }).every((name) => tags[name] === others[name]);
}
