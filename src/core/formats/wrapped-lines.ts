/** A line's words, and how many columns it fills with its indentation. */
export interface LineShape {
  text: string;
  width: number;
}

/** Nobody wraps prose narrower than this. */
const NARROWEST_WRAP = 40;
/** A longer line was not wrapped at all. */
const WIDEST_WRAP = 130;
/** A line that is indented further is centred, not filled. */
const DEEPEST_INDENT = 12;

const ENDS_SENTENCE = /[.!?…:]["'”’)\]*_]{0,4}$/;
const NEEDS_MORE =
  /(?:^|\s)(?:an?|the|of|to|and|or|for|with|by|from|at|in|as|that|than|is|are|was|were|has|have|my|our|your|their|(?:Mrs?|Ms|Dr|Prof|e\.g|i\.e)\.)$/;
const STARTS_SMALL = /^["'“‘([*_]{0,4}\p{Ll}/u;
const STARTS_CAPITAL = /^["'“‘([*_]{0,4}\p{Lu}/u;
const GREETING = /^(?:Dear|Hi|Hello|Good \w+)\b.{0,40},$/;
const ALL_BOLD = /^(\*\*|__)[^*_]+\1$/;
const FIELD = /^[*_]{0,2}\p{Lu}[\p{L} -]{0,24}[*_]{0,2}:[*_]{0,2}\s/u;

/**
 * For each line of a block but the last, whether it was only wrapped, so that its sentence goes on
 * in the next. Lists, verse, addresses and one sentence a line keep their lines.
 */
export function findWrappedLines(lines: readonly LineShape[]): boolean[] {
  const width = lines.reduce((widest, line) => Math.max(widest, line.width), 0);
  const endsAsProse = ENDS_SENTENCE.test(tailOf(lines.at(-1)));
  const isVerse = looksLikeVerse(lines);
  const isAllCapitals = lines.every(({ text }) => !/\p{Ll}/u.test(text));
  const junctions = lines.slice(1).map((next, index) => {
    const line = lines[index] ?? next;
    const tail = tailOf(line);
    const nextWord = /^\S*/.exec(next.text)?.[0] ?? '';
    const isFull = line.width + 1 + nextWord.length > width * 0.85 && width <= WIDEST_WRAP;
    const filled = Math.min(line.width, line.text.length + DEEPEST_INDENT);
    const isLong = filled >= NARROWEST_WRAP;
    const mayRunOn = isFull && isLong && !FIELD.test(next.text);
    let runsOn: boolean;
    if (NEEDS_MORE.test(tail)) runsOn = !isVerse || isLong;
    else if (ENDS_SENTENCE.test(tail)) runsOn = false;
    else if (STARTS_SMALL.test(next.text)) {
      const isGreeting = GREETING.test(line.text);
      runsOn = isLong ? endsAsProse || isFull : endsAsProse && !isGreeting && /\s/.test(line.text);
    } else {
      const isProse = !isVerse || isAllCapitals || !STARTS_CAPITAL.test(next.text);
      runsOn = mayRunOn && endsAsProse && isProse && filled >= 55;
    }
    return { runsOn, mayRunOn };
  });
  const isWrapped = junctions.some(({ runsOn, mayRunOn }) => runsOn && mayRunOn);
  return junctions.map(({ runsOn, mayRunOn }) => runsOn || (isWrapped && mayRunOn));
}

/** The same where lines are joined when they are shown, so that writers break them anywhere. */
export function findJoinedLines(lines: readonly LineShape[]): boolean[] {
  const isProse = ENDS_SENTENCE.test(tailOf(lines.at(-1))) && !looksLikeVerse(lines);
  return findWrappedLines(lines).map((isWrapped, index) => {
    const [line = '', next = ''] = [lines[index]?.text, lines[index + 1]?.text];
    if (isWrapped) return true;
    if (ENDS_SENTENCE.test(tailOf(lines[index])) || GREETING.test(line)) return false;
    return STARTS_SMALL.test(next) || (isProse && !FIELD.test(next) && !ALL_BOLD.test(line));
  });
}

function looksLikeVerse(lines: readonly LineShape[]): boolean {
  return lines.length >= 3 && lines.every(({ text }) => !STARTS_SMALL.test(text));
}

function tailOf(line: LineShape | undefined): string {
  return line?.text.slice(-30) ?? '';
}

export function wrapWidth(lines: readonly LineShape[]): number {
  return lines.reduce((widest, line) => Math.max(widest, line.width), NARROWEST_WRAP);
}
