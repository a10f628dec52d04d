// A YAML document to plain data. An alias shares the data of its anchor, but counts as all that it stands for.
import { isAlias, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import { isTable } from '../../model/json.ts';
import type { Problem } from '../../model/problem.ts';
import { LIMITS, overLimit } from '../limits.ts';
import { isReserved } from '../schema/parts.ts';
import { noSuch, shortened } from '../suggest.ts';
import type { Fail } from './document.ts';
import { slipInKey, slipInValue } from './look-alikes.ts';
import { surpriseIn } from './surprises.ts';

export interface Tree {
  data: unknown;
  offset: number;
  keyOffset?: number;
  /** By key, or by position in a list. */
  children?: Map<string, Tree>;
  height: number;
}

interface Listener {
  fail: Fail;
  note(offset: number, problem: Problem, warning?: boolean): void;
  lineOf(offset: number): number;
  /** The comment that comes next on the line, or else nothing. */
  commentAt(offset: number): string;
}

/** Under these keys stand words for people, where curly quotes and Chinese commas are at home. */
const PROSE = ['text', 'say', 'why', 'closing', 'advice', 'work'];

export function readTree(root: ParsedNode | null, allProse: boolean, listener: Listener): Tree {
  /** Null while the anchored node is being read. */
  const anchors = new Map<string, { tree: Tree; nodes: number; characters: number } | null>();
  const used = { aliases: 0, nodes: 0, characters: 0 };

  function spend(offset: number, limit: keyof typeof used, amount: number): void {
    used[limit] += amount;
    if (used[limit] <= LIMITS[limit]) return;
    const repeated = limit !== 'aliases' && used.aliases > 0;
    listener.fail(
      offset,
      repeated ? { code: `limitWithAliases.${limit}`, most: LIMITS[limit] } : overLimit(limit),
    );
  }

  function read(node: ParsedNode, prose: boolean, inBrackets = false): Tree {
    const [offset] = node.range;
    if (isAlias(node)) return follow(node.source, offset);
    const { nodes, characters } = used;
    if (node.anchor) anchors.set(node.anchor, null);
    spend(offset, 'nodes', 1);

    let tree: Tree;
    if (isScalar(node)) tree = { data: scalar(node, prose, inBrackets), offset, height: 0 };
    else if (isSeq(node)) {
      const items = node.items.map((item) => read(item, prose, node.flow));
      tree = branch(
        items.map(({ data }) => data),
        offset,
        new Map(items.map((item, index) => [String(index), item])),
      );
    } else {
      const children = entries(node, prose);
      tree = branch(
        Object.fromEntries([...children].map(([key, { data }]) => [key, data])),
        offset,
        children,
      );
    }
    if (node.anchor)
      anchors.set(node.anchor, { tree, nodes: used.nodes - nodes, characters: used.characters - characters });
    return tree;
  }

  function branch(data: unknown, offset: number, children: Map<string, Tree>): Tree {
    const height = 1 + [...children.values()].reduce((most, child) => Math.max(most, child.height), 0);
    if (height > LIMITS.nesting) listener.fail(offset, overLimit('nesting'));
    return { data, offset, children, height };
  }

  function follow(name: string, offset: number): Tree {
    const anchor = anchors.get(name);
    if (anchor === undefined) listener.fail(offset, noSuch('anchor', name, [...anchors.keys()]));
    if (anchor === null) listener.fail(offset, { code: 'yaml.aliasInAnchor', name: shortened(name) });
    spend(offset, 'aliases', 1);
    spend(offset, 'nodes', anchor.nodes);
    spend(offset, 'characters', anchor.characters);
    return { ...anchor.tree, offset };
  }

  function scalar(node: Scalar.Parsed, prose: boolean, inBrackets: boolean): unknown {
    const { value, type, range } = node;
    const [offset, end] = range;
    const surprise = surpriseIn(node, listener.commentAt(end), prose);
    if (typeof value === 'number' && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER))
      listener.note(offset, { code: 'yaml.inexactNumber' });
    else if (surprise) listener.note(offset, surprise, true);
    if (typeof value !== 'string') return value;
    spend(offset, 'characters', value.length);
    const slip = type === 'PLAIN' && !prose && slipInValue(value, inBrackets);
    if (slip) listener.note(offset, slip);
    // An accent can be typed in two ways that look the same, and must then be the same name.
    return value.normalize();
  }

  function entries({ items }: YAMLMap.Parsed, prose: boolean): Map<string, Tree> {
    const children = new Map<string, Tree>();
    const written = new Map<string, number>();
    for (const [index, pair] of items.entries()) {
      const { value: spelt, type, range } = pair.key as Scalar.Parsed;
      const [key, keyOffset] = [String(spelt).normalize(), range[0]];
      spend(keyOffset, 'nodes', 1);
      spend(keyOffset, 'characters', key.length);
      const value = pair.value
        ? read(pair.value, prose || PROSE.includes(key))
        : { data: null, offset: keyOffset, height: 0 };
      if (type === 'PLAIN' && key === '<<') {
        merge(children, value);
        continue;
      }

      const first = written.get(key);
      const slip = type === 'PLAIN' && slipInKey(key, !pair.value);
      if (slip) listener.note(keyOffset, slip);
      else if (first !== undefined)
        listener.note(keyOffset, {
          code: 'yaml.duplicateKey',
          key: shortened(key),
          line: listener.lineOf(first),
        });
      else if (isReserved(key)) listener.note(keyOffset, { code: 'reserved', name: key });
      else if (!pair.value && isScalar(items[index - 1]?.value))
        listener.note(keyOffset, { code: 'yaml.bareKey', key: shortened(key) }, true);
      if (first !== undefined || isReserved(key)) continue;
      written.set(key, keyOffset);
      children.set(key, { ...value, keyOffset });
    }
    return children;
  }

  /** `<<` adds the keys of a table, or of each in a list, that are not there yet. */
  function merge(children: Map<string, Tree>, from: Tree): void {
    for (const source of Array.isArray(from.data) ? from.children!.values() : [from]) {
      if (!isTable(source.data)) listener.fail(source.offset, { code: 'yaml.merge' });
      for (const [key, child] of source.children!) if (!children.has(key)) children.set(key, child);
    }
  }

  return root ? read(root, allProse) : { data: null, offset: 0, height: 0 };
}
