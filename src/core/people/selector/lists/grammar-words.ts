import { wordSet } from '../../../text/word-set';

export const ARTICLES = wordSet('a an the');

/** What a singular noun can follow. "That" and "one" are often something else. */
export const DETERMINERS = wordSet(`
  a an the this each every another any no some either neither which these those
  my your his her its our their thy whose`);

export const SUBJECT_PRONOUNS = wordSet('i you he she we they it who');

export const OBJECT_PRONOUNS = wordSet(`
  me you him her it us them myself yourself himself herself itself ourselves themselves
  everyone everything someone something anyone anything nothing`);

export const COPULAS = wordSet(`
  am is are was were be been being 'm 're become becomes became remain remains remained`);

/** What a bare verb follows. */
export const MODALS = wordSet(`
  can cannot could will would shall should may might must 'll 'd n't do does did please`);

export const NEVER_POSSESSORS = wordSet('he she it that there here what who where how let');

export const FUNCTION_WORDS = wordSet(`
  ${[...DETERMINERS, ...SUBJECT_PRONOUNS, ...OBJECT_PRONOUNS, ...MODALS].join(' ')}
  am is are was were be been has have had not and or but nor so yet if as than that then when while
  where what why how because although though of in on at to for from by with without into onto over
  under about after before between through up out off via vs there here all both also now oh ah yes`);

/** They follow a noun without forming a compound with it: "the teacher yesterday". */
export const ADVERBIAL_NOUNS = wordSet(`
  yesterday today tomorrow tonight home back upstairs downstairs outside inside overnight abroad
  monday tuesday wednesday thursday friday saturday sunday first last next something nothing
  anything everything someone anyone everyone`);

/** They take two objects: "gave the teacher flowers". */
export const GIVING_VERBS = wordSet(`
  give gave given offer send sent hand tell told ask bring brought buy bought pay paid
  owe lend lent sell sold teach taught promise grant deny award serve wish charge cost made`);

/** They take an object and a bare verb: "let the user edit". */
export const LETTING_VERBS = wordSet('let help make made see saw seen watch hear heard have had');

/** Past tenses that are spelt like a noun, an adjective or a base form. */
export const IRREGULAR_PASTS = wordSet(`
  left met shot spoke saw felt fell rose bit bore lit won lost found thought cut hit hurt put set quit
  read led fed paid sent lent bent built sold told taught caught fought sought stole broke woke drove
  rode drew threw dug hid held kept swept slept stuck sat lay ran sang rang let shut beat cast`);

/** They can be a second object without an article: "gave the teacher advice". */
export const MASS_NOUNS = wordSet(`
  money cash advice permission access information time help credit feedback food water coffee tea
  bread breakfast lunch dinner medicine work trouble luck notice praise paper`);

export const NEVER_AFTER_POSSESSIVE = wordSet(`
  a an the not been got gone going my your his her our their here there`);

/** What a heading in Title Case leaves in lower case. */
export const MINOR_WORDS = wordSet(`
  a an the and or but nor as at by for from in into of off on onto out over to up via vs with
  's n't 're 've 'll 'd 'm`);
