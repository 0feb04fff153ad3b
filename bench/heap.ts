import { CDPSession } from '@playwright/test';

/** V8's format: nodes and edges are flat lists of numbers, and a node's edges lie together. */
interface Snapshot {
  readonly snapshot: {
    readonly meta: Record<'node_fields' | 'edge_fields', string[]> &
      Record<'node_types' | 'edge_types', [string[]]>;
  };
  readonly nodes: readonly number[];
  readonly edges: readonly number[];
  readonly strings: readonly string[];
}

interface HeapNode {
  readonly type: string;
  readonly name: string;
  readonly bytes: number;
  /** The places of the nodes that it keeps alive. */
  readonly holds: readonly number[];
}

/** V8 goes on compiling for hundreds of games, and the browser lists its timings up to a cap. */
const isBookkeeping = ({ type, name }: HeapNode): boolean =>
  type === 'code' || type === 'object shape' || (type === 'native' && name.includes('Performance'));

/** Not the browser's own structures, though those may lead to a script's values. */
const isValue = ({ type, name }: HeapNode): boolean =>
  !['native', 'hidden', 'synthetic'].includes(type) ||
  /^system \/ (JSArrayBufferData|ExternalStringData|PropertyArray)/.test(name);

/** The size of the objects, arrays, strings and functions that a page's scripts keep alive. */
export async function retainedBytes(cdp: CDPSession): Promise<number> {
  const nodes = nodesOf(await takeSnapshot(cdp));
  const reached = new Set([nodes[0]]);
  for (const { holds } of reached) {
    for (const place of holds) if (!isBookkeeping(nodes[place])) reached.add(nodes[place]);
  }
  // A WeakMap's table is sized by when garbage was last collected. What it holds still counts.
  for (const { holds } of nodes.filter(({ name }) => name === 'WeakMap')) {
    for (const place of holds) if (nodes[place].type === 'array') reached.delete(nodes[place]);
  }
  return [...reached].filter(isValue).reduce((sum, { bytes }) => sum + bytes, 0);
}

async function takeSnapshot(cdp: CDPSession): Promise<Snapshot> {
  let json = '';
  const collect = ({ chunk }: { chunk: string }): void => void (json += chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', collect);
  return JSON.parse(json) as Snapshot;
}

function nodesOf({ snapshot: { meta }, nodes, edges, strings }: Snapshot): HeapNode[] {
  const [nodeSize, edgeSize] = [meta.node_fields.length, meta.edge_fields.length];
  let edge = 0;
  const ofEdge = (field: string): number => edges[edge + meta.edge_fields.indexOf(field)];
  return Array.from({ length: nodes.length / nodeSize }, (_, place) => {
    const ofNode = (field: string): number =>
      nodes[place * nodeSize + meta.node_fields.indexOf(field)];
    const holds: number[] = [];
    for (let left = ofNode('edge_count'); left > 0; left--, edge += edgeSize) {
      if (meta.edge_types[0][ofEdge('type')] !== 'weak') holds.push(ofEdge('to_node') / nodeSize);
    }
    const type = meta.node_types[0][ofNode('type')];
    return { type, name: strings[ofNode('name')], bytes: ofNode('self_size'), holds };
  });
}
