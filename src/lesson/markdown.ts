// Markdown to a small tree that views render as text. Raw HTML and images have no node in it.
import { Lexer, Tokenizer, type MarkedToken, type Token, type Tokens } from 'marked';
import { LIMITS } from './limits.ts';

type ProseTag =
  | 'h2'
  | 'h3'
  | 'p'
  | 'ul'
  | 'ol'
  | 'li'
  | 'blockquote'
  | 'pre'
  | 'code'
  | 'strong'
  | 'em'
  | 'table'
  | 'thead'
  | 'tbody'
  | 'tr'
  | 'th'
  | 'td';

export type Prose =
  | string
  | { tag: ProseTag; children: Prose[] }
  /** `href` is a web address, or `#…` for a moment in a lesson. */
  | { tag: 'a'; href: string; children: Prose[] }
  /** One of the lesson's `figures`, written as an image on a line of its own: `![what it shows](#figure=ID)`. */
  | { tag: 'figure'; id: string; label: string };

/** Short rows are padded to the width of the header, so a small text can stand for millions of cells. */
class BoundedTables extends Tokenizer {
  #room: number = LIMITS.markdownCells;

  override table(source: string): Tokens.Table | undefined {
    const [raw = ''] = this.rules.block.table.exec(source) ?? [];
    const [header, rule, ...rows] = raw.trimEnd().split('\n');
    const table = rule === undefined ? undefined : super.table(`${header}\n${rule}`);
    if (!table) return undefined;
    const cells = table.header.length * (rows.length + 1);
    // The lexer takes whatever token it is given.
    if (cells > this.#room) return { type: 'code', raw, text: raw.trimEnd() } as unknown as Tokens.Table;
    this.#room -= cells;
    return super.table(source);
  }
}

export function compileMarkdown(markdown: string): Prose[] {
  const compiling = compilingMarkdown(markdown);
  for (let next = compiling.next(); ; next = compiling.next()) if (next.done) return next.value;
}

/** Pauses after the words of each paragraph, item and cell, which is where the time goes. */
export function* compilingMarkdown(markdown: string): Generator<void, Prose[]> {
  const lexer = new Lexer({ gfm: true, tokenizer: new BoundedTables() });
  const blocks = lexer.blockTokens(markdown.replace(/\r\n?/g, '\n'), lexer.tokens);
  for (const { src, tokens } of lexer.inlineQueue) {
    lexer.state.inRawBlock = false;
    lexer.inlineTokens(src, tokens);
    yield;
  }
  return convertAll(blocks);
}

function convertAll(tokens: Token[]): Prose[] {
  return tokens.flatMap((token) => convert(token as MarkedToken));
}

const node = (tag: ProseTag, children: Prose[]): Prose => ({ tag, children });

const FIGURE = '#figure=';

function figureIn([first, second]: MarkedToken[]): Prose | undefined {
  const isFigure = first?.type === 'image' && !second && first.href.startsWith(FIGURE);
  return isFigure ? { tag: 'figure', id: first.href.slice(FIGURE.length), label: first.text } : undefined;
}

function convert(token: MarkedToken): Prose | Prose[] {
  switch (token.type) {
    case 'heading':
      return node(token.depth <= 2 ? 'h2' : 'h3', convertAll(token.tokens));
    case 'paragraph':
      return figureIn(token.tokens as MarkedToken[]) ?? node('p', convertAll(token.tokens));
    case 'blockquote':
    case 'strong':
    case 'em':
      return node(token.type, convertAll(token.tokens));
    case 'list':
      return node(
        token.ordered ? 'ol' : 'ul',
        token.items.map((item) => node('li', convertAll(item.tokens))),
      );
    case 'code':
      return node('pre', [token.text]);
    case 'codespan':
      return node('code', [token.text]);
    case 'table': {
      const row = (cells: { tokens: Token[] }[], tag: ProseTag) =>
        node(
          'tr',
          cells.map((cell) => node(tag, convertAll(cell.tokens))),
        );
      return node('table', [
        node('thead', [row(token.header, 'th')]),
        node(
          'tbody',
          token.rows.map((cells) => row(cells, 'td')),
        ),
      ]);
    }
    case 'link': {
      const children = convertAll(token.tokens);
      return /^(https?:\/\/|#)/i.test(token.href) ? { tag: 'a', href: token.href, children } : children;
    }
    case 'text':
      return token.tokens ? convertAll(token.tokens) : token.text;
    case 'escape':
    case 'image':
      return token.text;
    case 'space':
    case 'hr':
    case 'def':
      return [];
    case 'br':
    case 'checkbox':
    case 'del':
    case 'html':
    case 'list_item':
      return token.raw;
  }
}
