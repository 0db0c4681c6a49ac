export function warcRecord(type: string, url: string, block: string | Buffer, date = '2024-03-05T06:00:00Z') {
  const head = `WARC/1.0\r\nWARC-Type: ${type}\r\nWARC-Target-URI: ${url}\r\nWARC-Date: ${date}\r\nContent-Length: ${Buffer.byteLength(block)}`;
  return Buffer.concat([Buffer.from(`${head}\r\n\r\n`), Buffer.from(block), Buffer.from('\r\n\r\n')]);
}

export function httpResponse(body: string | Buffer, headers = '', status = '200 OK') {
  return Buffer.concat([
    Buffer.from(`HTTP/1.1 ${status}\r\nContent-Type: text/html\r\n${headers}\r\n`),
    Buffer.from(body),
  ]);
}
