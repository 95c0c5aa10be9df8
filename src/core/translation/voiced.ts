import type { Gender } from '../gender';
import { overlaps, type Replacement, type Span } from '../text/span';
import { quotedSpans, withoutQuoted } from '../voices/quoted';
import { PARTIES, type Addressing, type Party, type SentenceVoices } from '../voices/voices';
import { rewrite } from './rewrite';
import type { Flag, SentenceJob, SentenceTranslator, TranslatedSentence } from './sentence';

export interface Rewording {
  edits: Replacement[];
  /** Words that may need a change which the rules could not make. */
  doubts: string[];
}

/** What a target language changes in a finished translation for those who speak and listen. */
export interface Voicing {
  /** Writes every second-person word in one form of address. */
  address(text: string, addressing: Addressing): Rewording;
  /** Makes what is said of the party agree with it. With no gender, only the number changes. */
  agree(text: string, party: Party, gender?: Gender): Rewording;
}

/** Gives each translation its voices by changing single words, whatever the model made of them. */
export function withVoices(translator: SentenceTranslator, voicing: Voicing): SentenceTranslator {
  const finish = (job: SentenceJob | undefined, result: TranslatedSentence) =>
    job?.voices ? applyVoices(job.source.text, result, job.voices, voicing) : result;
  return {
    async translate(jobs, signal) {
      const results = await translator.translate(jobs, signal);
      return results.map((result, index) => finish(jobs[index], result));
    },
  };
}

function applyVoices(
  source: string,
  translated: TranslatedSentence,
  { parties, asked, addressing, quoted }: SentenceVoices,
  voicing: Voicing,
): TranslatedSentence {
  if (translated.flags.some(({ kind }) => kind === 'untranslated')) return translated;
  let result = translated;
  const flags: Flag[] = [];
  const unset: Party[] = [];
  const find = (reword: (text: string) => Rewording): Rewording => {
    const { text } = result.target;
    const spans = quotedInTarget(source, quoted, text);
    if (spans) return reword(withoutQuoted(text, spans));
    // The model lost a quotation mark, so there is no telling whose words these are.
    const { edits, doubts } = reword(text);
    return {
      edits: [],
      doubts: [...edits.map(({ start, end }) => text.slice(start, end)), ...doubts],
    };
  };

  if (addressing) {
    const { edits, doubts } = find((text) => voicing.address(text, addressing));
    result = edit(result, edits);
    const message = `The form of address should be ${addressing.form}. Check ${list(doubts)}.`;
    if (doubts.length > 0) flags.push({ kind: 'address', message });
  }
  for (const party of PARTIES) {
    const choice = parties[party];
    if (!choice) continue;
    const agree = (gender?: Gender) => find((text) => voicing.agree(text, party, gender));
    if (choice === 'unset') {
      if (addressing && party.startsWith('addressee')) result = edit(result, agree().edits);
      const [feminine, masculine] = [agree('feminine').edits, agree('masculine').edits];
      const differs = JSON.stringify(feminine) !== JSON.stringify(masculine);
      if (differs || asked.includes(party)) unset.push(party);
      continue;
    }
    const { edits, doubts } = agree(choice);
    const settled = result.people.filter(({ gender }) => gender === choice || gender === 'both');
    result = edit(
      result,
      edits.filter((each) => !settled.some((person) => overlaps(person, each))),
    );
    const message = `The translation may not show that the ${party === 'we' ? 'speakers' : party} should be ${choice}. Check ${list(doubts)}.`;
    if (doubts.length > 0) flags.push({ kind: 'gender-not-honoured', message });
  }
  return { ...result, flags: [...result.flags, ...flags], ...(unset.length > 0 && { unset }) };
}

/** Nothing if the target's quotations do not answer the source's. */
function quotedInTarget(source: string, quoted: readonly Span[], target: string) {
  if (quoted.length === 0) return [];
  const continues = quoted[0]?.start === 0 && !/^["“„«'‘]/.test(source);
  const end = continues ? target.search(/["”»]|['’](?!\p{L})/u) + 1 : 0;
  const spans = [...(end > 0 ? [{ start: 0, end }] : []), ...quotedSpans(target, end)];
  return spans.length === quoted.length ? spans : undefined;
}

function edit(sentence: TranslatedSentence, edits: readonly Replacement[]): TranslatedSentence {
  if (edits.length === 0) return sentence;
  const { target, people } = sentence;
  const { text, forward } = rewrite(target.text, edits);
  const move = <T extends Span>(span: T): T => ({ ...span, ...forward(span) });
  return {
    ...sentence,
    target: { ...target, text, wrappers: target.wrappers.map(move) },
    people: people.map(move),
  };
}

function list(words: readonly string[]): string {
  return [...new Set(words)].map((word) => `“${word}”`).join(', ');
}
