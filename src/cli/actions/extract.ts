import type { Settings } from '../../domain/settings.ts';
import { resolveUrl } from '../../extract/dom/index.ts';
import type { ExtractFlags } from '../commands/extract.ts';
import { readWholeFile, rulesIn } from '../read-file.ts';
import { WrongCall } from '../terminal.ts';
import { extractBatch } from './extract-batch.ts';
import { fail, printPage } from './extract-page.ts';

function isAddress(input: string): boolean {
  return /^https?:\/\//i.test(input);
}

function checkFlags({ encoding, render, url }: ExtractFlags, inputs: string[]): void {
  if (render && (encoding || !inputs.length || !inputs.every(isAddress))) {
    throw new WrongCall({
      en: '--render takes only http or https addresses, and no --encoding.',
      zh: '--render 只适用于 http 或 https 网址，且不能与 --encoding 同用。',
    });
  }
  if (url !== undefined && !resolveUrl(url)) {
    throw new WrongCall({
      en: '--url takes a full http or https address.',
      zh: '--url 须是完整的 http 或 https 网址。',
    });
  }
}

export async function extractAll(inputs: string[], flags: ExtractFlags, settings: Settings): Promise<void> {
  checkFlags(flags, inputs);
  const options = {
    encoding: flags.encoding,
    rules: flags.rules === undefined ? undefined : await rulesIn(flags.rules),
  };
  if (flags.batch) return extractBatch(flags.batch, options);
  const downloader =
    inputs.some(isAddress) && (await (await import('../download.ts')).createDownloader(settings, flags.render));
  for (const input of inputs) {
    try {
      const page =
        downloader && isAddress(input)
          ? await downloader.download(input)
          : { bytes: readWholeFile(input), url: flags.url, fetchedAt: Date.now() };
      await printPage(input, input, page, options);
    } catch (error) {
      fail(input, error);
    }
  }
  if (downloader) await downloader.close();
}
