// The views that draw: Tiles, World and Spectrum.
import { random } from '../../js/index.js';
import { PHONE, useDemo } from './demo-page.js';

const demo = useDemo();

describe('Tiles', () => {
  const NAIVE_DIFFERS = expect.stringMatching(/^[1-9][\d,]+ of 2,304 values differ$/);

  test('blocks change the naive pictures alone, in every distribution', async () => {
    await demo.open('#tiles');
    const before = await demo.pictures();
    await demo.retype('[aria-label="Blocks B columns"]', '40');
    const after = await demo.pictures();
    expect(after.map((picture, i) => picture === before[i])).toEqual([true, true, true, false]);
    expect(after[0]).toBe(after[1]);

    for (const name of await demo.texts('#setting-distribution option')) {
      await demo.page.select('#setting-distribution', name);
      expect(await demo.texts('.verdict')).toEqual(['0 of 2,304 values differ', NAIVE_DIFFERS]);
      expect(await demo.messages()).toEqual([]);
    }
  });

  test('the pointer and the arrow keys show a tile’s index and key', async () => {
    const keyOfTile = (number) =>
      Array.from(random.keyData(random.foldIn(random.key(42), number)).data, (word) =>
        word.toString(16).padStart(8, '0'),
      ).join(' ');
    const readouts = async () => (await demo.texts('.pictures dd')).slice(0, 6);
    await demo.open('#tiles');
    const { x, y, width } = await (await demo.page.$('.picture')).boundingBox();
    await demo.page.mouse.click(x + 0.9 * width, y + 0.25 * width);
    expect(await readouts()).toEqual(['1, 5', '0, 1', keyOfTile(11), '1, 5', '1, 2', keyOfTile(11)]);
    await demo.page.keyboard.press('ArrowDown');
    expect((await readouts()).slice(0, 3)).toEqual(['2, 5', '0, 1', keyOfTile(17)]);
  });

  test('blocks from workers rebuild the same pictures', async () => {
    await demo.open('#tiles?b=16x40');
    const whole = await demo.pictures();
    await demo.page.click('::-p-text(Replay from workers)');
    await demo.page.waitForFunction(() => !document.querySelector('.verdict').textContent.includes('2,304'));
    await demo.page.waitForSelector('.stage:not([aria-busy])');
    expect(await demo.pictures()).toEqual(whole);
    expect(await demo.texts('.verdict')).toEqual(['0 of 2,304 values differ', NAIVE_DIFFERS]);
  });
});

