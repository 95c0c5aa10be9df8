import type { FarLink } from '.';
import { endsPhrase } from '../describers';
import { keysOf, linkOf, type Sentence } from '../sentence';
import type { Free } from './clauses';
import { IMPERSONAL, isDoubtful } from './doubts';
import { MANNER, RENDERS, STATES } from './word-classes';
import type { Nominal } from './nominals';
import { ownerOf, type Context, type Owner, type Word } from './owners';

/** The adjectives and participles of a clause that are in no noun's phrase. */
export function describedIn(context: Context): FarLink[] {
  const { sentence, clause } = context;
  const links: FarLink[] = [];
  let previous: (Word & { owner: Owner }) | undefined;
  for (const unit of clause.units) {
    const word = unit.kind === 'free' && wordOf(sentence, unit);
    if (!word) continue;
    const owner = listedWith(sentence, word, previous) ?? ownerOf(context, word);
    if (!owner) continue;
    previous = { ...word, owner };
    const { person, isDropped, tie } = owner;
    const nominal =
      isDropped && tie !== 'object' ? fitting(context, word, owner.nominal) : owner.nominal;
    const unnamed = !isDropped ? undefined : tie === 'object' ? 'object' : 'subject';
    const doubtful = isDoubtful(context, word, owner);
    links.push({
      ...word.link,
      number: word.number,
      person,
      phrase: nominal?.phrase,
      doubtful,
      unnamed,
      isPredicate: tie === 'predicate' && !IMPERSONAL.test(word.link.text),
    });
  }
  return links;
}

/** A dropped subject may be anybody named so far, and the word's gender tells who. */
function fitting({ nominals }: Context, { link, number, unit }: Word, likeliest?: Nominal) {
  const fits = ({ cells }: Nominal) => cells.includes(`${link.shows} ${number}`);
  if (!likeliest || fits(likeliest)) return likeliest;
  return (
    nominals.findLast((each) => each.phrase && each.first < unit.first && fits(each)) ?? likeliest
  );
}

function wordOf(sentence: Sentence, unit: Free): Word | undefined {
  const { word } = unit;
  const token = sentence.tokens[word.at];
  if ('forms' in word) {
    const link = linkOf(token, word.forms);
    return link && { unit, link, number: word.number, lemma: '', onlyDescribes: false };
  }
  const { singular, plural } = word.paradigm;
  const number = Object.values(singular).includes(token?.key ?? '') ? 'singular' : 'plural';
  const link = linkOf(token, number === 'singular' ? singular : plural);
  const lemma = singular.masculine;
  const isManner = MANNER.has(token?.key ?? '');
  const onlyDescribes = STATES.has(lemma) || (word.isParticiple && !isManner);
  return link && { unit, link, number, lemma, onlyDescribes };
}

/** "Obosit și flămând", "găsit mort", "cel mai bun". */
function listedWith(sentence: Sentence, word: Word, previous?: Word & { owner: Owner }) {
  if (previous?.number !== word.number) return undefined;
  const gap = keysOf(sentence, previous.unit.next, word.unit.first - 1);
  const isAlike = previous.link.shows === word.link.shows;
  if (gap === '') {
    const describes = STATES.has(word.lemma) || previous.lemma === '' || word.onlyDescribes;
    const isRendered = RENDERS.test(previous.lemma) || previous.lemma === 'dat';
    return isAlike && (describes || isRendered) ? previous.owner : undefined;
  }
  const isListed = /^(?:,|(?:, )?(?:și|dar|sau|ci|nici|însă|nu|deși)(?: nu| și)?)$/.test(gap);
  const isComplete = word.onlyDescribes || endsPhrase(sentence, word.unit.next);
  if (isListed) return isComplete ? previous.owner : undefined;
  const isResumed = /(?:^| )(?:și|dar|sau|ci|nici|câte)$/.test(gap) && isAlike && isComplete;
  return isResumed ? { ...previous.owner, tie: 'loose' as const } : undefined;
}
