import type { SourceDocument } from '../../formats/segment';
import type { VoicedAnalysis } from '../../voices/binder';
import type { MarkedMention } from '../analysis';
import { findAnchor } from '../anchors';
import { listCast, type CastMember } from '../cast/cast';
import { canTake, withChoices, type Choice } from '../cast/choose';
import { idOfMention, idOfSpeaker } from '../cast/ids';
import { append, only } from '../collections';
import type { DecisionFile } from '../decision-json';
import type { Ruling } from '../decisions';
import { nameKeyOf } from '../english/spelling';
import { PlaceMap } from '../place-map';
import { startsOf, wordsOf } from '../sentence-index';
import { splitContext, type Answer } from './answers';

export interface MatchedAnswers {
  store(file: DecisionFile): DecisionFile;
  /** How many people get a decision. */
  taken: number;
  /** One sentence for each answer that is not used, with its line. */
  problems: string[];
}

/** A sentence that has changed since the question went out must be more alike than this. */
const LEAST_LIKENESS = 0.75;

/** Finds whom each answer is about. An answer is never guessed at, and never dropped in silence. */
export function matchAnswers(
  answers: readonly Answer[],
  document: SourceDocument,
  analysis: VoicedAnalysis,
  file: string,
): MatchedAnswers {
  const find = createFinder(document, listCast(document, analysis));
  const own = answersFor(file, answers, (each) => each.id.startsWith('p-') && !!find.byId(each));
  const problems: [number, string][] = [];
  const refuse = ({ line }: Answer, why: string) => problems.push([line, `Line ${line}: ${why}`]);
  const byMember = new Map<CastMember, Answer[]>();
  for (const answer of own) {
    const { ruling, written, person } = answer;
    const member = find.byId(answer) ?? find.byWords(answer);
    if (!ruling) refuse(answer, `“${written}” is not a gender. Write F or M.`);
    else if (!member) refuse(answer, `“${person}” was not found. The text may have changed.`);
    else if (!canTake(member, ruling)) refuse(answer, `“${member.label}” must be F or M.`);
    else if (member.mentions.some((each) => isTaggedOtherwise(each, ruling))) {
      refuse(answer, `“${member.label}” has a tag that says otherwise. Change the tag.`);
    } else append(byMember, member, answer);
  }
  const choices = [...byMember].flatMap(([member, given]): Choice[] => {
    const ruling = only(given.map((each) => each.ruling));
    if (ruling) return [[member, ruling]];
    for (const each of given) refuse(each, `“${member.label}” has another answer in another row.`);
    return [];
  });
  return {
    store: (stored) => withChoices(stored, document, choices),
    taken: choices.length,
    problems: problems.sort(([a], [b]) => a - b).map(([, message]) => message),
  };
}

/** A tag on "I", "we" or "you" binds only its sentence. */
function isTaggedOtherwise({ tag, kind }: MarkedMention, ruling: Ruling): boolean {
  return tag !== undefined && kind !== 'participant' && tag.choice !== ruling;
}

/** A sheet may cover several files. One that was renamed since is known by its people. */
function answersFor(file: string, answers: readonly Answer[], isKnown: (each: Answer) => boolean) {
  const keyOf = (path: string) => wordsOf(path.replace(/\P{ASCII}/gu, '?')).join(' ');
  const files = new Set(answers.map((each) => keyOf(each.file)));
  const name = files.has(keyOf(file)) ? file : (answers.find(isKnown)?.file ?? file);
  return answers.filter((each) => !each.file || keyOf(each.file) === keyOf(name));
}

function createFinder(document: SourceDocument, cast: readonly CastMember[]) {
  const byId = new Map<string, CastMember>();
  const byLabel = new Map<string, CastMember[]>();
  for (const member of cast) {
    const { id, label, mentions, speaker } = member;
    const labels = (speaker?.names ?? []).map(idOfSpeaker);
    const places = mentions.map((each) => idOfMention(document, each));
    for (const each of [id, ...labels, ...places]) byId.set(each, member);
    append(byLabel, nameKeyOf(label), member);
    if (speaker) append(byLabel, nameKeyOf(`${label} (speaker)`), member);
  }
  const places = new PlaceMap(
    cast.flatMap((member) =>
      [...member.mentions, ...member.lines].map(({ segment, start, end }) => ({
        segment,
        start,
        end,
        member,
      })),
    ),
  );
  return {
    byId: ({ id }: Answer) => byId.get(id),
    byWords({ id, person, context }: Answer): CastMember | undefined {
      // A speaker who is gone has left their line to somebody else.
      if (/^[sv]-/.test(id)) return undefined;
      const parts = splitContext(context);
      if (!parts) return id ? undefined : only(byLabel.get(nameKeyOf(person)) ?? []);
      const { before, words, after } = parts;
      const match = findAnchor(document, {
        segmentId: '',
        sentence: before + words + after,
        words,
        occurrence: startsOf(wordsOf(words), wordsOf(before)).length,
        lookalike: LEAST_LIKENESS,
      });
      return match && places.overlapping(match.segment, match)[0]?.member;
    },
  };
}
