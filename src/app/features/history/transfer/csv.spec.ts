import { asText, toCsv } from './csv';

describe('CSV', () => {
  it.each(['=1+1', '+1', '-A1', '@SUM(A1)', ' =1+1', '＝1+1', '007', '1/2', '1e5', '50%', 'TRUE'])(
    'marks %p as text',
    (name) => expect(asText(name)).toBe(`'${name}`),
  );

  it('marks a formula that a semicolon would put at the start of a cell', () => {
    expect(asText('a;=1+1;')).toBe("a;'=1+1;");
  });

  it.each(['', 'Ada', '扫雷（M）𠮷', 'Anne-Marie', 'a=b', '2Pac'])('leaves %p alone', (name) =>
    expect(asText(name)).toBe(name),
  );

  it('quotes only what needs it', () => {
    expect(toCsv([['a', 1, '', 'b,c', 'say "hi"', 'x\ny', 'd;e']])).toBe(
      'a,1,,"b,c","say ""hi""","x\ny","d;e"\r\n',
    );
  });
});
