import { ForgivingUrlSerializer } from './forgiving-url-serializer';

describe('ForgivingUrlSerializer', () => {
  it.each([
    ['/PLAY/Expert/', 'play expert', {}],
    ['//play//expert%20', 'play expert', {}],
    ['/play/expert/?MODE=Opening/', 'play expert', { mode: 'Opening' }],
    ['/play/custom?Rows%20=9&+cols=9#top', 'play custom', { rows: '9', cols: '9' }],
    ['/play/expert(1)', 'play expert(1)', {}],
    ['/play/expert;mines=5', 'play expert;mines=5', {}],
    ['/play/expert%', 'play expert%', {}],
    ['/play/expert?seed=100%', 'play expert', { seed: '100%' }],
    ['/play/expert?seed=%E9%9B', 'play expert', { seed: '%E9%9B' }],
    ['/play/expert?seed=%E9%9B%B7100%', 'play expert', { seed: '雷100%' }],
    ['/play/custom?rows=%EF%BC%99&from=5%', 'play custom', { rows: '９', from: '5%' }],
    ['/play/expert??seed=a', 'play expert', { seed: 'a' }],
    ['/play/expert?&seed=a&&marks=on', 'play expert', { seed: 'a', marks: 'on' }],
    ['/play/expert?mode=opening&amp;seed=a', 'play expert', { mode: 'opening', seed: 'a' }],
    ['/play/expert?seed=why?', 'play expert', { seed: 'why?' }],
  ])('reads %s', (url, path, query) => {
    const { root, queryParams } = new ForgivingUrlSerializer().parse(url);
    const segments = root.children['primary'].segments.map((segment) => segment.path);
    expect([segments.join(' '), queryParams]).toEqual([path, query]);
  });
});
