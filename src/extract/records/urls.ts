/** A member's page, as forum engines and most custom sites spell it. */
export const PROFILE_URL =
  /\/(?:u|users?|members?|profiles?|people|authors?|space|usercard|userinfo|persona|home\/main)[/?]|\/(?:member|memberlist|profile|user|space|u)\.(?:php|aspx?|s?html?)\?|\/(?:space-(?:uid|username)-|(?:user|membre|member|profile)-?[\w-]{1,40}\.html|[~@][\w.-]+\/?$)|[?&;](?:mod=space|action=profile|showuser=)|viewprofile|\/\/(?:my|space|home|u)\.[^/]+\/\d+\/?$/i;

/** One thread of a forum. */
export const THREAD_URL =
  /(?:view|show)(?:topic|thread|post)|\/(?:read|thread|topic|dispbbs)\.(?:php|asp)|[/_-](?:thread|topic|read-htm-tid|tid)s?[-_/]\S|[?&;](?:topic|tid|threadid|topic_?id)=\d|\/(?:t|d|discussions?|questions?)\/(?:[^/]+\/)?\d|-t\d+(?:-\d+)?\.html|\/(?:td|m)-p\/\d|\/r\/\w+\/comments\/|\/M\.\d+\.A\./i;

/** One board of a forum. */
export const BOARD_URL =
  /viewforum|forumdisplay|showforum|\/forum-\d|[?&;](?:board|fid|boardid)=\d|\/forums?\/[^/?]*\d[^/?]*\/?$|-f\d+(?:-\d+)?\.html|\/bd-p\/|thread-htm-fid/i;

/** A host or folder that is given over to discussion. */
export const FORUM_URL =
  /[/.-](?:forums?|foren|foro|bbs|boards?|community|communities|discuss|discussions?|discourse|answers|ask|tieba|club|zhidao|wenda)[./-]|[a-z](?:forums?|bbs)[./]/i;

/** An address with a date, a long id or a slug of several words, as articles have and sections do not. */
export const ARTICLE_URL =
  /\/\/[^/]+\/.*?(?:\d{4}|(?:[^/-]{1,30}-){3}|\/\d+(?:\.s?html?|\/)?$|id=\d|\/(?=[a-z_-]{0,15}\d)[\w-]{16})/;

/** The part of a host name that a site's channels share. */
export function siteOf(url: string): string {
  const labels = url.split('/', 3)[2]?.split('.') ?? [];
  return labels.slice(/^(?:com?|gov|org|net|edu)$/.test(labels.at(-2) ?? '') ? -3 : -2).join('.');
}

/** A site's front page. */
export const HOME_URL = /^https?:\/\/[^/]+\/(?:(?:index|default|home)(?:\.\w+)?)?$/;
