/**
 * Gives the page's nonce to the style elements that the app's own scripts create. Ant Design has a `csp` option, but
 * its scroll lock and scroll bar probe ignore it. Markup never passes through here, so an injected style stays blocked.
 */
export function trustOwnStyles(): void {
  const nonce = document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce;
  const create = document.createElement.bind(document);
  document.createElement = (tag: string, options?: ElementCreationOptions) => {
    const element = create(tag, options);
    if (tag === 'style' && nonce) element.nonce = nonce;
    return element;
  };
}
