import { anyOf } from '../../text/any-of.ts';

/** A member's page, as forum engines and most custom sites spell it. */
export const PROFILE_URL = anyOf(
  /(?:^|\/)(?:u|users?|members?|profiles?|people|authors?|space|usercard|userinfo|persona)(?:\?|(?:\/[^/?]{1,80}){1,3}\/?(?:\?|$))/,
  /(?:^|\/)(?:member|memberlist|profile|user|space|u)\.(?:php|aspx?|s?html?)\?/,
  /(?:^|\/)(?:space-(?:uid|username)-|(?:user|membre|member|profile)-?[\w-]{1,40}\.html|[~@][\w.-]{1,40}\/?$)/,
  /[?&;](?:mod=space|action=profile|showuser=)|viewprofile/,
  /\/\/(?:my|space|home|u)\.[^/]{1,60}\/\d+\/?$/,
);

/** One thread of a forum. */
export const THREAD_URL = anyOf(
  /(?:view|show)(?:topic|thread|post)|\/(?:read|thread|topic|dispbbs)\.(?:php|asp)/,
  /[/_-](?:thread|topic|tid)s?[-_/]\d|\/threads?\/[^/]|(?:forums?|community)\/topic\/[^/]/,
  /[?&;](?:topic|tid|threadid|topic_?id)=\d|-t\d+(?:-\d+)?\.html/,
  /\/(?:t|d|discussions?|questions?)\/(?:[^/]{1,200}\/)?\d/,
  /\/(?:td|m)-p\/\d|\/r\/\w{1,30}\/comments\/|\/M\.\d+\.A\./,
);

/** One board of a forum. */
export const BOARD_URL = anyOf(
  /viewforum|forumdisplay|showforum|\/forum-\d|thread-htm-fid|\/bd-p\//,
  /[?&;](?:board|fid|boardid)=\d|-f\d+(?:-\d+)?\.html/,
  /\/forums?\/(?:\d+(?:-[^/?]{1,80})?|[^/?]{1,80}\.\d+)\/?$/,
);

/** A host or folder that is given over to discussion. */
export const FORUM_URL = anyOf(
  /^https?:\/\/[^/]{0,60}(?:forum|bbs)/,
  /^https?:\/\/(?:[^/]{0,40}\.)?(?:foren|foro|boards?|communit(?:y|ies)|discuss\w{0,4}|discourse|answers|ask|tieba|club|zhidao|wenda)\./,
  /\/(?:forums?|foren|foro|bbs|messageboards?|discuss\w{0,4})\//,
);

/** An address with a date, a long id or a slug of several words, as articles have and sections do not. */
export const ARTICLE_URL =
  /^https?:\/\/[^/]+(?=\/).*?(?:\d{4}|(?:-[^/-]{1,30}){3}|\/\d+(?:\.s?html?|\/)?$|id=\d|\/(?=[a-z_-]{0,15}\d)[\w-]{16})/;

/** A site's front page. */
export const HOME_URL = /^https?:\/\/[^/]+\/(?:(?:index|default|home)(?:\.\w+)?)?$/;

/** The part of a host name that a site's channels share. */
export function siteOf(url: string): string {
  const labels = url.split('/', 3)[2]?.split('.') ?? [];
  return labels.slice(/^(?:com?|gov|org|net|edu)$/.test(labels.at(-2) ?? '') ? -3 : -2).join('.');
}
