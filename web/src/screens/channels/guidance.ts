import type { ChannelKind } from '../../../../src/domain/channel.ts';
import { t } from '../../lib/i18n.ts';

export interface Guidance {
  /** Where its address and secret come from. */
  steps: string[];
  /** How its address begins. */
  address?: string;
  /** What the service calls the secret. */
  secret?: string;
}

export function guidanceFor(kind: ChannelKind): Guidance {
  const copyAddress = t('Copy its webhook address into the field below.', '复制 Webhook 地址，填在下面。');
  const signing = t('Signing secret', '签名密钥');
  return {
    email: {
      steps: [
        t(
          "Find the outgoing (SMTP) server in your mailbox's settings, and switch SMTP on.",
          '在邮箱设置中开启 SMTP 服务，并查到发信服务器。',
        ),
        t(
          'Gmail, QQ Mail and 163 need an app password, which is made there too.',
          'QQ 邮箱、163 邮箱和 Gmail 须使用在那里生成的授权码，而非登录密码。',
        ),
      ],
      secret: t('Password', '密码或授权码'),
    },
    dingtalk: {
      steps: [
        t("In the group's settings, open Bots and add a custom one.", '打开群设置 → 机器人 → 添加机器人 → 自定义。'),
        t(
          'Under security, choose signing, and copy the secret that begins with SEC.',
          '安全设置选择“加签”，复制以 SEC 开头的密钥。',
        ),
        copyAddress,
      ],
      address: 'https://oapi.dingtalk.com/robot/send?access_token=…',
      secret: signing,
    },
    wecom: {
      steps: [
        t("In the group's menu, add a group robot (Message push).", '在群聊菜单中添加群机器人（消息推送）。'),
        copyAddress,
      ],
      address: 'https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=…',
    },
    feishu: {
      steps: [
        t(
          "In the group's settings on Feishu or Lark, open Bots and add a custom bot.",
          '打开群设置 → 群机器人 → 添加机器人 → 自定义机器人。',
        ),
        t(
          'Under security, switch on signature verification, and copy its secret.',
          '在安全设置中开启“签名校验”，复制密钥。',
        ),
        copyAddress,
      ],
      address: 'https://open.feishu.cn/open-apis/bot/v2/hook/…',
      secret: signing,
    },
    slack: {
      steps: [
        t(
          'At api.slack.com/apps, create an app and switch on Incoming Webhooks.',
          '在 api.slack.com/apps 新建应用，开启 Incoming Webhooks。',
        ),
        t('Add a webhook to the workspace, and choose its channel.', '向工作区添加 Webhook，并选择频道。'),
        copyAddress,
      ],
      address: 'https://hooks.slack.com/services/…',
    },
    telegram: {
      steps: [
        t('Send /newbot to @BotFather, which answers with a token.', '向 @BotFather 发送 /newbot，获得令牌。'),
        t(
          'Add the bot to your group or channel, and write something there.',
          '把机器人加入群组或频道，并在其中发一条消息。',
        ),
        t(
          "Read the chat's id at api.telegram.org/botTOKEN/getUpdates. A public channel's @name works too.",
          '在 api.telegram.org/bot令牌/getUpdates 查到会话 ID；公开频道也可以填 @名称。',
        ),
      ],
      address: 'https://api.telegram.org',
      secret: t("Bot's token", '机器人令牌'),
    },
    webhook: {
      steps: [
        t('Give the address at which your program takes a POST of JSON.', '填写你的程序用来接收 JSON（POST）的地址。'),
        t(
          'Copy the secret into that program now: it is not shown again. Requests are signed as in Standard Webhooks.',
          '现在就把密钥复制到该程序中，保存后不再显示。请求按 Standard Webhooks 规范签名。',
        ),
      ],
      address: 'https://example.com/hooks/caifeng',
      secret: signing,
    },
  }[kind];
}
