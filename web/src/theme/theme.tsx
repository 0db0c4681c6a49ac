import { App, ConfigProvider } from 'antd';
import enUS from 'antd/es/locale/en_US';
import zhCN from 'antd/es/locale/zh_CN';
import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import { language, t } from '../lib/i18n.ts';
import { usePreference } from '../lib/preference.ts';
import { useMedia } from '../lib/use-media.ts';
import { antTheme } from './ant-theme.ts';
import { FONT, PALETTES } from './palette.ts';
import { useScheme } from './scheme.ts';

/** Gives the palette to Ant Design as tokens, and to style sheets as variables such as `--ink`. */
export function Theme({ children }: { children: ReactNode }): ReactNode {
  const scheme = useScheme();
  const spoken = usePreference(language);
  const still = useMedia('(prefers-reduced-motion: reduce)');
  const theme = useMemo(() => antTheme(scheme, !still), [scheme, still]);

  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = spoken === 'zh' ? 'zh-CN' : 'en';
    root.style.colorScheme = scheme;
    for (const [name, value] of Object.entries({ ...PALETTES[scheme], font: FONT })) {
      root.style.setProperty(`--${name}`, value);
    }
  }, [scheme, spoken]);

  return (
    <ConfigProvider
      theme={theme}
      locale={t(enUS, zhCN)}
      button={{ autoInsertSpace: false }}
      form={{ requiredMark: false }}
      wave={{ disabled: true }}
    >
      <App>{children}</App>
    </ConfigProvider>
  );
}
