// Runs rows in child processes of a given Node.
import { execFileSync, fork } from 'node:child_process';

export function nodeHost(execPath, askPython) {
  return {
    label: `Node ${execFileSync(execPath, ['--print', 'parseInt(process.versions.node)'])}`.trim(),
    async open(suite) {
      const child = fork(new URL('node-child.js', import.meta.url), { execPath });
      let pending;
      child.on('exit', (code, signal) => pending?.reject(new Error(`Node exited with ${signal ?? code}`)));
      child.on('message', async ({ request, result, error }) => {
        if (request) {
          const reply = askPython(request).then(
            (answer) => ({ answer }),
            ({ message }) => ({ error: message }),
          );
          child.send(await reply);
        } else if (error) pending.reject(new Error(error));
        else pending.resolve(result);
      });
      return {
        measure: (job) =>
          new Promise((resolve, reject) => {
            pending = { resolve, reject };
            child.send({ job: { ...job, suiteUrl: suite.url } });
          }),
        close: () => child.kill(),
      };
    },
    close() {},
  };
}
