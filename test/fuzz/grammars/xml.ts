import { oneOf, type Grammar } from '../grammar';
import { ENGLISH, TRANSLATED } from './prose';

const XML_TEXT: Grammar = {
  ...ENGLISH,
  ...TRANSLATED,
  text: oneOf`
    ‹sentence› ¦ ‹words› ¦ ‹words› ¦ ‹words›␣ ¦ ␣‹words› ¦ ‹code› ¦ &amp; ¦ &#233; ¦ &#x1F600; ¦ ↵␣␣
    &lt;b&gt;‹words›&lt;/b&gt; ¦ <![CDATA[‹words› <i> & ]]> ¦ <!-- c --> ¦ &#13;&#10; ¦ &quot; ¦ ]]&gt;`,
  declaration: oneOf`<?xml version="1.0" encoding="UTF-8"?>↵ ¦ <?xml version='1.0'?>`,
};

export const XML: Grammar = {
  ...XML_TEXT,
  file: oneOf`
    ‹element› ¦ ‹declaration?›<a>‹node+›‹node+›</a> ¦ <a‹attribute?›>‹text+›‹node+›</a><!--z-->
    ‹declaration?›<!DOCTYPE a [<!ENTITY e "‹word›">]>↵<a>&e;‹node*›</a>`,
  element: oneOf`<a/> ¦ <a‹attribute*›>‹node*›</a> ¦ <p:b xmlns:p="u"‹attribute?› >‹node+›</p:b > ¦ <ă‹attribute?›/>`,
  attribute: oneOf`␣a="‹words›" ¦ ␣b='"&amp;' ¦ ↵xml:lang = "ro" ¦ ␣xmlns="v" ¦ ␣c="&#10;>" ¦ ␣d=""`,
  node: oneOf`‹text› ¦ ‹text› ¦ ‹element› ¦ <?pi a?> ¦ >`,
};

export const XLIFF: Grammar = {
  ...XML_TEXT,
  file: oneOf`
    ‹declaration?›<xliff version="1.2"><file source-language="en"‹language?›><body>↵‹unit+›</body></file></xliff>
    <xliff version="2.0" srcLang="en"><file id="f">↵‹unit2+›</file></xliff>`,
  language: oneOf`␣target-language="ro" ¦ ␣target-language='de-DE' ¦ ␣datatype="html" ¦ ␣original="ng2.template"`,
  unit: oneOf`
    ␣␣<trans-unit id="‹id›"‹option?›>↵    <source>‹content›</source>‹target?›↵  </trans-unit>↵
    <trans-unit id="‹id›"><source>‹content›</source>‹target?›<note>‹words›</note></trans-unit>
    <group‹option?›>‹unit+›</group>
    <trans-unit id="s"><source>‹words›</source><seg-source><mrk mtype="seg" mid="1">‹content›</mrk> <mrk mtype="seg" mid="2">‹content›</mrk></seg-source></trans-unit>`,
  id: oneOf`1 ¦ 2 ¦ 3 ¦ a ¦ b&amp;`,
  option: oneOf`␣translate="no" ¦ ␣approved="yes" ¦ ␣xml:space="preserve" ¦ ␣resname="key" ¦ ␣maxwidth="9"`,
  target: oneOf`<target/> ¦ <target></target> ¦ <target state="new">‹content›</target> ¦ <target state="translated">‹fraza›</target>`,
  content: oneOf`‹text› ¦ ‹text›‹inline+›‹text?› ¦ ‹inline+› ¦ ‹icu›`,
  icu: oneOf`{n, plural, =0 {‹words›} one {‹words›} other {<x id="N" equiv-text="{{n}}"/> ‹words›}}`,
  inline: oneOf`
    ‹text› ¦ <x id="‹id›"/> ¦ <g id="‹id›">‹content›</g> ¦ <ph id="‹id›">%s</ph> ¦ <bx id="4"/>‹text›<ex id="5"/>
    <bpt id="6">&lt;b></bpt>‹text›<ept id="6">&lt;/b></ept> ¦ <it id="7" pos="open">a</it>
    <mrk mtype="protected">‹words›</mrk> ¦ <mrk mtype="term">‹words›</mrk> ¦ <ph id="8">a<sub>‹words›</sub></ph>`,
  unit2: oneOf`
    <unit id="‹id›">‹segment+›</unit>↵ ¦ <group id="g"‹option?›>‹unit2+›</group>
    <unit id="‹id›"‹option?›><notes><note>‹words›</note></notes>‹segment›<ignorable><source> </source></ignorable>‹segment›</unit>`,
  segment: oneOf`
    <segment><source>‹content2›</source></segment> ¦ <segment state="initial"><source>‹content2›</source><target/></segment>
    <segment state="final"><source>‹content2›</source><target>‹fraza›</target></segment>`,
  content2: oneOf`‹text› ¦ ‹text›‹inline2+›‹text?› ¦ ‹inline2+›`,
  inline2: oneOf`
    ‹text› ¦ <ph id="‹id›"/> ¦ <pc id="‹id›">‹content2›</pc> ¦ <sc id="4"/>‹text›<ec startRef="4"/> ¦ <cp hex="0001"/>
    <mrk id="m" translate="no">‹words›</mrk> ¦ <sm id="n"/>‹text›<em startRef="n"/> ¦ <sc id="9" isolated="yes"/>`,
};

