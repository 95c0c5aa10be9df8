import { checkTranslation, pairUp } from '../../../src/core/check/document';
import { passagesOf } from '../../../src/core/check/passage';
import { applyFixes, type Problem } from '../../../src/core/check/problem';
import { regender } from '../../../src/core/check/regender';
import { completeTargets } from '../../../src/core/edits/complete';
import { listFindings } from '../../../src/core/edits/findings';
import { settleDocument } from '../../../src/core/edits/settle';
import { writeSettled } from '../../../src/core/edits/write';
import { formatNamed } from '../../../src/core/formats';
import type { Format, SourceDocument } from '../../../src/core/formats/segment';
import { tagSureMentions } from '../../../src/core/formats/tag-edits';
import { listQuestions, matchAnswers, readAnswers } from '../../../src/core/people/questions';
import { writeQuestions } from '../../../src/core/people/questions';
import { splice } from '../../../src/core/text/span';
import { oneOf, type Grammar } from '../grammar';
import { ICU, PO } from '../grammars/catalogues';
import { HTML, MARKDOWN, SRT, TEXT } from '../grammars/pages';
import { TRANSLATED } from '../grammars/prose';
import { XLIFF } from '../grammars/xml';
import { checkMarkupKept, isWithin } from '../oracles/segments';
import { checkEdits, checkNoTags } from '../oracles/tags';
import { readAgain } from '../oracles/written';
import { ensure, ensureSame, unlessRefused, type Case, type Target } from '../target';
import { analyse, setUpFor, translatorFor, voicesOf } from './product';

const LONGEST = 20_000;

/** Several formats in one: each grammar's rules get its name before theirs. */
function anyOf(grammars: Record<string, Grammar>): Grammar {
  const rules = Object.entries(grammars).flatMap(([format, grammar]) =>
    Object.entries(grammar).map(([rule, choices]) => [
      `${format}_${rule}`,
      choices.map((choice) => choice.replaceAll('‹', `‹${format}_`)),
    ]),
  );
  const file = Object.keys(grammars).map((format) => `${format}:‹${format}_file›`);
  return { ...Object.fromEntries(rules), file };
}

const GRAMMARS = { text: TEXT, markdown: MARKDOWN, html: HTML, srt: SRT, po: PO, json: ICU };
const ANY_SOURCE = anyOf({ ...GRAMMARS, xliff: XLIFF });

function sourceTarget(
  check: (format: Format, document: SourceDocument, trial: Case) => void | Promise<void>,
): Target {
  return {
    grammar: ANY_SOURCE,
    samples: /\.txt$/,
    longest: LONGEST,
    async check(trial) {
      const [prefix = '', name = 'text'] = /^([a-z]+):/.exec(trial.input) ?? [];
      const format = unlessRefused(() => formatNamed(name));
      const options = { language: setUpFor(trial).language.code };
      const document = unlessRefused(() =>
        format?.parse(trial.input.slice(prefix.length), options),
      );
      if (format && document) await check(format, document, trial);
      return document !== undefined;
    },
  };
}

function checkMarking(format: Format, document: SourceDocument, trial: Case): void {
  const analysis = analyse(document, trial);
  for (const mention of analysis.mentions) {
    const text = document.segments[mention.segment]?.text ?? '';
    ensure(isWithin(mention, text) && mention.start < mention.end, 'a mention is astray', text);
  }
  const questions = listQuestions(document, analysis, 'a.txt');
  const sheet = writeQuestions(questions.map((each) => ({ ...each, answer: 'F' })));
  const { taken, problems } = matchAnswers(readAnswers(sheet), document, analysis, 'a.txt');
  ensureSame([taken, problems], [questions.length, []], 'an answer finds nobody');
  if (!format.takesTags || document.brokenTags.length > 0) return;
  const edits = tagSureMentions(document, analysis);
  checkEdits(document.content, edits);
  const marked = format.parse(splice(document.content, edits));
  const textsOf = ({ segments }: SourceDocument) => segments.map(({ text }) => text);
  ensureSame(marked.brokenTags, [], 'marking makes a broken tag');
  ensureSame(textsOf(marked), textsOf(document), 'marking changes the text');
}

async function checkTranslating(format: Format, document: SourceDocument, trial: Case) {
  const { code } = setUpFor(trial).language;
  const analysis = analyse(document, trial);
  const settled = await completeTargets(
    settleDocument(document, analysis).settled,
    () => Promise.resolve(translatorFor(trial)),
    { onShare: () => undefined },
  );
  for (const { job, target, origin, flags, people } of settled) {
    if (origin !== 'machine') continue;
    ensure(target, 'a sentence has no translation');
    checkMarkupKept(job.source, target);
    ensure(target.text.trim() || flags.length > 0, 'a sentence is dropped in silence');
    for (const each of people) ensure(isWithin(each, target.text), 'a person is astray', each);
  }
  const findings = listFindings(document, settled, { analysis, language: code });
  const written = writeSettled(document, settled, code);
  ensure(
    !/native code|\[object |undefined/.test(written) || /undefined/.test(document.content),
    'a value of the program is written',
    written,
  );
  if (format.takesTags) checkNoTags(format, document.content, written);
  if (findings.some(({ message }) => /cannot quote/.test(message))) return;
  readAgain(() => format.parse(written), 'we refuse our own output', written);
}

const PAIRS: Grammar = {
  ...TEXT,
  ...TRANSLATED,
  file: oneOf`‹run›↵===↵‹fraza› ¦ ‹line+›↵===↵‹translation+› ¦ ‹run› ‹run›↵===↵‹fraza› ‹fraza› ‹fraza›`,
  translation: oneOf`‹fraza›↵↵ ¦ ‹fraza› ‹fraza›↵ ¦ - ‹fraza›↵`,
};

function checkProblems(content: string, problems: readonly Problem[]): void {
  for (const each of problems) ensure(isWithin(each, content), 'a problem is astray', each);
  const fixes = problems.flatMap(({ fix }) => fix);
  checkEdits(content, fixes);
  const markupOf = (text: string) => text.replace(/[^*{}<>\n]/g, '');
  const fixed = applyFixes(content, problems);
  ensureSame(markupOf(fixed), markupOf(content), 'a fix changes the markup');
}

function checkChecking(trial: Case): boolean {
  const [english = '', translated = ''] = trial.input.split(/\s===\s/);
  const { language } = setUpFor(trial);
  const [source, target] = [english, translated].map((content) =>
    unlessRefused(() => formatNamed('markdown').parse(content)),
  );
  if (!source || !target) return false;
  const passages = passagesOf(target, false);
  const analysis = analyse(source, trial);
  const paired = pairUp({ source, analysis, passages, isBilingual: false, language });
  checkProblems(translated, checkTranslation(paired, language.proofreader));
  checkProblems(translated, regender(passages, voicesOf(trial), language.proofreader));
  return true;
}

export const PIPELINE_TARGETS = {
  marking: sourceTarget(checkMarking),
  translation: sourceTarget(checkTranslating),
  check: { grammar: PAIRS, longest: LONGEST, check: checkChecking },
};
