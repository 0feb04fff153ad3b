import { Zippable, zipSync } from 'fflate';
import { avfFile, evfFile, evfsFile, rmvFile } from '../../../../testing/replay-files';
import { replaysIn } from './replays-in';

const AVF = Uint8Array.from(avfFile());
const SET = Uint8Array.from(evfsFile({ 一: evfFile(3), bad: [1, 2, 3], two: evfFile(4) }));

const found = (bytes: ArrayLike<number>) =>
  Array.from(replaysIn(Uint8Array.from(bytes)), ({ path, read }) =>
    [...path, 'error' in read ? read.error.cause : read.value.format].join(' '),
  );

/** Changes a field of the first file's entry in the zip's directory. */
function changed(files: Zippable, change: (entry: DataView) => void): Uint8Array {
  const zip = zipSync(files);
  change(new DataView(zip.buffer, Buffer.from(zip).indexOf('PK\x01\x02')));
  return zip;
}

describe('replaysIn', () => {
  it('takes any other file as one replay', () => {
    expect([evfFile(0), rmvFile(1), []].flatMap(found)).toEqual(['evf', 'rmv', 'empty']);
  });

  it('reads a set, and keeps the games before a cut', () => {
    expect(found(SET)).toEqual(['一 evf', 'bad unknown-format', 'two evf']);
    expect(found(SET.slice(0, -9))).toEqual(['一 evf', 'bad unknown-format', 'set-cut-short']);
  });

  it('reads a zip’s folders and sets, and passes over a system’s own files', () => {
    const files = { 高级: { 'a.avf': AVF }, '__MACOSX/._a': AVF, s: SET, z: zipSync({ AVF }) };
    expect(found(zipSync(files))).toEqual([
      '高级/a.avf avf',
      ...['s 一 evf', 's bad unknown-format', 's two evf'],
      'z zip-in-zip',
    ]);
  });

  it('reads the rest of a zip in which one file can’t be unpacked', () => {
    const zip = changed({ a: AVF, b: AVF, c: AVF }, (entry) => entry.setUint16(10, 99, true));
    expect(found(zip)).toEqual(['a not-unpacked', 'b avf', 'c avf']);
  });

  it('reads every file of a zip that takes several batches', () => {
    const names = Array.from({ length: 201 }, (_, index) => `game ${index}`);
    const zip = zipSync(Object.fromEntries(names.map((name) => [name, AVF])), { level: 0 });
    expect(found(zip)).toEqual(names.map((name) => `${name} avf`));
  });

  // Only the directory has the size. Unpacking these bytes would fail for another cause.
  it.each([
    [17, ['big file-too-large', 'b avf']],
    [513, ['unpacks-too-large']],
  ])('goes by the directory for a file of %i MiB', (mib, causes) => {
    const zip = changed({ big: [new Uint8Array(600_000), { level: 0 }], b: AVF }, (entry) => {
      entry.setUint16(10, 8, true);
      entry.setUint32(24, mib * 2 ** 20, true);
    });
    expect(found(zip)).toEqual(causes);
  });

  it('names a cut zip and an empty one', () => {
    expect([zipSync({ AVF }).slice(0, -30), zipSync({})].flatMap(found)).toEqual([
      'damaged-zip',
      'no-files',
    ]);
  });
});
