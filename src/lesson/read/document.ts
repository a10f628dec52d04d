// Text to one YAML document, or to the first error in its syntax. Later ones mostly follow from it.
import {
  Composer,
  isScalar,
  Lexer,
  Parser,
  type CST,
  type ErrorCode,
  type ParsedNode,
  type YAMLError,
} from 'yaml';
import type { Problem } from '../../model/problem.ts';
import { LIMITS, overLimit } from '../limits.ts';
import { lookAlikeIn } from './look-alikes.ts';

export type Fail = (offset: number, problem: Problem) => never;

// Aliases, `<<` and duplicate keys are left to `readTree`, which takes linear time over them.
const OPTIONS = {
  schema: 'core',
  resolveKnownTags: false,
  stringKeys: true,
  uniqueKeys: false,
  merge: false,
};

const ADVICE: Partial<Record<ErrorCode, Problem>> = {
  BAD_INDENT: { code: 'advice.lineUp' },
  BLOCK_AS_IMPLICIT_KEY: { code: 'advice.quoteColon' },
  MULTILINE_IMPLICIT_KEY: { code: 'advice.checkKeys' },
  BAD_DQ_ESCAPE: { code: 'advice.backslash' },
  BAD_SCALAR_START: { code: 'advice.quote' },
};

export function readDocument(
  text: string,
  onNewLine: (offset: number) => void,
  fail: Fail,
): ParsedNode | null {
  let found: ParsedNode | null = null;
  for (const document of new Composer(OPTIONS).compose(tokensOf(text, onNewLine, fail))) {
    const { contents, errors, warnings, range } = document;
    const error = errors[0] ?? warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
    if (error) fail(error.pos[0], explain(error, text));
    // A `---` with nothing after it is harmless.
    if (!contents || (isScalar(contents) && contents.source === '')) continue;
    if (found) fail(range[0], { code: 'yaml.secondDocument' });
    found = contents;
  }
  return found;
}

/** Feeds the parser by hand, so that deep nesting is refused before anything recurses into it. */
function* tokensOf(text: string, onNewLine: (offset: number) => void, fail: Fail): Generator<CST.Token> {
  const parser = new Parser(onNewLine);
  onNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    // The stack also holds the document and the scalar in hand.
    if (parser.stack.length > LIMITS.nesting + 2) fail(offset, overLimit('nesting'));
  }
  yield* parser.end();
}

function explain({ code, message, pos: [offset] }: YAMLError, text: string): Problem {
  if (code === 'NON_STRING_KEY') return { code: 'yaml.keyNotText' };
  if (code === 'TAG_RESOLVE_FAILED') return { code: 'yaml.tag' };
  const start = text.lastIndexOf('\n', offset - 1) + 1;
  const [line = ''] = text.slice(start).split('\n', 1);
  const remedy = lookAlikeIn(line) ?? ADVICE[code] ?? { code: 'advice.checkAll' };
  // The parser's own words are the more exact, but are English. Other languages word its code.
  return {
    code: 'yaml.syntax',
    parserSays: message.slice(0, 200),
    cause: { code: `syntax.${code}` },
    remedy,
  };
}
