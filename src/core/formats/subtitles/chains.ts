import { plainRichText } from '../../text/rich-text';
import { splitSentences } from '../../text/sentences';
import { shiftSpan, sliceSpan, type Span } from '../../text/span';
import { readCueText, styleAt, type CueText } from './cue-text';
import { endsSentence, isColourChange, needsMore, startsAnew, startsSmall } from './run-on';
import type { Cue } from './scan';
import type { Spelling } from './spelling';
import { findTurns, type Turn } from './turns';

export interface ReadCue extends Cue, CueText {
  turns: Turn[];
}

/** Words in one cue. The span counts in the cue's text. */
export interface Run extends Span {
  cue: ReadCue;
}

/** What is translated as one: a turn, or a sentence that runs through several cues. */
export interface Chain {
  runs: Run[];
  speaker?: string;
}

/** In seconds. */
const LONGEST_PAUSE = 5;
/** Cues that overlap by more are on the screen together. */
const LONGEST_OVERLAP = 0.25;
const MOST_CUES = 12;
/** Without full stops, nothing else ends a chain. */
const MOST_UNPUNCTUATED_CUES = 3;
/** A cue with more lines is a list or a page of credits. */
const MOST_WRAPPED_LINES = 6;
const NEAR = 60;

export function readCues(content: string, cues: readonly Cue[], spelling: Spelling): ReadCue[] {
  const texts = cues.map((cue) => ({ ...cue, ...readCueText(content, cue, spelling) }));
  return texts.map((cue, index) => {
    const rolls = repeatsLine(texts[index - 1], cue) || repeatsLine(cue, texts[index + 1]);
    const keepsLines = rolls || cue.text.split('\n').length > MOST_WRAPPED_LINES;
    return { ...cue, turns: findTurns(cue, spelling, keepsLines) };
  });
}

/** Captions that roll up show each line twice. */
function repeatsLine(cue: CueText | undefined, next: CueText | undefined): boolean {
  if (!cue || !next) return false;
  return cue.text.split('\n').at(-1)?.trim() === next.text.split('\n', 1)[0]?.trim();
}

export function findChains(cues: readonly ReadCue[]): Chain[] {
  const stops = cues.filter(({ text }) => /[.!?…।]["'”’]?(?:\s|$)/.test(text)).length;
  const isPunctuated = stops * 8 >= cues.length;
  const ordinary = new Set(cues.flatMap(({ text }) => text.match(/(?<!\p{L})\p{Ll}+/gu) ?? []));
  const mostCues = isPunctuated ? MOST_CUES : MOST_UNPUNCTUATED_CUES;
  const carriesVoice = namesOnlyChanges(cues);
  const chains: Chain[] = [];
  let voice: string | undefined;
  let previous: Turn | undefined;
  for (const cue of cues) {
    for (const turn of cue.turns) {
      if (turn.openedBy) voice = turn.openedBy === 'voice' ? turn.speaker : undefined;
      const speaker = turn.speaker ?? (carriesVoice && !turn.isSound ? voice : undefined);
      const run = { cue, start: turn.start, end: turn.end };
      const chain = chains.at(-1);
      const last = chain?.runs.at(-1);
      const isSpeech = !turn.isSound && !previous?.isSound;
      previous = turn;
      const goesOn =
        chain &&
        last &&
        isSpeech &&
        chain.runs.length < mostCues &&
        (turn.speaker === undefined || turn.speaker === chain.speaker) &&
        (turn.openedBy !== 'dash' || startsSmall(sliceSpan(cue.text, turn))) &&
        follows(last, run) &&
        runsOn(last, run, isPunctuated, ordinary);
      if (goesOn) extend(chains, chain, last, run);
      else chains.push({ runs: [run], speaker });
    }
  }
  return chains;
}

/** Whether a voice tag holds until the next, or each cue of a known speaker has its own. */
function namesOnlyChanges(cues: readonly ReadCue[]): boolean {
  return !cues.some(({ turns: [first] }, index) => {
    const last = cues[index - 1]?.turns.at(-1);
    return first?.openedBy === 'voice' && first.speaker === last?.speaker;
  });
}

function follows(last: Run, run: Run): boolean {
  const pause = run.cue.from - last.cue.to;
  return (
    last.cue !== run.cue &&
    pause <= LONGEST_PAUSE &&
    pause >= -LONGEST_OVERLAP &&
    last.cue.text.slice(last.end).trim() === '' &&
    !/[♪♫#]/.test(run.cue.text.slice(0, run.start)) &&
    !repeatsLine(last.cue, run.cue) &&
    !isColourChange(styleAt(last.cue, last.end - 1), styleAt(run.cue, run.start))
  );
}

/** A capital goes on with a sentence as a name or "I", but not on a word that is seen without it. */
function runsOn(
  last: Run,
  run: Run,
  isPunctuated: boolean,
  ordinary: ReadonlySet<string>,
): boolean {
  const [before, after] = [textOf(last).slice(-NEAR), textOf(run).slice(0, NEAR)];
  if (endsSentence(before, after)) return false;
  if (startsSmall(after) || needsMore(before)) return true;
  return isPunctuated && !startsAnew(before, after) && !startsAnew(before, after, ordinary);
}

/** Only the sentence that crosses is joined, so that no other can stray from its cue. */
function extend(chains: Chain[], chain: Chain, last: Run, run: Run): void {
  const { speaker } = chain;
  const before = sentencesOf(last);
  const [own, earlier] = [before.at(-1), before.at(-2)];
  let { runs } = chain;
  if (own && earlier) {
    runs = [{ ...last, start: own.start }];
    last.end = earlier.end;
    chains.push({ runs, speaker });
  }
  const [first = run, later] = sentencesOf(run);
  const [left = last, right] = [runs.at(-1), { ...run, end: first.end }];
  // Dots that only say "continued" stay at the cues' edges.
  left.end -= /(?<=\S) ?(?:\.\.\.|…)$/.exec(textOf(left))?.[0].length ?? 0;
  right.start += /^(?:\.\.\.|…) ?(?=\S)/.exec(textOf(right))?.[0].length ?? 0;
  runs.push(right);
  if (later) chains.push({ runs: [{ ...run, start: later.start }], speaker });
}

function sentencesOf(run: Run): Span[] {
  return splitSentences(plainRichText(textOf(run))).map((each) => shiftSpan(each, run.start));
}

export function textOf(run: Run): string {
  return sliceSpan(run.cue.text, run);
}
