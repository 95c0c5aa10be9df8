import { parseEdits, serialiseEdits } from '../../../src/core/edits/edit-json';
import { readNotation, writeNotation } from '../../../src/core/edits/notation';
import { settle, settleDocument } from '../../../src/core/edits/settle';
import { writeSettled } from '../../../src/core/edits/write';
import { formatNamed } from '../../../src/core/formats';
import { parseDecisions, serialiseDecisions } from '../../../src/core/people/decision-json';
import { parsePeopleList, serialisePeopleList } from '../../../src/core/people/people-list';
import { matchAnswers, readAnswers } from '../../../src/core/people/questions';
import { ANSWERS, EDIT_NOTATION, STORED } from '../grammars/records';
import { checkRichText } from '../oracles/segments';
import { readAgain } from '../oracles/written';
import { xliffReader } from '../readers/xml';
import { ensure, ensureSame, unlessRefused, type Case, type Target } from '../target';
import { analyse } from './product';

const STORY = formatNamed('markdown').parse(
  'The teacher is here. Maria, a **nurse**, thanked the cook and her friend.\n\nI am a doctor.',
);

const UNIT = formatNamed('xliff').parse(
  '<xliff version="1.2"><file><body><trans-unit id="1"><source><g id="1" ctype="bold">Ask</g> {name} <g id="2" ctype="link">about <x id="3"/> it</g></source></trans-unit></body></file></xliff>',
);

/** What is read can be saved, and what is saved reads the same. */
export function checkStorage<Content>(
  text: string,
  parse: (text: string) => Content,
  serialise: (content: Content) => string,
): Content | undefined {
  const content = unlessRefused(() => parse(text));
  if (content === undefined) return undefined;
  const saved = serialise(content);
  const again = readAgain(() => parse(saved), 'we refuse a file that we saved', saved);
  ensureSame(serialise(again), saved, 'saving twice changes a file');
  return content;
}

function checkStored(trial: Case): boolean {
  const decisions = checkStorage(trial.input, parseDecisions, serialiseDecisions);
  const edits = checkStorage(trial.input, parseEdits, serialiseEdits)?.edits ?? [];
  const list = checkStorage(trial.input, parsePeopleList, serialisePeopleList);
  const { speakers, groups } = decisions ?? {};
  const options = { decisions: decisions?.decisions, speakers, groups, listed: list?.people };
  const { settled, orphans } = settleDocument(STORY, analyse(STORY, trial, options), { edits });
  const placed = settled.flatMap(({ candidates }) => candidates.edits);
  ensure(placed.length + orphans.length === edits.length, 'an edit is lost', edits);
  writeSettled(STORY, settled);
  return decisions !== undefined;
}

function checkAnswers(trial: Case): boolean {
  const answers = unlessRefused(() => readAnswers(trial.input));
  if (!answers) return false;
  const { store, taken, problems } = matchAnswers(answers, STORY, analyse(STORY, trial), 'a.txt');
  ensure(
    answers.every(({ file }) => file) || taken + problems.length > 0,
    'answers are dropped in silence',
  );
  const saved = serialiseDecisions(store({ decisions: [] }));
  readAgain(() => parseDecisions(saved), 'we refuse a file that we saved', saved);
  return true;
}

function checkNotation({ input, variant }: Case): boolean {
  const pieces = readNotation(input);
  ensureSame(readNotation(writeNotation(pieces)), pieces, 'an edit reads otherwise once saved');
  const settled = settleDocument(UNIT, undefined).settled.map((unit) => {
    const edit = { ...unit.basis, id: 'e', saved: '', target: input, confirmed: variant % 2 === 1 };
    return settle(unit, { edits: [edit] });
  });
  for (const { target } of settled) {
    ensure(target, 'an edit gives no target');
    checkRichText(target);
  }
  const written = writeSettled(UNIT, settled, 'ro');
  const { structure } = readAgain(
    () => xliffReader.read(written),
    'an edit breaks a file',
    written,
  );
  ensureSame(structure, xliffReader.read(UNIT.content).structure, 'the structure has changed');
  return true;
}

export const RECORD_TARGETS: Record<string, Target> = {
  stored: { grammar: STORED, check: checkStored },
  answers: { grammar: ANSWERS, samples: /\.[ct]sv$/, check: checkAnswers },
  edits: { grammar: EDIT_NOTATION, check: checkNotation },
};
