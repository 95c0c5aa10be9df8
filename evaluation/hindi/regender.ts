import { passagesOf } from '../../src/core/check/passage';
import { applyFixes } from '../../src/core/check/problem';
import { regender } from '../../src/core/check/regender';
import { formatNamed } from '../../src/core/formats';
import { GENDERS, type Gender } from '../../src/core/gender';
import { createLanguage } from '../../src/core/languages';
import type { Party } from '../../src/core/voices/voices';
import { readResource } from '../../src/host/resources';
import { readLines } from '../corpora/files';
import { joinFindings, shareRow, type Findings } from '../report';
import { textsOf, type Selection } from '../selection';
import { changesOf, readCases } from './cases';
import { changedPlaces, speaksOf, sureForms, wordsOf, type Scored } from './scorer';

const { proofreader } = createLanguage('hi', readResource);
const SCORED: readonly Scored[] = ['speaker', 'addressee'];

/** As `genus regender --lang hi`. */
export function regendered(text: string, party: Party, gender: Gender): string {
  const passages = passagesOf(formatNamed('text').parse(text, { language: 'hi' }), false);
  return applyFixes(text, regender(passages, { [party]: gender }, proofreader));
}

/** Every word is labelled, so each change is either wanted or collateral. */
export function measureWritten({ part }: Selection): Findings {
  const sentences = readCases(part).map((line) =>
    changesOf(line).map((change) => {
      const got = regendered(change.given, change.party, change.gender);
      const [before = [], wanted = [], after = []] = [change.given, change.wanted, got].map(
        wordsOf,
      );
      const due = changedPlaces(before, wanted);
      const forms = due.map((at) => after[at] === wanted[at]);
      const harms = changedPlaces(before, after).some((at) => !due.includes(at));
      return { ...change, got, forms, harms };
    }),
  );
  const changes = sentences.flat();
  const formRows = [...SCORED, 'we'].map((party) => {
    const forms = changes.filter((each) => each.party === party).flatMap((each) => each.forms);
    return shareRow(`model-written: ${party} forms flipped`, forms, Boolean, '98%');
  });
  return {
    rows: [
      ...formRows,
      shareRow(
        'model-written: sentences with collateral change',
        sentences,
        (all) => all.some(({ harms }) => harms),
        'at most 1%',
      ),
      shareRow('model-written: sentences exactly right in all six changes', sentences, (all) =>
        all.every(({ got, wanted }) => got === wanted),
      ),
    ],
    misses: changes
      .filter(({ got, wanted }) => got !== wanted)
      .map(({ party, got, wanted }) => `${party}: ${got} ≠ ${wanted}`),
  };
}

/** Nothing is labelled, so only forms that can be nobody else's count as flips. */
export function measureTatoeba(selection: Selection): Findings {
  const read = (language: string) =>
    readLines(selection.dataFolder, `tatoeba/eng-hin/tatoeba-v2021-08-07.${language}`);
  const hindi = read('hin');
  const texts = textsOf(
    read('eng').map((group, at) => ({ group, text: hindi[at] ?? '' })),
    selection,
  );
  const findings = SCORED.map((party): Findings => {
    const results = texts.map(({ text }) => scoreUnlabelled(text, party));
    const absent = results.filter(({ isPresent }) => !isPresent);
    const withSure = results.filter(({ flips }) => flips.length > 0);
    const changesOthers = ({ others }: (typeof results)[number]) => others.length > 0;
    const name = `Tatoeba, ${party}:`;
    return {
      rows: [
        shareRow(
          `${name} sure forms flipped`,
          results.flatMap(({ flips }) => flips),
          Boolean,
          '98%',
        ),
        shareRow(
          `${name} another word changed, in sentences with a sure form`,
          withSure,
          changesOthers,
        ),
        shareRow(
          `${name} a word changed, in sentences without the ${party}`,
          absent,
          changesOthers,
          'at most 1%',
        ),
        shareRow(`${name} any but a sure form changed, in all sentences`, results, changesOthers),
      ],
      misses: results
        .filter((each) => each.flips.includes(false) || changesOthers(each))
        .map(
          ({ text, flips, others }) =>
            `${party}: ${text} ${flips.includes(false) ? '(not flipped) ' : ''}${others.join(', ')}`,
        ),
    };
  });
  return joinFindings(findings);
}

function scoreUnlabelled(text: string, party: Scored) {
  const before = wordsOf(text);
  const sure = sureForms(before, party);
  const results = GENDERS.map((gender) => ({
    gender,
    after: wordsOf(regendered(text, party, gender)),
  }));
  const flips = results.flatMap(({ gender, after }) =>
    sure
      .filter(({ shows }) => shows !== gender)
      .map(({ at }) =>
        sureForms(after, party).some((form) => form.at === at && form.shows === gender),
      ),
  );
  const others = results.flatMap(({ after }) =>
    changedPlaces(before, after)
      .filter((at) => !sure.some((form) => form.at === at))
      .map((at) => `${before[at]} → ${after[at]}`),
  );
  return { text, flips, others, isPresent: speaksOf(before, party) };
}
