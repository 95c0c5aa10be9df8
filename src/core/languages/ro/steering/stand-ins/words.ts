import type { Gender } from '../../../../gender';
import { compoundsOf, type Word } from '../../../../translation/words';
import { ALL_FEATURES, type NounFeatures } from '../../inflection/noun';
import { createNoun } from '../../inflection/noun-phrase';
import type { Subject } from '../nouns/subject';

/** An English word whose gender the model knows, and all that the model makes of it. */
export interface StandIn {
  singular: string;
  plural: string;
  forms: ReadonlyMap<string, NounFeatures[]>;
}

function nouns(gender: Gender, table: string): StandIn[] {
  return table.split(',').map((row) => {
    const [singular = '', plural = '', ...translations] = row.trim().split(/\s+/);
    const forms = new Map<string, NounFeatures[]>();
    for (const [lemma = '', many = ''] of translations.map((each) => each.split('/'))) {
      for (const features of ALL_FEATURES) {
        const form = createNoun(lemma, many, gender).form(features);
        forms.set(form, [...(forms.get(form) ?? []), features]);
      }
    }
    return { singular, plural, forms };
  });
}

function names(list: string): StandIn[] {
  const features: NounFeatures = { number: 'singular', definite: true, case: 'direct' };
  return list.split(' ').map((name) => ({
    singular: name,
    plural: name,
    forms: new Map([[name.toLowerCase(), [features]]]),
  }));
}

/** Best first. Roles come before kin, as they take the same verbs and articles as other roles. */
const NOUNS: Record<Gender, StandIn[]> = {
  feminine: nouns(
    'feminine',
    `actress actresses actriță/actrițe, woman women femeie/femei, girl girls fată/fete,
    princess princesses prințesă/prințese, daughter daughters fiică/fiice,
    lady ladies doamnă/doamne, mother mothers mamă/mame, queen queens regină/regine`,
  ),
  masculine: nouns(
    'masculine',
    `engineer engineers inginer/ingineri, actor actors actor/actori,
    man men bărbat/bărbați om/oameni, journalist journalists jurnalist/jurnaliști ziarist/ziariști,
    boy boys băiat/băieți, lawyer lawyers avocat/avocați, soldier soldiers soldat/soldați,
    king kings rege/regi`,
  ),
};

/** The model neither translates nor declines these. */
const NAMES: Record<Gender, StandIn[]> = {
  feminine: names('Susan Sarah Jennifer Emily Margaret Nancy Alice Helen'),
  masculine: names('Robert David Kevin Brian Richard Daniel Eric Martin'),
};

/**
 * A stand-in for each subject: one of their own while there are enough, and none that the sentence
 * already holds. Each `turn` of a subject gives the next choice.
 */
export function chooseStandIns(
  turns: ReadonlyMap<Subject, number>,
  source: string,
  plain: string,
): Map<Subject, StandIn> {
  const chosen = new Map<Subject, StandIn>();
  const words = new Set(compoundsOf(`${source} ${plain}`.toLowerCase()).map(({ text }) => text));
  const isAbsent = ({ singular, plural, forms }: StandIn) =>
    ![singular.toLowerCase(), plural, ...forms.keys()].some((form) => words.has(form));
  for (const [subject, turn] of turns) {
    const pool = (subject.person.kind === 'name' ? NAMES : NOUNS)[subject.agreeing].filter(
      isAbsent,
    );
    const rotated = pool.map((_, index) => pool[(index + turn) % pool.length]);
    const uses = (standIn?: StandIn) =>
      [...chosen.values()].filter((each) => each === standIn).length;
    const [standIn] = rotated.sort((a, b) => uses(a) - uses(b));
    if (standIn) chosen.set(subject, standIn);
  }
  return chosen;
}

export function occurrencesOf(standIn: StandIn, text: string): Word[] {
  return compoundsOf(text).filter((word) => standIn.forms.has(word.text.toLowerCase()));
}
