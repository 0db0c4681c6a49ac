import { PostgresQueryCompiler } from 'kysely';

/** PostgreSQL's text holds neither NUL nor half a surrogate pair, and crawled text may have both. */
export function storableInPostgres(value: unknown): unknown {
  return typeof value === 'string' ? value.toWellFormed().replaceAll('\0', '\ufffd') : value;
}

export class StorableCompiler extends PostgresQueryCompiler {
  protected override addParameter(parameter: unknown): void {
    super.addParameter(storableInPostgres(parameter));
  }
}
