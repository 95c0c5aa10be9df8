import { oneOf, type Grammar } from '../grammar';

/** English that no format has to escape. */
export const ENGLISH: Grammar = {
  person: oneOf`
    teacher ¦ nurse ¦ engineers ¦ doctor ¦ Maria ¦ Mr. Hill ¦ Dr Alex Reed ¦ cook ¦ friend ¦ CEO
    police officer ¦ user ¦ sister ¦ Ștefan ¦ cat ¦ constructor ¦ TEACHER ¦ vice-president`,
  word: oneOf`
    file ¦ the ¦ a ¦ and ¦ of ¦ is ¦ was ¦ she ¦ he ¦ her ¦ his ¦ they ¦ I ¦ you ¦ we ¦ my ¦ who
    opened ¦ tired ¦ said ¦ not ¦ new ¦ files ¦ Save ¦ OK ¦ 12 ¦ 1,500.5 ¦ e.g. ¦ café ¦ don’t
    herself ¦ ‹person› ¦ the ‹person› ¦ the ‹person›’s ¦ well-known ¦ 🎉 ¦ Лев ¦ 3rd ¦ 50%`,
  more: oneOf`␣‹word› ¦ ␣‹word› ¦ ␣‹word› ¦ , ‹word› ¦ ␣(‹word›) ¦ ␣“‹word›” ¦ ␣— ‹word› ¦ : ‹word›`,
  words: oneOf`‹word› ¦ ‹word›‹more+› ¦ ‹word›‹more+›‹more+›`,
  stop: oneOf`. ¦ . ¦ . ¦ ? ¦ ! ¦ ... ¦ … ¦ :`,
  sentence: oneOf`
    The ‹person› is here. ¦ ‹words›‹stop› ¦ The ‹words›‹stop› ¦ I am a ‹person›‹stop›
    The ‹person› said that she was ‹word›. ¦ You are tired, ‹person›‹stop› ¦ Ask ‹person› about his ‹word›.
    “We are ready,” said the ‹person›. ¦ ‹person›, a ‹person›, thanked the ‹person› and her ‹person›.`,
  code: oneOf`
    {name} ¦ {0} ¦ {{user}} ¦ %s ¦ %d ¦ %1$s ¦ %(count)d ¦ %% ¦ $name$ ¦ $t(key) ¦ %1 ¦ :smile:
    https://a.example/b?c=d ¦ ana@example.org ¦ read_me.txt ¦ fooBar() ¦ --force ¦ /usr/bin ¦ #tag`,
};

/** Tags as people type and mistype them. */
export const TAGS: Grammar = {
  half: oneOf`
    <tgF> ¦ </tgF> ¦ <tgM> ¦ </tgM> ¦ <tgB> ¦ </tgB> ¦ <tgf> ¦ <tgX> ¦ < tgF > ¦ <tgF ¦ tgM> ¦ /tgB>
    <\tgF> ¦ <tgF/> ¦ <tagM> ¦ <tg> ¦ <tg-Female> ¦ <tg ¦ F> ¦ </ ¦ <`,
  tagged: oneOf`
    <tgF>‹person›</tgF> ¦ <tgM>‹person›</tgM> ¦ <tgB>‹person›</tgB> ¦ <tgF>‹words›</tgF> ¦ <tgM>I</tgM>
    the <tgF>‹person›</tgF> ¦ ‹half›‹person›‹half› ¦ ‹half›‹word?› ¦ ‹half›‹tagged›‹half›`,
};

/** What must stay text in any file, when a translator types it or a model writes it. */
export const TYPED: Grammar = {
  file: oneOf`‹sign› ¦ ‹sign+› ¦ ‹sign+›‹sign+›`,
  sign: [
    ...oneOf`
      < ¦ > ¦ & ¦ " ¦ ' ¦ '' ¦ \ ¦ \n ¦ { ¦ } ¦ {x} ¦ {{ ¦ }} ¦ {% ¦ %} ¦ # ¦ % ¦ $& ¦ $1 ¦ --> ¦ -- ¦ ]]>
      <b> ¦ </p> ¦ <!-- ¦ <? ¦ &amp; ¦ &lt ¦ &#65; ¦ * ¦ ** ¦ _ ¦ ´ ¦ ~~ ¦ [ ¦ ] ¦ ](x) ¦ | ¦ ! ¦ = ¦ -␣
      1.␣ ¦ ↵ ¦ ↵↵ ¦ ␣ ¦ ␣␣␣␣ ¦ ș ¦ है ¦ 😀 ¦ ⟦ ¦ : ¦ 7 ¦ / ¦ 00:00:01,000 --> 00:00:02,000
      ␣lung␣de␣tot␣ca␣să␣nu␣mai␣încapă␣pe␣un␣singur␣rând␣`,
    ...'\t\u00A0\u2028',
  ],
};

export const TRANSLATED: Grammar = {
  cuvant: oneOf`
    profesoara ¦ profesorul ¦ este ¦ sunt ¦ ești ¦ am fost ¦ obosit ¦ obosită ¦ un ¦ o ¦ inginerii
    asistentei ¦ al ¦ cel ¦ care ¦ l-a ¦ a văzut-o ¦ și ¦ de ¦ Maria ¦ doamna ¦ el ¦ ea ¦ însăși ¦ nou
    dumneavoastră ¦ tu ¦ SUNT OBOSIT ¦ şeful ¦ inginer/ingineră ¦ , ¦ „ ¦ ” ¦ - ¦ {name} ¦ 20 ¦ gata
    मैं ¦ तुम ¦ आप ¦ गया ¦ गई ¦ हूँ ¦ था ¦ रही ¦ है ¦ शिक्षक ¦ शिक्षिका ¦ ने ¦ का ¦ थका ¦ करूँगा ¦ constructor`,
  urmare: oneOf`␣‹cuvant› ¦ ␣‹cuvant› ¦ ␣‹cuvant› ¦ ␣*‹cuvant›* ¦ ‹cuvant›`,
  fraza: oneOf`
    Sunt obosit. ¦ ‹cuvant›‹urmare+›‹urmare*›. ¦ Profesorul este‹urmare+›. ¦ Ești‹urmare+›?
    मैं‹urmare*› गया हूँ। ¦ Am fost un‹urmare+›! ¦ Sunt obo**sit** și‹urmare+›.`,
};
