/** Phrases that sites put around articles. Each is tried only on the start of a line, so its cost is bounded. */

import { anyOf } from '../../text/any-of.ts';

const TESTED_CHARACTERS = 160;
const tester =
  (pattern: RegExp) =>
  (text: string): boolean =>
    pattern.test(text.slice(0, TESTED_CHARACTERS));

/** Notices are short. A longer line that sounds like one is about the subject. */
export const MAX_NOTICE_SIZE = 450;

/** Legal notices, calls to act and controls, which are never part of the story. */
export const isNotice = tester(
  anyOf(
    /^[^\u4e00-\u9fff]{0,3}(?:免[责責]|版[权權]|特[别別]|[郑鄭]重|法律|[转轉][载載]|本[网網站])?[声聲]明[\s:：】\]]/,
    /版[权權]所有|版[权權]均?[归歸属屬]|未[经經].{0,16}(?:授[权權]|[许許]可|允[许許]).{0,12}(?:[转轉][载載]|使用)|[转轉][载載][请請][注註]明|不得[转轉][载載]/,
    /(?:不|[仅僅])代表(?:本[网網站文报報台平]|作者|[该該]|.{0,6}[网網]).{0,8}(?:[观觀][点點]|立[场場]|本人)|不[构構]成.{0,6}投[资資]建[议議]|如[有涉].{0,6}侵[权權]|[仅僅]提供信息存[储儲]|ICP[备備证]|公网安备|凡本[网網站]/,
    /^.{0,12}(?:[扫掃]一[扫掃]|[扫掃][码碼](?:关注|下载|阅读)|(?:[扫掃]描|长按|识别).{0,8}二[维維][码碼]|分享[到至]|(?:打[开開]|下[载載])[^，。了的]{0,8}(?:APP|客[户戶]端)[^。]{0,20}$)/,
    /^[^\u4e00-\u9fff]{0,3}(?:(?:[点點][击擊]|按[此讚這这]).{0,10}(?:[进進]入|查看|[关關][注註]|[阅閱][读讀]|加入)|更多精彩|返回.{0,6}查看更多|[上下]一[篇条條页頁]\s?(?:[:：]|$)|[广廣]告$|.{0,8}[请請][继繼][续續]往下[阅閱][读讀])/,
    /^.{0,6}(?:[浏瀏][览覽]器不支[持援]|您的[浏瀏][览覽]器)/,
    /all rights reserved|alle rechte vorbehalten|^(?:copyright )?©|^copyright \d{4}|(?:we|site|website) uses? cookies|(?:verwende[nt]|nutz(?:t|en)) cookies/,
    /(?:enable|activate) javascript|javascript (?:is|must be) (?:disabled|required|enabled)|browser does ?n.t support|uses akismet|verwendet akismet/,
    /^\W{0,3}(?:advertisement|advertising|ad|sponsored|anzeige|werbung|publicidad|publicité|publicidade|loading|share|tweet|print|comments?|teilen)\W{0,3}$/,
    /^\W{0,3}(?:advertisement\W+)?(?:(?:story|article) continues|continue reading|scroll (?:down )?to continue)/,
    /(?:sign up|subscribe) here\W?$|^(?:like|enjoy(?:ed)?) this (?:story|article|post)\?|^permali(?:nk|en)\b/,
    /^[^\u4e00-\u9fff]{0,4}.{0,12}(?:追蹤|按讚|加入|訂閱|订阅|关注).{0,16}(?:粉絲[團專]|公众号|官方(?:微[信博]|帳號)|\bAPP|\bLINE|新聞[:：])[^。]{0,30}$/,
    /^(?:share (?:this|on)|like this:|click (?:here )?to (?:share|subscribe|follow|get)|sign up (?:for|to|here|now)|subscribe (?:to|now|here|for)|follow (?:us|@|.{2,40} on (?:twitter|facebook|instagram))|(?:get|receive|join) (?:our|the) .{0,30}newsletter)/,
  ),
);

/** A pointer to another article, on one line with its link. */
export const isPointer = tester(
  anyOf(
    /^\W{0,3}(?:read|see|also|related|more|watch|don.t miss|recommended|up next|must read|lesen sie|auch|mehr zum|lire|à lire|lee|lea|leia|veja|te puede|puedes ver|siga leyendo|leggi anche)[^:：|]{0,20}[:：|]/,
    /^[^\u4e00-\u9fff]{0,3}(?:相[关關]|延伸|推[荐薦]|更多|此前|另见)[^:：]{0,6}[:：】]/,
  ),
);

