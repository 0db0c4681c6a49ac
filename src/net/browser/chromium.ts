import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser } from 'playwright-core';
import { Problem } from '../../domain/problem.ts';
import type { Environment } from '../proxy.ts';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/**
 * The browser gets no network of its own: it can resolve no name and no IP literal, knows no proxy, and may not send
 * WebRTC's UDP. So whatever is not handed to our client (WebSocket, prefetch, a popup) fails instead of escaping.
 */
const NO_NETWORK = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--disable-quic',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
];

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function usualPlaces(env: Environment): string[] {
  const within = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
  return [
    ...within(env.PATH?.split(delimiter) ?? [], COMMANDS),
    ...within(
      ['/Applications', env.HOME && join(env.HOME, 'Applications')],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...within([env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']], WINDOWS_PROGRAMS),
  ];
}

/** The program that CAIFENG_CHROMIUM names, else the first Chromium, Chrome or Edge in the usual places. */
export function findChromium(env: Environment): string {
  const named = env.CAIFENG_CHROMIUM;
  const path = (named ? [named] : usualPlaces(env)).find(isFile);
  if (path) return path;
  throw new Problem(
    'not-found',
    named
      ? {
          en: `CAIFENG_CHROMIUM names ${named}, which is not a file.`,
          zh: `CAIFENG_CHROMIUM 指定的 ${named} 不是文件。`,
        }
      : {
          en: 'Pages that need scripts need Chromium, Chrome or Edge; install one, or give its path in CAIFENG_CHROMIUM.',
          zh: '渲染需要脚本的网页须使用 Chromium、Chrome 或 Edge；请安装其中之一，或用 CAIFENG_CHROMIUM 指定其路径。',
        },
  );
}

export async function launchChromium(env: Environment): Promise<Browser> {
  const executablePath = findChromium(env);
  const { chromium } = await import('playwright-core');
  try {
    return await chromium.launch({
      executablePath,
      args: NO_NETWORK,
      // Playwright turns the sandbox off unless asked. Only root has to do without it.
      chromiumSandbox: process.getuid?.() !== 0,
      // The program that owns the renderer decides how to stop.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (cause) {
    const message = {
      en: `The browser ${executablePath} did not start; check that this user can run it, with its sandbox.`,
      zh: `浏览器 ${executablePath} 未能启动，请确认当前用户可以在启用沙箱的情况下运行它。`,
    };
    throw new Problem('unavailable', message, { cause });
  }
}