describe('World', () => {
  const SMALL = { width: 800, height: 800 };

  async function settledPicture() {
    await demo.page.evaluate(() => new Promise(requestAnimationFrame));
    await demo.page.waitForSelector('.map[aria-busy=false]');
    return (await demo.pictures())[0];
  }

  async function middleOfMap() {
    const map = await demo.page.$('.viewport');
    await map.scrollIntoView();
    const { x, y, width, height } = await map.boundingBox();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }

  test('nothing moves when the chunk size changes', async () => {
    await demo.open('#world?x=-1000000&y=77', SMALL);
    const before = await settledPicture();
    await demo.page.select('#setting-chunk', '100');
    expect(await settledPicture()).toBe(before);
    expect(await demo.texts('.verdict')).toEqual([expect.stringMatching(/^0 of \d{3},\d{3} heights moved$/)]);
  });

  test('a version 1 link opens a seeded world', async () => {
    await demo.open('#world?v=1&seed=9&beta=3', SMALL);
    await demo.page.select('#setting-outlines', 'off');
    expect(await demo.linkWith('v=2')).toMatch(/kind=seeded&seed=9&spectrum=powerLaw&beta=3&.*zoom=1$/);
  });

  test('a name chooses the world, and a flight ends among its trees', async () => {
    await demo.open('#world', SMALL);
    const usual = await settledPicture();
    // The middle of this world is a clearing.
    await demo.retype('#setting-name', '<b>Ünï 🌍 & x=1');
    expect(await settledPicture()).not.toBe(usual);
    await demo.page.click('::-p-text(Down to the trees)');
    await demo.page.waitForFunction(() => location.hash.endsWith('zoom=1'));
    const trees = await settledPicture();
    const leafShare = await demo.page.$eval('.viewport canvas', (canvas) => {
      const { data } = canvas
        .getContext('2d')
        .getImageData(canvas.width / 2 - 50, canvas.height / 2 - 50, 100, 100);
      return data.filter((red, i) => i % 4 === 0 && red < 60).length / (100 * 100);
    });
    expect(leafShare).toBeGreaterThan(0.3);
    await demo.page.select('#setting-chunk', '100');
    await demo.open(await demo.linkWith('chunk=100'), SMALL);
    expect((await settledPicture()) === trees).toBe(true);
  });

  test('a drag moves the world, and its link leads back there', async () => {
    await demo.open('#world?v=1', SMALL);
    const start = await settledPicture();
    const [x, y] = await middleOfMap();
    await demo.page.mouse.move(x, y);
    await demo.page.mouse.down();
    await demo.page.mouse.move(x - 300, y + 50, { steps: 5 });
    await demo.page.mouse.up();
    const moved = await settledPicture();
    await demo.open(await demo.linkWith('x=300&y=-50&'), SMALL);
    expect(await settledPicture()).toBe(moved);
    expect(moved).not.toBe(start);
  });

  test('buttons, keys and the wheel zoom', async () => {
    await demo.open('#world?zoom=2', SMALL);
    await demo.page.click('[aria-label="Zoom in"]');
    await demo.linkWith('zoom=2.8284');
    await demo.page.focus('.viewport');
    await demo.page.keyboard.press('-');
    await demo.page.keyboard.press('ArrowRight');
    await demo.linkWith('x=32&');
    await demo.page.mouse.move(...(await middleOfMap()));
    await demo.page.mouse.wheel({ deltaY: -400 });
    expect(await demo.linkWith('zoom=4')).toMatch(/zoom=4$/);
  });

  test('two fingers zoom', async () => {
    await demo.open('#world?zoom=1', PHONE);
    const [x, y] = await middleOfMap();
    await demo.page.touchscreen.touchStart(x - 30, y);
    const finger = await demo.page.touchscreen.touchStart(x + 30, y);
    await finger.move(x + 90, y);
    expect(await demo.linkWith('zoom=2')).toMatch(/zoom=2$/);
  });

  test.each([
    'beta=1&outerScale=500',
    'beta=5&outerScale=500',
    'spectrum=matern&nu=0.3&length=80',
    'spectrum=matern&nu=3&length=2',
    'spectrum=gaussian&length=80&x=1e9&y=-1e9',
  ])('the controls’ extremes work: %s', async (settings) => {
    await demo.open(`#world?zoom=6&${settings}`, SMALL);
    await demo.page.waitForSelector('.map[aria-busy=false], .notice:not(:empty)');
    expect(await demo.messages()).toEqual([]);
  });
});

describe('Spectrum', () => {
  test.each(['powerLaw', 'matern', 'gaussian'])(
    'the measured %s power lies on the theory',
    async (spectrum) => {
      await demo.open('#spectrum?size=251&length=3');
      await demo.page.select('#setting-spectrum', spectrum);
      await demo.page.waitForSelector('polyline');
      const gaps = await demo.page.$eval('.plot svg', (chart) => {
        const { points } = chart.querySelector('polyline');
        return [...chart.querySelectorAll('circle')].map(({ cy }, i) =>
          Math.abs(cy.baseVal.value - points[i].y),
        );
      });
      // In pixels. One field's rings scatter by a few percent; a factor of two is over 6 pixels.
      expect(gaps.length).toBeGreaterThan(50);
      expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(3);
    },
  );
});
