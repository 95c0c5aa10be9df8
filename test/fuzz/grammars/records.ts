import { oneOf, type Grammar } from '../grammar';
import { ENGLISH, TRANSLATED } from './prose';

export const TERM_TABLE: Grammar = {
  ...ENGLISH,
  ...TRANSLATED,
  file: oneOf`‹header?›‹row+› ¦ ‹words›↵‹header›‹row+›‹row+› ¦ [{"english": "‹word›", "masculine": "‹cuvant›", "feminine": "‹cuvant›"}]`,
  header: oneOf`
    Source,Target,Note↵ ¦ English,ro-RO,Forbidden,POS↵ ¦ Term (English),Masculine,Feminine↵ ¦ en,hi,DNT↵
    Source;Traducere;Status↵ ¦ "Term","French","Translation"↵`,
  row: oneOf`‹term›,‹cell›↵ ¦ ‹term›,‹cell›,‹cell›↵ ¦ ‹term›;‹cell›;‹cell›↵ ¦ ‹term›,‹cell›,‹cell›,‹cell›↵ ¦ ,,↵ ¦ # ‹words›↵`,
  term: oneOf`‹word› ¦ ‹word› ¦ "‹words›" ¦ ‹code› ¦ to save (verb) ¦ C++ ¦ and/or ¦ a|b ¦ ( ¦ IT ¦ -`,
  cell: oneOf`‹cuvant› ¦ ‹cuvant›‹urmare› ¦ "‹cuvant›; ‹cuvant›" ¦ a salva ¦ fișier ¦ yes ¦ DNT ¦ verb ¦ deprecated ¦ "a↵""b" ¦ ‹term›`,
};

export const ANSWERS: Grammar = {
  ...ENGLISH,
  file: oneOf`‹header›‹row+› ¦ ‹words›↵↵‹header›‹row+›‹row+›`,
  header: oneOf`"Person","Answer (F or M)","Context","More context","Where","File","ID"↵ ¦ Person,Răspuns,Context↵ ¦ Person;Answer;ID↵`,
  row: oneOf`
    ‹person›,‹answer›,"“‹words› [[‹person›]] ‹words›”",,paragraph 1,a.txt,‹id›↵ ¦ ‹person›;‹answer›;‹id›↵
    teacher,‹answer›,“The [[teacher]] is here.”↵ ¦ "‹person›,,""‹words›"",,,,‹id›";‹answer›↵`,
  answer: oneOf`F ¦ m ¦ both ¦ femeie ¦ not a person ¦ ‹words› ¦ '=1+1 ¦ महिला ¦ ␣`,
  id: oneOf`p-1abc ¦ s-maria ¦ v-speaker ¦ v-constructor ¦ p- ¦ 7`,
};

/** Decisions, edits and the list of people. Each reader carries the others' fields along. */
export const STORED: Grammar = {
  ...ENGLISH,
  ...TRANSLATED,
  file: oneOf`{"version": 1, "decisions": [‹decision›, ‹decision›], "edits": [‹edit›], "people": [‹listed›]‹extra*›}`,
  extra: oneOf`
    , "voices": {"speaker": ‹gender›, "address": "formal"} ¦ , "speakers": {"‹person›": ‹gender›}
    , "groups": [{"mentions": [‹anchor›, ‹anchor›], "speakers": ["Maria"]}] ¦ , "‹word›": ‹any›
    , "version": ‹any› ¦ , "__proto__": ‹any› ¦ , "voices": ‹any› ¦ , "groups": [‹any›]`,
  any: oneOf`null ¦ 0 ¦ 2 ¦ -1 ¦ 1e999 ¦ true ¦ "" ¦ "‹words›" ¦ [] ¦ {} ¦ [‹any›] ¦ {"a": ‹any›}`,
  gender: oneOf`"feminine" ¦ "masculine" ¦ "feminine" ¦ "masculine" ¦ "both"`,
  decision: oneOf`
    {"term": "‹person›", "ruling": ‹gender›} ¦ {"term": "‹person›", "ruling": ‹gender›, "anchor": ‹anchor›}
    {"term": "‹words›", "ruling": "not-a-person"} ¦ {"term": "teacher", "ruling": "generic", "note": ‹any›}`,
  anchor: oneOf`
    {"segmentId": "a", "sentence": "The teacher is here.", "words": "teacher", "occurrence": 0}
    {"segmentId": "b", "sentence": "‹sentence›", "words": "‹word›", "occurrence": 1, "repeat": 9, "lookalike": 1}`,
  edit: oneOf`
    {"id": "e", "saved": "2030-01-01", "source": "‹sentence›", "target": "‹notation›", "segment": "a", "sentence": 0, "before": "", "after": ""‹detail*›}`,
  detail: oneOf`, "confirmed": true ¦ , "people": {"‹person›": "‹word›"} ¦ , "voices": {"‹word›": "a"} ¦ , "lookalike": ‹any›`,
  notation: oneOf`‹fraza› ¦ ‹mark+› ¦ ‹fraza› ‹mark+›`,
  mark: oneOf`⟦1=a⟧ ¦ ⟦1:strong⟧ ¦ ⟦/1⟧ ¦ ⟦⟦ ¦ ‹cuvant› ¦ \u0000 ¦ \ud800`,
  listed: oneOf`{"name": "‹person›", "gender": ‹gender›} ¦ {"name": "the ‹word›", "gender": ‹gender›, "aliases": ["‹words›"]}`,
};

export const EDIT_NOTATION: Grammar = {
  ...TRANSLATED,
  file: oneOf`‹piece+› ¦ ‹piece+›‹piece+›‹piece+›`,
  piece: oneOf`
    ‹cuvant›␣ ¦ ␣‹cuvant› ¦ ⟦‹number›=‹label?›⟧ ¦ ⟦‹number›:‹label›⟧ ¦ ⟦/‹number›⟧ ¦ ⟦1:strong⟧‹piece+›⟦/1⟧
    ⟦3:link⟧‹piece+›⟦/3⟧ ¦ ⟦2={name}⟧ ¦ ⟦⟦ ¦ ⟦ ¦ ⟧ ¦ {name} ¦ <b> ¦ & ¦ ↵ ¦ <tgF>`,
  number: oneOf`1 ¦ 2 ¦ 3 ¦ 4 ¦ 0 ¦ 01 ¦ 999999999`,
  label: oneOf`strong ¦ link ¦ {name} ¦ ‹cuvant›`,
};

export const DECLARED_TEXT: Grammar = {
  ...ENGLISH,
  ...TRANSLATED,
  file: oneOf`‹line+› ¦ ‹declaration›‹line+› ¦ ‹declaration›‹declaration›‹line+›`,
  line: oneOf`‹sentence›↵ ¦ ‹fraza›↵ ¦ Déjà vu – “naïve” €5↵ ¦ 日本語のテキスト↵`,
  declaration: oneOf`
    <?xml version="1.0" encoding="‹charset›"?>↵ ¦ <meta charset=‹charset›>
    msgid ""↵msgstr "Content-Type: text/plain; charset=‹charset›\n"↵`,
  charset: oneOf`
    UTF-8 ¦ utf8 ¦ windows-1252 ¦ ISO-8859-2 ¦ iso-8859-16 ¦ UTF-16 ¦ utf-32 ¦ Shift_JIS ¦ gbk ¦ CHARSET
    ascii ¦ utf-7 ¦ base64 ¦ hex ¦ binary ¦ cesu8 ¦ constructor ¦ __proto__ ¦ _internal ¦ _sbcs ¦ utf_8`,
};
