// htmlparser2's tokenizer, with a faster way past text, scripts and attribute values, which are most of a page.

import { Tokenizer } from "htmlparser2";

/** The library's private state. `index` counts from the first chunk, and `offset` is where `buffer` starts. */
interface Position {
  buffer: string;
  index: number;
  offset: number;
}

export class FastTokenizer extends Tokenizer {}

// The library compares one character at a time. The method is private, so the class cannot declare it.
Object.assign(FastTokenizer.prototype, {
  fastForwardTo(this: Position, code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index - this.offset + 1);
    this.index = this.offset + (found < 0 ? this.buffer.length - 1 : found);
    return found >= 0;
  },
});
