/** One node of a pattern in tree-sitter's query syntax. */
export interface Pattern {
  /** A node's type, a token, `_` for any node, or nothing if it has `options`. */
  type?: string;
  isNamed?: boolean;
  options?: Pattern[];
  field?: string;
  absentFields: string[];
  children: Pattern[];
  captures: string[];
  isOptional?: boolean;
  /** No named node stands between it and the one before, or after it. */
  isAnchored?: boolean;
  isLast?: boolean;
}

export interface Predicate {
  capture: string;
  test(text: string): boolean;
}

export interface Rule {
  pattern: Pattern;
  predicates: Predicate[];
}

const TOKEN = /;.*|"(?:[^"\\]|\\.)*"|#[\w-]+\?|[@!]?\w[\w.]*:?|\S/g;

const TESTS: Record<string, (values: string[]) => Predicate['test']> = {
  eq: (values) => (text) => text === values[0],
  'any-of': (values) => (text) => values.includes(text),
  match([source = '']) {
    const regex = new RegExp(source);
    return (text) => regex.test(text);
  },
};

/** Reads the query syntax, but for the quantifiers `*` and `+`, supertypes and directives. */
export class QueryReader {
  readonly #tokens: string[];
  #at = 0;
  #predicates: Predicate[] = [];

  constructor(source: string) {
    this.#tokens = (source.match(TOKEN) ?? []).filter((token) => !token.startsWith(';'));
  }

  rules(): Rule[] {
    const rules: Rule[] = [];
    while (this.#at < this.#tokens.length) {
      this.#predicates = [];
      rules.push({ pattern: this.#pattern(), predicates: this.#predicates });
    }
    return rules;
  }

  #peek(ahead = 0): string {
    return this.#tokens[this.#at + ahead] ?? '';
  }

  #next(): string {
    if (this.#at === this.#tokens.length)
      throw new Error('A query ends in the middle of a pattern.');
    return this.#tokens[this.#at++] as string;
  }

  #take(token: string): boolean {
    return this.#peek() === token && this.#next() === token;
  }

  #pattern(): Pattern {
    const pattern: Pattern = { absentFields: [], children: [], captures: [] };
    if (/^\w+:$/.test(this.#peek())) pattern.field = this.#next().slice(0, -1);
    const token = this.#next();
    if (token === '[') {
      pattern.options = [];
      while (!this.#take(']')) pattern.options.push(this.#pattern());
    } else if (token === '(' && /^\w/.test(this.#peek())) {
      pattern.type = this.#next();
      pattern.isNamed = true;
      this.#children(pattern);
    } else if (token === '(') {
      this.#children(pattern);
      if (pattern.children.length > 1) throw new Error('A query has a group of several patterns.');
      pattern.options = pattern.children.splice(0);
    } else if (token === '_') pattern.type = token;
    else if (token.startsWith('"'))
      Object.assign(pattern, { type: JSON.parse(token), isNamed: false });
    else throw new Error(`A query has ${token} where a pattern should be.`);
    pattern.isOptional = this.#take('?');
    while (this.#peek().startsWith('@')) pattern.captures.push(this.#next().slice(1));
    return pattern;
  }

  #children({ children, absentFields }: Pattern): void {
    while (!this.#take(')')) {
      const isAnchored = this.#take('.');
      if (this.#peek(1).startsWith('#')) this.#predicate();
      else if (this.#peek().startsWith('!')) absentFields.push(this.#next().slice(1));
      else if (this.#peek() !== ')') children.push({ ...this.#pattern(), isAnchored });
      else (children.at(-1) as Pattern).isLast = true;
    }
  }

  #predicate(): void {
    this.#next();
    const [written, not, name = ''] = /^#(not-)?(.+)\?$/.exec(this.#next()) ?? [];
    const capture = this.#next().slice(1);
    const values: string[] = [];
    while (!this.#take(')')) values.push(JSON.parse(this.#next()));
    const test = TESTS[name]?.(values);
    if (!test) throw new Error(`A query uses ${written}, which the code map does not know.`);
    this.#predicates.push({ capture, test: not ? (text) => !test(text) : test });
  }
}
