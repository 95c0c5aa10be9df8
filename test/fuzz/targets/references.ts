import { formatNamed } from '../../../src/core/formats';
import { createGlossary } from '../../../src/core/glossary/glossary';
import { withGlossary } from '../../../src/core/glossary/steer';
import { readTbx } from '../../../src/core/glossary/tbx';
import type { Term } from '../../../src/core/glossary/term';
import { readRoles, readTermTable } from '../../../src/core/glossary/term-table';
import { carryCodes } from '../../../src/core/memory/carry-codes';
import { createMemory } from '../../../src/core/memory/memory';
import { bodyOfTmx, readUnits } from '../../../src/core/memory/read-tmx';
import { addToTmx } from '../../../src/core/memory/write-tmx';
import { ATOM, type RichText } from '../../../src/core/text/rich-text';
import { planSentences } from '../../../src/core/translation/plan';
import { readResource } from '../../../src/host/resources';
import { TERM_TABLE } from '../grammars/records';
import { TBX, TMX } from '../grammars/xml';
import { checkMarkupKept, checkRichText, isWithin } from '../oracles/segments';
import { readAgain, tryReading } from '../oracles/written';
import { elementsOf, xliffReader } from '../readers/xml';
import { ensure, ensureSame, unlessRefused, type Case, type Target } from '../target';
import { setUpFor, translatorFor } from './product';

const jobsOf = (markdown: string) =>
  planSentences(formatNamed('markdown').parse(markdown)).map(({ job }) => job);

const JOBS = jobsOf('Ask **the teacher** about {name} and [her *new* file](u) today.');

function checkMemory(trial: Case): boolean {
  const { input, typed } = trial;
  const language = setUpFor(trial).language.code;
  const unitsOf = (content: string) => readUnits(bodyOfTmx(content), language);
  const units = unlessRefused(() => unitsOf(input));
  if (!units) return false;
  const memory = createMemory([units]);
  for (const unit of units.slice(0, 5)) {
    [unit.source, unit.target].forEach(checkRichText);
    ensure(memory.unitsFor(unit.source.text).includes(unit), 'a unit is not found by its source');
    ensure(!/<\/?tg[FMB]>/.test(unit.target.text), 'a tag reaches the output', unit.target.text);
    const carried = carryCodes(unit, unit.source);
    if (carried) checkRichText(carried);
  }
  const pairs = JOBS.map((job) => {
    return { job, target: { ...job.source, text: `${job.source.text} ${typed} <tgF>ș</tgF>` } };
  });
  const add = (content: string) => addToTmx(content, pairs, { language, now: new Date(0) });
  const { content } = add(input);
  const after = readAgain(() => unitsOf(content), 'we refuse our own output', content);
  ensureSame(after.slice(0, units.length), units, 'adding to a memory changes its units');
  ensure(after.length === units.length + pairs.length, 'an added unit is lost', content);
  ensure(add(content).added === 0, 'a memory takes a pair twice');
  if (tryReading(xliffReader, input)) {
    readAgain(() => elementsOf(content), 'its parser refuses the output', content);
  }
  const [{ job, target } = { job: undefined }, last] = [pairs.at(-1), after.at(-1)];
  const recalled = job && last && carryCodes(last, job.source);
  const wordsOf = ({ text }: RichText) => text.replace(/\s|<\/?tgF>/g, '').replaceAll(ATOM, '');
  // What looks like a placeholder is one to a memory, and has no place in the sentence.
  if (recalled && !/[<{]/.test(typed)) {
    ensureSame(wordsOf(recalled), wordsOf(target), 'a memory gives back other words');
  }
  return true;
}

async function checkTerms(terms: readonly Term[] | undefined, trial: Case): Promise<boolean> {
  if (!terms) return false;
  const { terminology } = setUpFor(trial).language;
  const glossary = createGlossary(terms, terminology, readResource);
  const translator = withGlossary(translatorFor(trial), glossary);
  for (const { source, targets } of terms.slice(0, 3)) {
    const [english, translation] = [`We like the ${source}.`, `Ne place ${targets.join(' ')}.`];
    for (const use of glossary.termsIn(english, translation)) {
      const isPlaced =
        isWithin(use.source, english) && (!use.target || isWithin(use.target, translation));
      ensure(isPlaced, 'a term is astray', use);
    }
    const jobs = unlessRefused(() => jobsOf(`${english} *${source}*\n\n${source}`)) ?? [];
    const results = await translator.translate(jobs);
    jobs.forEach((job, at) => checkMarkupKept(job.source, results[at]?.target ?? job.source));
  }
  return true;
}

const LONGEST = 30_000;

export const REFERENCE_TARGETS: Record<string, Target> = {
  tmx: { grammar: TMX, samples: /\.tmx$/, check: checkMemory },
  glossary: {
    ...{ grammar: TERM_TABLE, samples: /\.[ct]sv$/, longest: LONGEST },
    check(trial) {
      const { code } = setUpFor(trial).language;
      unlessRefused(() => readRoles(trial.input, code));
      const terms = unlessRefused(() => readTermTable(trial.input, code));
      return checkTerms(terms, trial);
    },
  },
  tbx: {
    ...{ grammar: TBX, samples: /\.tbx$/, longest: LONGEST },
    check(trial) {
      const terms = unlessRefused(() => readTbx(trial.input, setUpFor(trial).language.code));
      return checkTerms(terms, trial);
    },
  },
};
