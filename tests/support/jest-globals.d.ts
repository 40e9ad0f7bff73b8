// For the scripts that share these helpers with the Jest suites.
declare const describe: typeof import('@jest/globals').describe;
declare const expect: typeof import('@jest/globals').expect;
declare const test: typeof import('@jest/globals').test;
