import { DesktopOutlined, MoonOutlined, SunOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { language, t } from '../lib/i18n.ts';
import { usePreference } from '../lib/preference.ts';
import { appearance } from '../theme/scheme.ts';

const ICONS = { system: <DesktopOutlined />, light: <SunOutlined />, dark: <MoonOutlined /> };

export function Preferences(): ReactNode {
  const chosen = usePreference(appearance);
  const labels = { system: t('As the system', '跟随系统'), light: t('Light', '浅色'), dark: t('Dark', '深色') };
  const items = (['system', 'light', 'dark'] as const).map((key) => ({
    key,
    label: labels[key],
    onClick: () => appearance.set(key),
  }));
  return (
    <div className="row">
      {/* The other language is named in its own words, for someone who cannot read this one. */}
      <Button type="text" size="small" lang={t('zh-CN', 'en')} onClick={() => language.set(t('zh', 'en'))}>
        {t('中文', 'English')}
      </Button>
      <Dropdown trigger={['click']} autoFocus menu={{ items, selectedKeys: [chosen] }}>
        <Button type="text" size="small" icon={ICONS[chosen]} aria-label={t('Appearance', '外观')} aria-haspopup />
      </Dropdown>
    </div>
  );
}
