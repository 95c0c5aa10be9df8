import type { Segment } from '../formats/segment';
import { isOpenQuestion, type MarkedMention } from '../people/analysis';
import type { Syntax } from '../people/syntax/phrase';
import { countLeading } from '../text/search';
import { sliceSpan, type Span } from '../text/span';
import { hasYou, joinsYou, partiesIn, partyOfYou, statesOfYou } from './english';
import type { Party, SentenceVoices, Voices } from './voices';

export interface VoicedSegment {
  segment: Segment;
  quoted: Span[];
  /** The segment's text without its quotations. */
  own: string;
  /** In the order of the text. */
  roles: [MarkedMention, Party][];
}

export function voicesOfSentences(
  { segment, quoted, own, roles }: VoicedSegment,
  voices: Voices,
  parse: (segment: Segment) => Syntax,
): (SentenceVoices | undefined)[] {
  const commanding = voices.address ? sentencesThatCommand(parse(segment), own) : undefined;
  return segment.sentences.map((span, index) => {
    const text = sliceSpan(own, span);
    if (!/\p{L}/u.test(text)) return undefined;
    const named = within(roles, ([mention]) => mention, span);
    const isPlural = named.some(([, party]) => party === 'addressees');
    const isSingular = named.some(
      ([{ kind }, party]) => party === 'addressee' && kind !== 'participant',
    );
    const you = isPlural ? 'addressees' : isSingular ? 'addressee' : partyOfYou(text, voices);

    const parties: SentenceVoices['parties'] = {};
    const isJoint = joinsYou(text);
    for (const party of partiesIn(text, isJoint ? undefined : you))
      parties[party] = voices[party] ?? 'unset';
    // A person whom the sentence names as a party has the last word in it, and a tag above all.
    const ranked = named.toSorted(([a], [b]) => rankOf(a) - rankOf(b));
    const inBothForms = new Set<Party>();
    const asked: Party[] = [];
    for (const [mention, role] of ranked) {
      const { gender, sure } = mention;
      const party = role === 'addressee' ? you : role;
      if (gender === 'both') inBothForms.add(party);
      else if (sure && gender !== 'ambiguous') parties[party] = gender;
      else if (isOpenQuestion(mention) && mention.kind !== 'name') {
        parties[party] ??= 'unset';
        asked.push(party);
      }
    }
    const steered = Object.entries(parties).filter(([party]) => !inBothForms.has(party as Party));

    const form = isJoint && voices.address === 'informal' ? undefined : voices.address;
    const addressing = form && {
      form,
      several: you === 'addressees',
      hasYou: hasYou(text),
      states: statesOfYou(text),
      commands:
        !text.includes('?') && (commanding?.has(index) === true || /\bplease\b/i.test(text)),
    };
    if (steered.length === 0 && !addressing) return undefined;
    return {
      parties: Object.fromEntries(steered),
      asked,
      addressing,
      quoted: within(quoted, (each) => each, span).map(({ start, end }) => ({
        start: Math.max(start, span.start) - span.start,
        end: Math.min(end, span.end) - span.start,
      })),
    };
  });
}

function rankOf({ tag, kind }: MarkedMention): number {
  return tag ? 2 : Number(kind === 'participant');
}

function sentencesThatCommand({ clauses, tokens }: Syntax, own: string): Set<number> {
  const verbs = clauses.flatMap(({ tense, firstToken }) =>
    tense === 'imperative' ? (tokens[firstToken] ?? []) : [],
  );
  // The tagger takes many an opening verb for a noun or an adjective: "Open the file".
  const openers = tokens.filter(
    ({ sentence, pos, normal }, at) =>
      tokens[at - 1]?.sentence !== sentence &&
      /^(?:VERB|NOUN|PROPN|ADJ)$/.test(pos) &&
      !/(?:[^r]ing|[^e]ed|[^s]s)$/.test(normal) &&
      /^(?:the|an?|your|this|these|all|it|me|us|them)$/.test(tokens[at + 1]?.normal ?? ''),
  );
  return new Set(
    [...verbs, ...openers]
      .filter(({ start }) => own[start] !== '”')
      .map(({ sentence }) => sentence),
  );
}

/** The ascending items that touch the span. */
function within<T>(items: readonly T[], spanOf: (item: T) => Span, { start, end }: Span): T[] {
  return items.slice(
    countLeading(items, (item) => spanOf(item).end <= start),
    countLeading(items, (item) => spanOf(item).start < end),
  );
}
