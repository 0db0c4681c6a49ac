import type { ModelTask, Scores } from '../../../../../src/domain/model.ts';
import type { Message } from '../../../../../src/domain/problem.ts';

interface Measured {
  measure: keyof Scores;
  method: Message;
  sets: (Message & { score: number })[];
}

/** From `npm run eval`. A test holds them to docs/classification.md and docs/sentiment.md, which have the method. */
export const SHIPPED_SCORES: Record<ModelTask, Measured> = {
  category: {
    measure: 'accuracy',
    method: {
      en: "Accuracy on the development files of public sets, choosing among each set's own categories:",
      zh: '在公开数据集的开发集上测得的准确率，只在各数据集自有的类别中选择：',
    },
    sets: [
      { en: 'Sogou news', zh: '搜狗新闻', score: 0.809 },
      { en: 'THUCNews', zh: 'THUCNews', score: 0.919 },
      { en: 'BBC news', zh: 'BBC 新闻', score: 0.934 },
    ],
  },
  sentiment: {
    measure: 'macroF1',
    method: {
      en: 'Macro-F1 on the development files of public sets, which hold short texts and no whole articles:',
      zh: '在公开数据集（均为短文本，不含整篇文章）的开发集上测得的宏平均 F1：',
    },
    sets: [
      { en: 'Chinese headlines', zh: '中文新闻标题', score: 0.654 },
      { en: 'Weibo posts', zh: '微博', score: 0.68 },
      { en: 'stock forum posts', zh: '股票论坛帖子', score: 0.514 },
      { en: 'English news sentences', zh: '英文新闻句子', score: 0.617 },
      { en: 'Reddit comments', zh: 'Reddit 评论', score: 0.672 },
    ],
  },
};
