import { oneOf, type Grammar } from '../grammar';
import { ENGLISH, TAGS } from './prose';

export const TEXT: Grammar = {
  ...ENGLISH,
  ...TAGS,
  file: oneOf`‹line+› ¦ ‹line+›‹line+› ¦ ‹run›`,
  line: oneOf`‹run›↵ ¦ ‹run›↵↵ ¦ ‹margin+›‹run›↵ ¦ ‹sentence› ‹sentence› ‹words›↵‹words›.↵ ¦ -----↵`,
  margin: [...oneOf`␣␣ ¦ >␣ ¦ -␣ ¦ 1.␣ ¦ (a)␣ ¦ * [x]␣ ¦ #␣`, '\t'],
  run: oneOf`‹sentence› ¦ ‹sentence› ‹run› ¦ ‹words› ‹code› ‹run› ¦ ‹tagged› ‹run› ¦ ‹words› ‹tagged›.`,
};

export const MARKDOWN: Grammar = {
  ...ENGLISH,
  ...TAGS,
  file: oneOf`‹block+› ¦ ‹block+›‹block+› ¦ ---↵title: ‹words›↵---↵‹block+›`,
  block: oneOf`
    ‹run›↵↵ ¦ ‹run›↵‹run›↵↵ ¦ # ‹run›↵ ¦ ## ‹run› ##↵↵ ¦ ‹run›↵===↵↵ ¦ > ‹run›↵> ‹run›↵↵ ¦ > ‹block›
    - ‹run›↵- ‹block› ¦ 1. ‹run›↵   ‹run›↵↵ ¦ - [ ] ‹run›↵↵ ¦ ´´´js↵‹run›↵´´´↵ ¦ ␣␣␣␣‹words›↵↵ ¦ ***↵
    | ‹run› | ‹run› |↵|---|:-:|↵| ‹run› | ‹run› |↵↵ ¦ [ref]: /url "‹words›"↵↵ ¦ [^1]: ‹run›↵↵
    <div title="‹words›">↵‹words› <b>‹words›</b>↵</div>↵↵ ¦ <!-- ‹words› -->↵↵ ¦ > [!NOTE]↵> ‹run›↵↵
    ‹run› | ‹run›↵--- | ---↵‹run› | ‹run›↵↵`,
  run: oneOf`‹sentence› ¦ ‹inline› ¦ ‹inline› ‹run› ¦ ‹words› ‹inline›‹stop› ¦ ‹inline›‹inline›`,
  inline: oneOf`
    ‹words› ¦ ‹words› ¦ ‹code› ¦ ‹tagged› ¦ *‹run›* ¦ **‹run›** ¦ _‹words›_ ¦ ~~‹words›~~ ¦ ´‹words›´
    [‹run›](u) ¦ [‹words›](#save "‹words›") ¦ [ref] ¦ [‹words›][ref] ¦ ![‹words›](i.png) ¦ [^1] ¦ <br>
    <b>‹run›</b> ¦ <kbd>‹word›</kbd> ¦ <https://a.example> ¦ www.a.example ¦ &amp; ¦ &#233; ¦ \* ¦ ‹word›␣␣↵‹word›`,
};

export const HTML: Grammar = {
  ...ENGLISH,
  file: oneOf`
    ‹block+› ¦ ‹block+›‹block+› ¦ <!DOCTYPE html>↵<html‹attribute*›><head>‹head+›</head><body>↵‹block+›</body></html>
    <?xml version="1.0"?>↵<html xmlns="http://www.w3.org/1999/xhtml"><body>‹block+›</body></html>`,
  head: oneOf`
    <title>‹words›</title> ¦ <meta name="description" content="‹words›"> ¦ <meta charset=utf-8>
    <script>if (a < b) c("<p>‹words›")</script> ¦ <style>p > a {}</style> ¦ <!-- ‹words› -->`,
  block: oneOf`
    <p>‹run›</p>↵ ¦ <p‹attribute+›>‹run› ¦ <h1>‹run›</h1> ¦ <div‹attribute*›>↵  ‹block+›</div>↵ ¦ ‹run›
    <ul><li>‹run›<li>‹block›</ul> ¦ <table>‹word?›<tr><td>‹run›<th abbr=‹word›>‹run›</table> ¦ ‹head›
    <pre‹attribute?›>‹run›↵ ‹words›</pre> ¦ <select><option>‹words›</select> ¦ <textarea>‹words›</textarea>
    <p>↵  ‹sentence› ‹run›↵  ‹run›↵</p>↵ ¦ <template>‹block›</template> ¦ <noscript>‹block›</noscript>
    <svg><title>‹words›</title><text‹attribute?›>‹words›</text></svg> ¦ <xmp>‹words›</xmp>`,
  run: oneOf`‹sentence› ¦ ‹inline› ¦ ‹inline› ‹run› ¦ ‹words› ‹inline›‹stop› ¦ ‹inline›‹inline›`,
  inline: oneOf`
    ‹words› ¦ ‹words› ¦ ‹code› ¦ <b>‹run›</b> ¦ <a href="u"‹attribute*›>‹run›</a> ¦ <i>‹words› ¦ </i>
    <span‹attribute+›>‹run›</span> ¦ <code>‹words›</code> ¦ <br> ¦ <br/> ¦ <img src=i‹attribute+›>
    <input type=submit value="‹words›"> ¦ <button>‹words›</button> ¦ &amp; ¦ &nbsp; ¦ &copy ¦ &shy;
    & ¦ < ¦ &#233; ¦ {{ user }} ¦ {% if a %} ¦ <?php echo 1 ?> ¦ <%= a %> ¦ <!--c--> ¦ <![CDATA[‹word›]]>`,
  attribute: oneOf`
    ␣title="‹words›" ¦ ␣alt='‹words›' ¦ ␣title=‹word› ¦ ␣alt="‹words› ‹code› &quot;‹word›" ¦ ␣title
    ␣class=a ¦ ␣lang=en ¦ ␣lang="fr" ¦ ␣lang="" ¦ ␣translate=no ¦ ␣translate="yes" ¦ ␣aria-label="‹words›"`,
};