/** The heading of what follows an article. */
export const isAfterword = tester(
  anyOf(
    /^[^\u4e00-\u9fff]{0,3}(?:(?:相[关關]|延伸|推[荐薦]|[热熱][门門点點]|更多|往期|精彩|最新|[编編][辑輯]).{0,4}(?:[阅閱][读讀]|新[闻聞]|文章|[报報][道導]|推[荐薦]|[链鏈]接|回[顾顧]|[资資][讯訊]|[评評][论論])|猜你喜[欢歡]|你可能.{0,6}|(?:[网網]友|[读讀]者|全部|[发發]表)(?:[评評][论論]|留言))[^\u4e00-\u9fff]{0,3}$/,
    /^(?:related(?: (?:articles?|posts?|stories|content|news|coverage|links|reading))?|more (?:from|on|stories|news|like this).{0,30}|read (?:more|next|also)|see also|recommended(?: for you)?|you (?:may|might) (?:also )?(?:like|enjoy|be interested).{0,10}|most (?:read|popular)|trending(?: now)?|leave a (?:reply|comment).{0,20}|\d* ?comments|about the author|share this.{0,10})\W{0,3}$/,
    /^(?:ähnliche (?:artikel|beiträge)|mehr zum thema|das könnte .{0,30}|auch interessant|\d* ?kommentare|schreibe einen kommentar.{0,20}|(?:à )?lire aussi|sur le même sujet|(?:noticias|artículos) relacionad[ao]s|te puede interesar|temas(?: relacionados)?|(?:veja|leia) também|leggi anche)\W{0,3}$/,
  ),
);

/** A line about the article, such as its editor or tags. */
export const isColophon = tester(
  anyOf(
    /^[^\u4e00-\u9fff]{0,3}(?:[责責]任[编編][辑輯]|[责責][编編]|.{0,4}[编編][辑輯]|[审審][核校]|校[对對]|[监監][制製]|[一二三初复终]审|(?:文章|本文|稿件|信息|新[闻聞])?[来來]源|原[标標][题題]|[标標][签籤]|[关關][键鍵][词字詞]|(?:[发發][布佈表])?(?:[时時][间間]|日期)(?=\W{1,3}\d{4}\D\d\d?\D\d\d?\D{0,2}(?:\d\d:|$))|字[号體体])\s?[:：|丨｜/]/,
    /^(?:tags?|tagged|filed under|posted (?:in|on|by)|categor(?:y|ies)|topics|schlagwörter|schlagworte|kategorien?|(?:last )?updated|published)(?::| (?:on|at|in|by|with)\b)/,
  ),
);

/** A picture's caption or credit. */
export const isCaption = tester(
  anyOf(
    /^\(?(?:photo(?:graph)?|image|picture|foto|bild|abbildung \d+|illustration|credit)s?(?: (?:credit|source))?(?::| by | courtesy)/,
    /(?:getty images|shutterstock|ap photo|\/afp|\/reuters)\)?$/,
    /[\s。，）)/／][摄攝]影?[）)]?$|供[图圖][）)]?$|^[（(]?(?:[图圖]片?[来來]源|[图圖]源|[资資]料[图圖]片?)(?:[\s:：）)]|$)/,
  ),
);

/** A date, a byline or a control, where it stands ahead of the story's first sentence. */
export const isHeaderNote = tester(
  anyOf(
    /^.{0,40}(?:\d{4}[-/.年]\d\d?[-/.月]\d\d?|\d{4})\D{1,5}\d\d?:\d\d.{0,60}$|^\W?\d{4}[-/.年]\d\d?[-/.月]\d\d?日?$|^\d\d?\.\d\d?\.\d{4}$/,
    /^.{0,40}(?:[来來]源|作者|[浏瀏][览覽](?:量|次数)?|[点點][击擊][量数]?|[阅閱][读讀][量数]?)\s?[:：].{0,60}$|^\W{0,3}(?:字[号號体體级級]|打印|列印|收藏|分享).{0,12}$/,
    /^(?:by|von) .{3,50}$|^\d+ min(?:ute)?s? read$|^(?:lesezeit|reading time)/,
  ),
);
