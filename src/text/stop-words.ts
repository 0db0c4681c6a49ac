const CHINESE = `的 地 得 了 着 著 过 是 在 有 和 与 及 或 而 且 并 但 却 就 都 也 还 又 再 才 只 仅 更 最 很 太 挺 较 已 曾 将 会 能
  可 要 应 该 需 想 让 使 被 把 给 对 向 从 自 由 于 以 为 因 按 据 比 跟 同 到 至 往 当 如 若 虽 则 即 便 所 之 其 此 这 那 哪 每 各 某
  本 另 我 你 您 他 她 它 咱 们 谁 啥 吗 呢 吧 啊 呀 哦 嗯 哈 啦 嘛 么 不 没 未 无 非 别 上 下 中 内 外 前 后 里 间 时 年 月 日 号 点 分
  一 二 两 三 四 五 六 七 八 九 十 几 多 个 些 位 名 次 种 件 条 项 等 来 去 说 称 做 看 用 人 大 小 好 均 仍 正 刚 约 近 共 者
  我们 你们 他们 她们 它们 咱们 自己 大家 人家 别人 有人 这个 那个 这些 那些 这样 那样 这种 那种 这里 那里 这么 那么 这次 此次 本次
  这是 这一 其中 其他 其它 其实 什么 怎么 怎样 如何 为何 为什么 哪里 哪些 多少 是否 一个 一些 一种 一次 一名 一位 一下 一点 一样 一直
  一定 一般 一起 一切 所有 任何 每个 各种 有些 有的 很多 许多 不少 部分 没有 不是 不会 不能 不要 不过 不仅 不但 不管 无论 就是 还是
  也是 都是 只是 只有 只要 还有 而是 而且 并且 以及 或者 但是 可是 然而 虽然 尽管 因为 所以 因此 由于 于是 从而 如果 即使 那就 否则
  然后 随后 之后 之前 以后 以前 此前 此后 此外 另外 同时 以来 以上 以下 之间 之一 左右 期间 对于 关于 至于 对此 根据 按照 通过 经过
  为了 除了 作为 随着 针对 包括 已经 曾经 正在 将会 仍然 依然 可以 可能 能够 应该 需要 必须 非常 十分 比较 更加 特别 尤其 甚至 几乎
  当然 确实 真的 到底 目前 现在 当前 当时 如今 今天 今日 昨天 昨日 当天 当日 近日 日前 近期 最近 今年 去年 时候 上午 下午 进行 表示
  认为 指出 觉得 知道 看到 成为 具有 有关 相关 方面 情况 来说 而言 的话 据悉 记者 报道 消息 来源 编辑 责任编辑 责编 标题 原标题 图片 点击`;

const ENGLISH = `a about above across after again against ago all almost along already also although always am among an and
  another any anyone anything are around as at be became because become been before being below between both but by can
  cannot could did do does doing done down during each either else even ever every few for from further get gets getting
  go goes going got had has have having he her here hers herself him himself his how however i if in including into is
  it its itself just least less let like made make makes many may me might more most mr mrs ms much must my myself
  neither no nor not now of off often on once one only onto or other others our ours ourselves out over own per quite
  rather really said same say saying says shall she should since so some someone something still such than that the
  their theirs them themselves then there these they this those though through thus to told too toward towards under
  until up upon very via vs was we well were what when where whether which while who whom whose why will with within
  without would yet you your yours yourself according ain't aren't can't couldn't didn't doesn't don't hadn't hasn't
  haven't isn't shouldn't wasn't weren't won't wouldn't http https www com`;

/** Folded words that say nothing of what a text is about. Negations are among them: tone needs a text's `words`. */
export const STOP_WORDS: ReadonlySet<string> = new Set(`${CHINESE} ${ENGLISH}`.split(/\s+/));