const CUES: Grammar = {
  ...ENGLISH,
  second: oneOf`01 ¦ 02 ¦ 03 ¦ 04 ¦ 30`,
  lines: oneOf`‹line›↵ ¦ ‹line›↵ ¦ ‹line›↵‹line›↵ ¦ ‹line›↵‹line›↵‹line›↵`,
  line: oneOf`
    ‹sentence› ¦ ‹run› ¦ ‹run› ¦ ‹run›, ¦ - ‹run› ¦ MARIA: ‹run› ¦ [‹words›] ¦ ♪ ‹run› ♪ ¦ >> ‹run›
    (‹words›) ‹run› ¦ ...‹run›... ¦ ‹sentence› ‹words› ¦ 42`,
  run: oneOf`‹words› ¦ ‹words›‹stop› ¦ ‹inline› ‹run› ¦ ‹words› ‹inline› ¦ ‹inline›‹inline›`,
};

export const SRT: Grammar = {
  ...CUES,
  file: oneOf`‹cue+› ¦ ‹cue+›‹cue+›`,
  cue: oneOf`7↵‹timing›↵‹lines›↵ ¦ 8↵‹timing›↵‹lines›↵ ¦ 9↵‹timing› X1:0↵‹lines› ¦ 10↵‹timing›↵↵`,
  timing: oneOf`00:00:‹second›,000 --> 00:00:‹second›,900 ¦ 00:00:03,000 --> 00:00:03,100`,
  inline: oneOf`
    ‹words› ¦ ‹code› ¦ <i>‹run›</i> ¦ <font color="red">‹run›</font> ¦ {\an8} ¦ {\i1}‹words›{\i0} ¦ <b>
    </b> ¦ {b}‹words›{/b} ¦ \N ¦ \h ¦ &amp; ¦ & ¦ < ¦ --> ¦ <i>‹words›↵‹words›</i>`,
};

export const VTT: Grammar = {
  ...CUES,
  file: oneOf`WEBVTT↵↵‹block+› ¦ WEBVTT - ‹words›↵↵‹block+›‹block+› ¦ WEBVTT↵Language: en-US↵↵‹block+›`,
  block: oneOf`
    ‹timing›↵‹lines›↵ ¦ ‹timing›↵‹lines›↵ ¦ ‹word›↵‹timing› line:0↵‹lines›↵ ¦ ‹timing›↵<v Ana>‹lines›↵
    NOTE ‹words›↵↵ ¦ STYLE↵::cue { color: red }↵↵ ¦ ‹timing›↵↵`,
  timing: oneOf`00:‹second›.000 --> 00:30.900 ¦ 00:00:03.000 --> 00:00:03.100`,
  inline: oneOf`
    ‹words› ¦ ‹code› ¦ <i>‹run›</i> ¦ <c.red>‹run›</c> ¦ <v.loud Tom Hill>‹words›</v> ¦ <00:00:03.050>
    <c>‹word›</c> ¦ <ruby>‹word›<rt>‹word›</rt></ruby> ¦ <lang en>‹words›</lang> ¦ &amp; ¦ &lt; ¦ &nbsp;
    &lrm; ¦ <b> ¦ </b> ¦ --&gt; ¦ <i>‹words›↵‹words›</i> ¦ <ruby>‹base+›</ruby>`,
  base: oneOf`‹word›<rt>‹word›</rt> ¦ ‹run›<rt.small>‹words›</rt> ¦ ‹words›<rt><b>‹word›</b></rt>`,
};
