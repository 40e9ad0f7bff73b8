import { closePython } from './python.js';

/** Runs a command line's `main`. A failure prints its message alone, and Python is closed either way. */
export async function runCommand(main) {
  try {
    await main();
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  } finally {
    closePython();
  }
}
