import { type ThemeConfig, theme } from 'antd';
import { FONT, PALETTES, type Scheme } from './palette.ts';

/** Ant Design in the app's own palette. */
export function antTheme(scheme: Scheme, motion: boolean): ThemeConfig {
  const colors = PALETTES[scheme];
  const derive = scheme === 'dark' ? theme.darkAlgorithm : theme.defaultAlgorithm;
  const seeds = {
    colorPrimary: colors.accent,
    colorInfo: colors.accent,
    colorLink: colors.accent,
    colorLinkHover: colors.ink,
    colorError: colors.negative,
    colorSuccess: colors.positive,
    colorWarning: colors.warning,
  };
  return {
    // The dark algorithm dims its seeds, which would cost them their contrast.
    algorithm: (seed) => ({ ...derive(seed), ...seeds }),
    token: {
      ...seeds,
      fontFamily: FONT,
      borderRadius: 6,
      motion,
      motionUnit: 0.05,
      colorText: colors.ink,
      colorTextSecondary: colors.soft,
      colorTextTertiary: colors.faint,
      colorTextDescription: colors.faint,
      colorTextPlaceholder: colors.faint,
      colorBgLayout: colors.paper,
      colorBgContainer: colors.surface,
      colorBgElevated: colors.raised,
      colorBorder: colors.edge,
      colorBorderSecondary: colors.line,
      colorPrimaryBg: colors['accent-wash'],
      colorPrimaryBorder: colors.accent,
      colorInfoBg: colors['accent-wash'],
      colorErrorBg: colors['negative-wash'],
      colorSuccessBg: colors['positive-wash'],
      colorWarningBg: colors['warning-wash'],
      controlItemBgActiveHover: colors['accent-wash'],
      lineWidthFocus: 2,
    },
    components: {
      Alert: { colorInfoBorder: 'transparent', colorErrorBorder: 'transparent', colorWarningBorder: 'transparent' },
      Button: {
        primaryColor: colors['on-accent'],
        dangerColor: colors['on-accent'],
        primaryShadow: 'none',
        defaultShadow: 'none',
        dangerShadow: 'none',
        fontWeight: 500,
        contentFontSizeLG: 14,
      },
      Form: { itemMarginBottom: 16, verticalLabelPadding: '0 0 4px', labelColor: colors.soft },
      Input: { inputFontSizeLG: 16 },
      Segmented: {
        trackBg: colors.line,
        itemColor: colors.soft,
        itemSelectedBg: scheme === 'dark' ? colors.edge : colors.surface,
      },
      Table: {
        headerBg: colors.surface,
        headerColor: colors.faint,
        headerSplitColor: 'transparent',
        rowHoverBg: colors.wash,
        cellPaddingBlock: 10,
      },
    },
  };
}