/** The XML of a Word file's main part. */
export const WORD: Grammar = {
  ...XML_TEXT,
  file: oneOf`<w:document xmlns:w="urn:wordprocessingml"><w:body>‹block+›</w:body></w:document>`,
  block: oneOf`
    <w:p>‹run›</w:p> ¦ <w:p>‹inline+›</w:p> ¦ <w:p><w:pPr><w:pStyle w:val="a"/></w:pPr>‹inline+›‹inline+›</w:p>
    <w:tbl><w:tr><w:tc>‹block›</w:tc></w:tr></w:tbl> ¦ <w:sdt><w:sdtContent>‹block›</w:sdtContent></w:sdt>`,
  run: oneOf`<w:r><w:t>‹words›</w:t></w:r> ¦ <w:r>‹look?›<w:t xml:space="preserve">‹text+›</w:t></w:r> ¦ <w:r>‹look?›‹child+›</w:r>`,
  look: oneOf`<w:rPr><w:b/></w:rPr> ¦ <w:rPr><w:i/><w:lang w:val="en"/></w:rPr> ¦ <w:rPr><w:vanish/></w:rPr> ¦ <w:rPr/>`,
  child: oneOf`
    <w:t>‹text›</w:t> ¦ <w:t>‹text›</w:t> ¦ <w:tab/> ¦ <w:br/> ¦ <w:noBreakHyphen/> ¦ <w:sym w:char="F0"/>
    <w:footnoteReference w:id="1"/> ¦ <w:drawing><w:inline><w:docPr descr="‹words› ‹code›"/></w:inline></w:drawing>
    <w:pict><w:Choice>‹block›</w:Choice></w:pict> ¦ <w:t/> ¦ <w:fldChar w:fldCharType="end"/>
    <w:pict><w:Choice><w:p><w:r><w:t>Box</w:t></w:r></w:p></w:Choice><w:Fallback><w:p><w:r><w:t>Box</w:t></w:r></w:p></w:Fallback></w:pict>`,
  inline: oneOf`
    ‹run› ¦ ‹run› ¦ ‹run› ¦ <w:hyperlink w:anchor="a">‹inline+›</w:hyperlink> ¦ <w:ins w:id="1">‹inline+›</w:ins>
    <w:del w:id="2"><w:r><w:delText>‹words›</w:delText></w:r></w:del> ¦ <w:proofErr/>
    <w:bookmarkStart w:id="3"/>‹inline*›<w:bookmarkEnd w:id="3"/> ¦ <w:commentRangeStart w:id="4"/>
    <w:commentRangeEnd w:id="4"/> ¦ <w:fldSimple w:instr="PAGE">‹run›</w:fldSimple>
    <w:sdt><w:sdtPr><w:id/></w:sdtPr><w:sdtContent>‹inline+›</w:sdtContent></w:sdt>
    <w:r><w:fldChar w:fldCharType="begin"/><w:instrText>‹field›</w:instrText><w:fldChar w:fldCharType="separate"/></w:r>‹inline›<w:r><w:fldChar w:fldCharType="end"/></w:r>`,
  field: oneOf`PAGE ¦ HYPERLINK "u" ¦ TOC`,
};

export const TMX: Grammar = {
  ...XML_TEXT,
  file: oneOf`‹declaration?›<tmx version="1.4"><header srclang="en"/><body>↵‹unit*›</body></tmx> ¦ <tmx><body/></tmx>`,
  unit: oneOf`
    <tu><tuv xml:lang="en-US"><seg>‹content›</seg></tuv><tuv xml:lang="ro"><seg>‹content›</seg></tuv></tu>↵
    <tu changedate="2020"><prop type="x-genus-people">a: feminine</prop>‹variant+›‹variant›</tu> ¦ <!-- <body lang="ro-MD"> -->`,
  variant: oneOf`<tuv lang="EN"><seg>‹content›</seg></tuv> ¦ <tuv xml:lang="ro_RO"><seg>‹fraza›</seg></tuv> ¦ <tuv xml:lang="hi"/>`,
  content: oneOf`‹sentence› ¦ ‹inline+› ¦ ‹sentence› ‹inline+›`,
  inline: oneOf`
    ‹text› ¦ ‹text› ¦ <ph x="1">{0}</ph> ¦ <ph type="lb"/> ¦ <bpt i="1">&lt;b></bpt>‹text›<ept i="1"/> ¦ <hi>‹content›</hi>
    <it pos="end"/> ¦ &lt;tgF>‹person›&lt;/tgF> ¦ &#xFFFC; ¦ <ph>a<sub>‹words›</sub></ph>`,
};

export const TBX: Grammar = {
  ...XML_TEXT,
  file: oneOf`‹declaration?›<martif><text><body>‹entry+›</body></text></martif> ¦ <tbx>‹entry+›</tbx>`,
  entry: oneOf`
    <termEntry>‹fact*›<langSet xml:lang="en"><tig><term>‹text›</term>‹fact?›</tig></langSet><langSet xml:lang="ro">‹term+›</langSet></termEntry>
    <conceptEntry><langSec xml:lang="en-GB"><termSec><term>‹word›</term></termSec></langSec><langSec xml:lang="hi">‹term›</langSec></conceptEntry>`,
  term: oneOf`<tig><term>‹cuvant›‹urmare?›</term>‹fact*›</tig> ¦ <termSec><term>‹text›</term></termSec>`,
  fact: oneOf`
    <termNote type="partOfSpeech">verb</termNote> ¦ <termNote type="administrativeStatus">deprecatedTerm</termNote>
    <descrip type="definition">‹text›</descrip> ¦ <descrip type="x-dnt">yes</descrip>`,
};
