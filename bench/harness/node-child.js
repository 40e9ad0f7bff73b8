// The process in which rows run on Node. It takes jobs from node-host.js.
import { once } from 'node:events';
import { measureRow } from './measure.js';

async function askPython(request) {
  process.send({ request });
  const [{ answer, error }] = await once(process, 'message');
  if (error) throw new Error(error);
  return answer;
}

process.on('message', ({ job }) => {
  if (!job) return;
  measureRow(job, askPython).then(
    (result) => process.send({ result }),
    (error) => process.send({ error: String(error) }),
  );
});
process.on('disconnect', () => process.exit());
