import assert from 'node:assert/strict';
import { checkSentence } from '../../../../src/core/languages/ro/checker';
import type { Problem } from '../../../../src/core/languages/ro/checker/problem';
import type {
  Expectations,
  ExpectedPerson,
} from '../../../../src/core/languages/ro/grammar/expectations';
import { sentenceOf } from '../../../../src/core/languages/ro/grammar/sentence';
import { splice } from '../../../../src/core/text/span';
import { romanian } from './support';

export function check(text: string, expectations?: Expectations): Problem[] {
  return checkSentence(sentenceOf(text, romanian), expectations);
}

type Parties = Expectations['parties'];

/** `[F:…]` and `[M:…]` mark a person who should be feminine or masculine. */
export function checkMarked(
  marked: string,
  parties?: Parties,
): { text: string; problems: Problem[] } {
  const people: ExpectedPerson[] = [];
  const text = marked.replace(/\[([FM]):(.*?)\]/g, (_, letter, words: string, at: number) => {
    const start = at - '[F:]'.length * people.length;
    people.push({
      start,
      end: start + words.length,
      gender: letter === 'F' ? 'feminine' : 'masculine',
    });
    return words;
  });
  return { text, problems: check(text, { people, parties }) };
}

/** One test for each line of "wrong => right". The mended sentence must then pass. */
export function mends(lines: string, parties?: Parties): void {
  for (const [wrong = '', right = ''] of linesOf(lines).map((line) => line.split(' => '))) {
    it(`mends ${wrong}`, () => {
      const { text, problems } = checkMarked(wrong, parties);
      assert.equal(
        splice(
          text,
          problems.flatMap(({ fix }) => fix),
        ),
        right,
      );
      assert.deepEqual(check(right, { parties }), []);
    });
  }
}

export function accepts(lines: string, parties?: Parties): void {
  for (const line of linesOf(lines)) {
    it(`accepts ${line}`, () => {
      assert.deepEqual(
        checkMarked(line, parties).problems.map(({ message }) => message),
        [],
      );
    });
  }
}

function linesOf(lines: string): string[] {
  return lines.trim().split(/\s*\n\s*/);
}
