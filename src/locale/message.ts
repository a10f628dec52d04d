// What a compiled message is at run time.
import { plain, type Filling, type Sentence } from './sentence.ts';

/** A message that takes arguments. One that takes none is just a string. */
export interface Message<Args> {
  (args: Args): string;
  /** The same words, with each argument kept as the part that it was, such as a value shown as code. */
  parts: (args: Args) => Sentence;
}

type Compiled = (args: object) => (Filling | Filling[])[];
interface Tree<Leaf> {
  [key: string]: Leaf | Tree<Leaf>;
}

function messageOf(compiled: Compiled): Message<object> {
  const parts = (args: object) => flatten(compiled(args));
  return Object.assign((args: object) => plain(parts(args)), { parts });
}

/** Plurals and selections nest their values. */
function flatten(value: Filling | (Filling | Filling[])[]): Sentence {
  if (Array.isArray(value)) return value.flatMap(flatten);
  return [typeof value === 'number' ? String(value) : value];
}

/** Grafts the compiled messages onto the tree of plain ones. */
export function assemble(tree: Tree<unknown>, ...compiled: Tree<Compiled>[]): Tree<unknown> {
  for (const [key, branch] of compiled.flatMap((each) => Object.entries(each))) {
    tree[key] =
      typeof branch === 'function' ? messageOf(branch) : assemble((tree[key] ?? {}) as Tree<unknown>, branch);
  }
  return tree;
}

/** For a message picked from a table in which only some take arguments. */
export function partsOf<Args>(message: string | NoInfer<Message<Args>>, args: Args): Sentence {
  return typeof message === 'string' ? [message] : message.parts(args);
}
