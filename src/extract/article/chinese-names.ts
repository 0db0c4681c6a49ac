import { words } from '../dom/index.ts';

/** The common family names, in simplified and traditional forms. */
const SURNAMES = new Set(
  `王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾肖萧蕭田董袁潘于蒋蔣蔡余杜叶葉程苏蘇魏吕呂丁任沈姚卢盧姜崔钟鍾鐘谭譚陆陸汪范金石廖贾賈夏韦韋付傅方白邹鄒孟熊秦邱江尹薛闫阎閻段雷侯龙龍史陶黎贺賀顾顧毛郝龚龔邵万萬钱錢严嚴覃武戴莫孔向汤湯常温溫康施文牛樊葛邢安齐齊易乔喬伍庞龐颜顏倪庄莊聂聶章鲁魯岳翟殷詹申欧歐耿关關兰蘭焦俞左柳甘祝包宁寧尚符舒阮柯纪紀梅童凌毕畢单單季裴霍涂成苗谷盛曲翁冉骆駱蓝藍路游辛靳管柴蒙鲍鮑华華喻祁蒲房滕屈饶饒解牟艾尤阳陽时時穆农農司卓古吉缪繆简簡车車项項连連芦麦麥褚娄婁窦竇戚岑景党宫宮费費卜冷晏席卫衛米柏宗瞿桂全佟应應臧闵閔苟邬鄔边邊卞姬师師和仇栾欒隋商刁沙荣榮巫寇桑郎甄丛叢仲虞敖巩鞏明佘池查麻苑迟邝鄺官封谈談匡鞠惠荆乐樂冀郁胥南班储儲原栗燕楚鄢劳勞谌奚皮粟冼蔺楼樓盘满闻聞位厉伊仝区區郜海阚花权權强帅屠豆朴盖练練廉禹井祖漆巴丰支卿国狄平计索宣晋相初门云容敬来扈晁芮都普阙浦戈伏鹿薄邸雍辜羊乌母裘亓修邰赫杭况那宿鲜印逯隆茹诸战慕危玉银亢嵇公哈湛宾戎勾茅利於呼居揭干但尉冶斯元束檀衣信展阴昝智幸奉植衡富尧闭由洪赖賴涂塗`,
);
const DOUBLE_SURNAME = /^(?:欧阳|歐陽|司马|司馬|上官|诸葛|諸葛|皇甫|司徒|夏侯|令狐|慕容|东方|端木|尉迟|宇文)/;
/** Words that follow 记者 in running text or stand among bylines, and could pass for names. */
const NOT_NAMES =
  words(`报道 報道 報導 摄影 攝影 文图 通讯员 实习生 记者 記者 编辑 編輯 来到 来源 原创 原創 高兴 方面 文章 时间 時間 关注 關注 全文
  日前 于近日 查询 查阅 向记者 连线 相关 公司 和网友 任编辑 简介 文字 全媒体 海外 全国 国际 國際 安全 常见 成员 高清 官方 金融 房产 教授 主任 张贴 信息 宣传部`);
const POST = /(?<=[\s、，,])(?:[\u4e00-\u9fff]{0,5}(?<![摄攝]影)[记記]者|通[讯訊][员員]|[实實][习習]生)[:：]?/g;
const PLACES =
  /^(?:[台臺][北中南東灣]|新[北竹]|高雄|桃園|基隆|嘉義|彰化|南投|雲林|屏東|宜蘭|花蓮|苗栗|澎湖|金門|北京|上海|香港|澳[门門]|[东東]京|首[尔爾]|[华華]盛[顿頓]|[纽紐][约約]|[伦倫]敦|巴黎|柏林|曼谷|新加坡|新德里|雅加達|馬尼拉|吉隆坡|河內|洛杉磯|舊金山|布魯塞爾|日內瓦|莫斯科|羅馬|雪梨|多倫多|[综綜]合|[报報][道導]|[专專][电電]|[摄攝]影?)/;

export function isPersonalName(word: string): boolean {
  if (/^[\u4e00-\u9fff]{1,8}[·•][\u4e00-\u9fff·•]{1,12}$/.test(word)) return true;
  if (!/^[\u4e00-\u9fff]{2,4}$/.test(word) || NOT_NAMES.has(word) || PLACES.test(word)) return false;
  if (word.length === 4)
    return (
      DOUBLE_SURNAME.test(word) ||
      (SURNAMES.has(word.charAt(0)) && !/[网網报報社部局处科委办院司]$/.test(word) && SURNAMES.has(word.charAt(1)))
    );
  return SURNAMES.has(word.charAt(0)) && !/[网網报報社部局处办县市省区]$/.test(word);
}

function isPossibleName(word: string): boolean {
  return (
    /^[\u4e00-\u9fff]{2,3}$/.test(word) &&
    !NOT_NAMES.has(word) &&
    !PLACES.test(word) &&
    !/[网網报報社到悉电電讯訊图圖稿理][^\u4e00-\u9fff]*$|[编編责責发發]/.test(word)
  );
}

/** The name at the start of a run such as 李明北京3日电, where nothing marks its end. */
function runOnName(word: string): string | undefined {
  const length = PLACES.test(word.slice(2)) ? 2 : DOUBLE_SURNAME.test(word) && !PLACES.test(word.slice(3)) ? 4 : 3;
  const name = /^[\u4e00-\u9fff]+/.exec(word.slice(0, length))?.[0] ?? '';
  return isPersonalName(name) ? name : undefined;
}

/** The personal names with which a text starts. */
export function leadingNames(text: string): string[] {
  const names: string[] = [];
  // Two-character names are often padded to the width of three.
  const unpadded = text.replace(/(?<=^|\s)([\u4e00-\u9fff])\s([\u4e00-\u9fff])(?=\s|$)/g, '$1$2');
  for (const word of unpadded.replace(POST, ' ').split(/[\s、,，&]+/)) {
    if (!word) continue;
    // Between spaces, two or three characters are a name even where the family name is rare.
    if (isPersonalName(word) || (text.includes(` ${word}`) && isPossibleName(word))) names.push(word);
    else {
      const [head = ''] = word.split(/[^\u4e00-\u9fff]/);
      const name = isPersonalName(head)
        ? head
        : /[报報][道導]|\d日|[专專]?[电電讯訊]$|[摄攝文]$/.test(word) && runOnName(word);
      // A colon or a slash after it gives the role, as in 陈雨/摄.
      if (name && !/^(?:[:：]|[/／][摄攝图圖])/.test(word.slice(head.length))) names.push(name);
      break;
    }
  }
  return names;
}
