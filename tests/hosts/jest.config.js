export default {
  transform: {},
  testMatch: ['<rootDir>/*.test.js'],
  modulePathIgnorePatterns: ['<rootDir>/build/'],
  globalSetup: './support/install-tarball.js',
  testTimeout: 300_000,
  // Each host is a heavy process of its own.
  maxWorkers: 1,
  verbose: true,
};
