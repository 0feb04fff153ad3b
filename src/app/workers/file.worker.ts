import { parseFile } from './parse-file';

addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => postMessage(parseFile(data)));
