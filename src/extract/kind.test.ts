import { testCases } from '../../test/support/cases.ts';

testCases(new URL('fixtures/', import.meta.url));
