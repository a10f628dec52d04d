// A condition or a computed value is an object with one key. Taken apart, it can be switched on exhaustively.

export type Operation<E> = E extends object
  ? { [K in keyof E]: { operator: K; operand: E[K] } }[keyof E]
  : never;

export function operationOf<E extends object>(expression: E): Operation<E> {
  const [operator, operand] = Object.entries(expression)[0] as [string, unknown];
  return { operator, operand } as Operation<E>;
}
