import { describe, expect, test } from 'vitest';
import { parseHtml } from '../dom/index.ts';
import { nextArticlePage, nextPage } from './index.ts';

const SITE = 'https://example.org';
const follow = (find: typeof nextPage, path: string, html: string) =>
  find(parseHtml(html, SITE + path))?.slice(SITE.length);

describe('a list or a thread', () => {
  test.each([
    ['a Chinese label', '/news/', '<a href="index_1.html">下一页&gt;</a>', '/news/index_1.html'],
    ['a German label', '/forum/', '<a href="?seite=2">Nächste Seite</a>', '/forum/?seite=2'],
    ['older posts', '/', '<a href="/page/2/">« Older posts</a>', '/page/2/'],
    ['a link in the head', '/t/41', '<link rel="next" href="/t/41?page=2">', '/t/41?page=2'],
    ['an offset', '/b?f=2&start=25', '<a href="?f=2">1</a> <b>2</b> <a href="?f=2&start=50">3</a>', '/b?f=2&start=50'],
    ['numbers that are all links', '/b/2', '<a href="/b/2">2</a><a href="/b/3">3</a><a href="/b/4">4</a>', '/b/3'],
    ['an arrow before the last page', '/b', '<a href="/b/2">›</a> <a href="/b/9">»</a>', '/b/2'],
    ['a picture', '/b', '<a href="/b/2"><img alt="Next page" src="n.gif"></a>', '/b/2'],
    ['a class', '/b', '<li class="next"><a href="/b?p=2"><i></i></a></li>', '/b?p=2'],
    ['an address in a script', '/n/', `<a onclick="go('list_2.html')">下一页</a>`, '/n/list_2.html'],
    ['a pager that TRS draws', '/n/', '<script>createPageHTML(5, 0, "index", "html");</script>', '/n/index_1.html'],
    [
      'pages numbered from the oldest',
      '/b/',
      '<a href="1.html">最舊</a><a href="8.html">‹ 上頁</a><a>下頁 ›</a>',
      '/b/8.html',
    ],
  ])('follows %s', (_, path, html, next) => {
    expect(follow(nextPage, path, html)).toBe(next);
  });

  test.each([
    ['a link to itself', '/n/index_3.html', '<a href="index_3.html">下一页</a>'],
    ['a disabled link', '/t/41', '<li class="next disabled"><a href="?page=1">Next page</a></li>'],
    ['a link that only a script follows', '/n/', '<a href="javascript:go(2)">下一页</a>'],
    ['the next thread', '/t/41', '<a href="/t/42">Next</a> <a href="/t/43">Next Thread</a>'],
    ['the next topic, as blogs mark it', '/topic/ferry/', '<a rel="next" href="/topic/bridge/">Next</a>'],
    ['the previous page in a shared wrapper', '/t/41-2', '<span class="prev_next"><a href="/t/41"><img></a></span>'],
    ['the pages of a thread on a board', '/f/2', '<a href="/t/41">Title</a> <a href="/t/41/2">2</a>'],
    ['a calendar', '/news/', '<td>4</td><td><a href="/2024/03/05/">5</a></td>'],
    ['the last page that TRS draws', '/n/index_4.html', '<script>createPageHTML(5, 4, "index", "html");</script>'],
  ])('ends at %s', (_, path, html) => {
    expect(follow(nextPage, path, html)).toBeUndefined();
  });
});

describe('an article', () => {
  test.each([
    ['/a/7001.html', '<a href="7001_2.html">下一页</a>', '/a/7001_2.html'],
    ['/a/7001_2.html', '<a href="7001.html">1</a> <b>2</b> <a href="7001_3.html">3</a>', '/a/7001_3.html'],
    ['/ferry-moves/', '<link rel="next" href="/ferry-moves/2/">', '/ferry-moves/2/'],
  ])('goes on from %s', (path, html, next) => {
    expect(follow(nextArticlePage, path, html)).toBe(next);
  });

  test.each([
    ['the next story', '/ferry-moves/', '<a rel="next" href="/bridge-closes/">Next</a>'],
    ['the next id', '/a/7001.html', '<a href="7002.html">下一页</a>'],
    ['the next small id', '/a/12', '<link rel="next" href="/a/13">'],
    ['a pager among the comments', '/a/7001', '<div id="comments"><b>1</b> <a href="?p=2">2</a></div>'],
    ['more comments', '/ferry-moves/', '<a rel="next" href="/ferry-moves/comment-page-2/">Next page</a>'],
  ])('does not go on to %s', (_, path, html) => {
    expect(follow(nextArticlePage, path, html)).toBeUndefined();
  });
});
