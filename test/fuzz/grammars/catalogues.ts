import { oneOf, type Grammar } from '../grammar';
import { ENGLISH, TRANSLATED } from './prose';

/** Messages that need no escape in a quoted string. */
const MESSAGES: Grammar = {
  ...ENGLISH,
  ...TRANSLATED,
  message: oneOf`‹sentence› ¦ ‹part› ¦ ‹part› ‹message› ¦ ‹words› ‹part›‹stop› ¦ ‹icu›`,
  part: oneOf`
    ‹words› ¦ ‹words› ¦ ‹code› ¦ ‹code› ¦ <b>‹message›</b> ¦ <0>‹words›</0> ¦ <br/> ¦ \n ¦ \t ¦ \"
    \\ ¦ &Save ¦ _Open ¦ &amp; ¦ | ¦ ' ¦ %d files ¦ ␣`,
  icu: oneOf`‹simple› ¦ ‹choice› ¦ ‹simple› ‹choice›‹stop› ¦ ‹choice› ‹icu› ¦ ‹sentence› ‹icu›`,
  simple: oneOf`
    ‹words› ¦ ‹words› ¦ {name} ‹words› ¦ ‹words› {n, number} ¦ {day, date, short} ¦ it''s ‹word› ¦ #
    # ‹words› ¦ '{'‹word›'}' ¦ '#' ¦ l'‹word› ¦ <b>‹simple›</b> ¦ ‹word›' ¦ '<' ¦ {name} '{‹words›`,
  choice: oneOf`
    {n, plural, one {# file} other {# files}} ¦ {n, plural, =0 {‹icu›} one {‹simple›} other {‹icu›}}
    {gender, select, female {‹icu›} male {‹simple›} other {‹simple›}} ¦ {m,plural,other{‹icu›}}
    {n, plural, offset:1 =1 {‹simple?›} other {# ‹icu›}} ¦ {n, selectordinal, one {#st} other {#th ‹word›}}`,
};

export const PO: Grammar = {
  ...MESSAGES,
  file: oneOf`‹header›‹entry+› ¦ ‹header›‹entry+›‹entry+› ¦ ‹entry+›`,
  header: oneOf`msgid ""↵msgstr ""↵‹field*›↵ ¦ #, fuzzy↵msgid ""↵msgstr ""↵‹field+›↵`,
  field: oneOf`
    "Content-Type: text/plain; charset=UTF-8\n"↵ ¦ "Language: ro\n"↵ ¦ "Language: \n"↵ ¦ "Language: en\n"↵
    "Plural-Forms: nplurals=2; "↵"plural=(n != 1);\n"↵ ¦ "Project-Id-Version: a"↵ ¦ "Language: de\n"↵`,
  entry: oneOf`
    ‹comment*›msgid ‹source›msgstr ‹target›↵ ¦ ‹comment*›msgctxt "‹words›"↵msgid ‹source›msgstr ‹target›↵
    ‹comment*›msgid ‹source›msgid_plural ‹source›msgstr[0] ‹target›msgstr[1] ‹target›↵
    #, c-format↵msgid "One file"↵msgid_plural "%d ‹words› %s"↵msgstr[0] ""↵msgstr[1] ""↵↵
    ‹comment?›#~ msgid "‹words›"↵#~ msgstr ""↵↵`,
  comment: oneOf`
    #. ‹words›↵ ¦ # ‹words›↵ ¦ #: a.c:1↵ ¦ #, fuzzy↵ ¦ #, c-format↵ ¦ #, fuzzy, python-format↵
    #, c-format, fuzzy↵ ¦ #| msgid "‹words›"↵ ¦ #, read-only↵`,
  source: oneOf`"‹message›"↵ ¦ "‹message›"↵ ¦ ""↵"‹message› "↵"‹message›\n"↵ ¦ "‹words› \303\251\x41"↵`,
  target: oneOf`""↵ ¦ ""↵ ¦ ""↵ ¦ "‹fraza›"↵ ¦ ‹source›`,
};

export const JSON_CATALOGUE: Grammar = {
  ...MESSAGES,
  file: oneOf`{‹member+›"end": "‹message›"} ¦ {↵‹member+›‹member+›  "last": 1↵}↵ ¦ ["‹message›", ‹value›]`,
  member: oneOf`
    ␣␣"‹key›": ‹value›,↵ ¦ ␣␣"‹key›": ‹value›,↵ ¦ "‹word›":‹value›, ¦ ␣␣"@@locale": "en",↵
    ␣␣"a_one": "‹message›",↵  "a_other": "{{count}} ‹message›",↵ ¦ ␣␣"@a": {"description": "‹words›"},↵
    ␣␣"b": {"one": "‹message›", "other": "‹message›"},↵ ¦ ␣␣"c": {"message": "‹message›"},↵`,
  key: oneOf`a ¦ title ¦ b_male ¦ b_female ¦ c_plural ¦ id ¦ __proto__ ¦ a.b ¦ \u0061`,
  value: oneOf`
    "‹message›" ¦ "‹message›" ¦ "‹message›" ¦ "‹words› \u00e9\/\ud83d\ude00" ¦ {‹member*›"z": ‹value›}
    [‹value›, ‹value›] ¦ null ¦ 1.5e3 ¦ ""`,
};

export const ICU: Grammar = {
  ...MESSAGES,
  file: oneOf`{"a": "‹choice›"} ¦ {"a": "‹simple› ‹choice› ‹icu›"} ¦ {"a": "‹icu›", "b": "‹choice›"}`,
};
