/** A code, then the name in English and in Chinese. */
type Named = [code: string, en: string, zh: string];

interface Shipped {
  named: Named;
  /** Where its documents would go if it were not on offer. */
  nearest?: string;
  subcategories: Named[];
}

/** Codes are unique across both levels. The seed words of each are in tools/models/category-seeds. */
export const SHIPPED_CATEGORIES: Shipped[] = [
  {
    named: ['politics', 'Politics', '时政'],
    nearest: 'world',
    subcategories: [
      ['government', 'Government', '政务'],
      ['parties', 'Parties and elections', '党派与选举'],
      ['legislature', 'Legislation', '立法与议会'],
      ['integrity', 'Integrity', '廉政'],
      ['regions', 'Regional affairs', '地区事务'],
    ],
  },
  {
    named: ['world', 'World', '国际'],
    nearest: 'politics',
    subcategories: [
      ['diplomacy', 'Diplomacy', '外交'],
      ['conflicts', 'Conflicts', '冲突'],
      ['asia-pacific', 'Asia-Pacific', '亚太'],
      ['europe', 'Europe', '欧洲'],
      ['americas', 'Americas', '美洲'],
      ['middle-east-africa', 'Middle East and Africa', '中东与非洲'],
    ],
  },
  {
    named: ['society', 'Society', '社会'],
    nearest: 'politics',
    subcategories: [
      ['crime', 'Crime', '治安'],
      ['courts', 'Courts', '司法'],
      ['accidents', 'Accidents and disasters', '事故与灾害'],
      ['livelihood', 'Daily life', '民生'],
      ['charity', 'Charity', '公益'],
    ],
  },
  {
    named: ['finance', 'Finance', '财经'],
    subcategories: [
      ['economy', 'Economy', '宏观经济'],
      ['stocks', 'Stocks', '股市'],
      ['banking', 'Banking and insurance', '银行与保险'],
      ['investing', 'Funds and commodities', '基金与商品'],
      ['companies', 'Companies', '公司'],
    ],
  },
  {
    named: ['property', 'Property', '房产'],
    nearest: 'finance',
    subcategories: [
      ['home-sales', 'Home sales', '楼市'],
      ['developers', 'Developers and land', '房企与土地'],
      ['housing-policy', 'Mortgages and policy', '房贷与政策'],
      ['renting', 'Renting and management', '租赁与物业'],
    ],
  },
  {
    named: ['tech', 'Technology', '科技'],
    subcategories: [
      ['internet', 'Internet', '互联网'],
      ['ai', 'AI and software', '人工智能与软件'],
      ['devices', 'Devices and chips', '数码与芯片'],
      ['telecoms', 'Telecoms', '通信'],
      ['security', 'Cybersecurity', '网络安全'],
      ['science', 'Science and space', '科学与航天'],
    ],
  },
  {
    named: ['auto', 'Cars', '汽车'],
    nearest: 'finance',
    subcategories: [
      ['new-cars', 'New cars', '新车'],
      ['electric-cars', 'Electric and self-driving', '新能源与智驾'],
      ['carmakers', 'Carmakers', '车企'],
      ['motoring', 'Motoring', '用车'],
    ],
  },
  {
    named: ['education', 'Education', '教育'],
    nearest: 'society',
    subcategories: [
      ['schools', 'Schools', '中小学'],
      ['exams', 'Exams', '考试招生'],
      ['universities', 'Universities', '高校'],
      ['study-abroad', 'Study abroad', '留学'],
      ['training', 'Training', '培训'],
    ],
  },
  {
    named: ['jobs', 'Jobs', '职场'],
    nearest: 'finance',
    subcategories: [
      ['hiring', 'Hiring', '求职招聘'],
      ['pay', 'Pay and benefits', '薪酬福利'],
      ['labour-rights', 'Labour rights', '劳动权益'],
      ['careers', 'Careers', '职业发展'],
    ],
  },
  {
    named: ['health', 'Health', '健康'],
    nearest: 'society',
    subcategories: [
      ['diseases', 'Diseases', '疾病'],
      ['epidemics', 'Epidemics', '疫情防控'],
      ['healthcare', 'Healthcare', '医疗服务'],
      ['drugs', 'Medicines', '医药'],
      ['wellness', 'Wellness', '养生'],
    ],
  },
  {
    named: ['environment', 'Environment', '环境'],
    nearest: 'society',
    subcategories: [
      ['climate', 'Climate', '气候'],
      ['pollution', 'Pollution', '污染防治'],
      ['nature', 'Nature', '自然生态'],
      ['weather', 'Weather', '天气'],
      ['clean-energy', 'Clean energy', '清洁能源'],
    ],
  },
  {
    named: ['culture', 'Culture', '文化'],
    nearest: 'entertainment',
    subcategories: [
      ['books', 'Books', '文学与出版'],
      ['fine-arts', 'Arts', '艺术'],
      ['history', 'History', '历史'],
      ['heritage', 'Heritage', '文物与民俗'],
      ['ideas', 'Ideas and religion', '思想与宗教'],
    ],
  },
  {
    named: ['entertainment', 'Entertainment', '娱乐'],
    nearest: 'culture',
    subcategories: [
      ['film', 'Film', '电影'],
      ['television', 'Television', '电视与综艺'],
      ['music', 'Music', '音乐'],
      ['celebrities', 'Celebrities', '明星'],
    ],
  },
  {
    named: ['sports', 'Sports', '体育'],
    subcategories: [
      ['football', 'Football', '足球'],
      ['basketball', 'Basketball', '篮球'],
      ['ball-games', 'Other ball and board games', '其他球类与棋类'],
      ['olympics', 'Olympic sports', '奥运项目'],
      ['racing-combat', 'Racing and combat', '竞速与搏击'],
    ],
  },
  {
    named: ['games', 'Games', '游戏'],
    nearest: 'tech',
    subcategories: [
      ['online-games', 'Online and mobile games', '网游与手游'],
      ['console-games', 'Console and PC games', '主机与单机'],
      ['esports', 'Esports', '电竞'],
      ['game-industry', 'Games industry', '游戏产业'],
    ],
  },
  {
    named: ['military', 'Military', '军事'],
    nearest: 'politics',
    subcategories: [
      ['army', 'Army', '陆军'],
      ['navy', 'Navy', '海军'],
      ['air-force', 'Air force', '空军'],
      ['weapons', 'Weapons', '武器装备'],
      ['operations', 'Exercises and operations', '演习与作战'],
    ],
  },
  {
    named: ['travel', 'Travel', '旅游'],
    subcategories: [
      ['destinations', 'Destinations', '目的地'],
      ['tourism-trade', 'Tourism trade', '旅游业'],
      ['hotels', 'Hotels', '酒店'],
      ['transport', 'Getting there', '交通出行'],
      ['dining', 'Food and drink', '美食'],
    ],
  },
  {
    named: ['fashion', 'Fashion', '时尚'],
    subcategories: [
      ['clothing', 'Clothing', '服饰'],
      ['runway', 'Runway', '秀场'],
      ['beauty', 'Beauty', '美容'],
      ['luxury', 'Luxury', '奢侈品'],
    ],
  },
  {
    named: ['home', 'Home', '家居'],
    nearest: 'property',
    subcategories: [
      ['decorating', 'Decorating', '装修'],
      ['furniture', 'Furniture', '家具'],
      ['building-materials', 'Building materials', '建材'],
      ['appliances', 'Appliances', '家电'],
      ['gardens', 'Gardens', '园艺'],
    ],
  },
];
