// The pool's worker, on every host. The first message brings the compiled module, and each later one a task.
/* global self */
import { provideModule } from '../core/module.js';
import { sharedCore } from '../core/boundary.js';
import { TASKS } from './tasks.js';

const port = /** @type {MessagePort} */ (/** @type {unknown} */ (self));

port.onmessage = (/** @type {MessageEvent} */ { data }) => {
  const { module, task, input, spare } = data;
  try {
    if (module) {
      provideModule(module);
      sharedCore();
      port.postMessage({});
    } else {
      const result = TASKS[/** @type {keyof typeof TASKS} */ (task)](input, spare);
      port.postMessage({ result }, [result.buffer]);
    }
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    port.postMessage({ error: { name, message } });
  }
};
