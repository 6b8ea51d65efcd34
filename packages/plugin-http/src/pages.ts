import { createHash } from 'node:crypto';
import { type Context, DataxError, isDataxError } from '@datax/core/plugin';
import { type ColumnPlan, jsonItems, jsonLines, NO_ROWS, type Scan, utf8Text } from '@datax/plugin-json';
import { Client, type Reply } from './client.js';
import { Envelope } from './envelope.js';
import { shown } from './errors.js';
import { firstUrl, type HttpOptions, parseUrl } from './options.js';
import { buildRequest, type Parameters, type Request } from './request.js';

/** How servers answer for a page past the last. */
const PAST_THE_END = ['http-400', 'http-404', 'http-416', 'http-422'];

interface Page {
  reply: Reply;
  rows: Buffer[];
  envelope: Envelope;
}

const hash = (rows: readonly Buffer[]): string =>
  rows.reduce((sum, row) => sum.update(row).update('\n'), createHash('sha256')).digest('base64');

function nextLink({ header }: Reply): string | undefined {
  const links = [...header('link').matchAll(/<([^>]*)>([^<]*)/g)];
  return links.find(([, , about]) => /\brel\s*=\s*(next\b|"(?:[^"]*\s)?next[\s"])/i.test(about))?.[1];
}

type PageParameter = { key: string; value: number };

const numbering = ({ pageParams }: HttpOptions): { index: PageParameter; pageSize: PageParameter } => ({
  index: pageParams.offset ?? pageParams.pageIndex ?? { key: 'pageIndex', value: 1 },
  pageSize: pageParams.pageSize ?? { key: 'pageSize', value: 20 },
});

/** Whether `rows` starts with the end of `before`. Where rows are often equal, that says nothing. */
function overlaps(before: readonly Buffer[], rows: readonly Buffer[]): boolean {
  const start = before.findIndex((row) => row.equals(rows[0]));
  if (start < 0 || !before.slice(start, start + rows.length).every((row, at) => row.equals(rows[at]))) return false;
  return before.length > 2 && new Set(before.map(String)).size === before.length;
}

/** One pass over all the rows of a job. It throws rather than end early or give a page twice. */
export class Pages {
  readonly name: string;
  /** How many pages have given rows. */
  count = 0;
  private readonly url: URL;
  private readonly client: Client;
  private rows = 0;
  /** The digests of the pages so far, and of the links to them. */
  private readonly seen = new Set<string>();
  private firstRows: readonly Buffer[] = [];
  /** Of the last page that had rows, and of the last reply. */
  private good?: Envelope;
  private latest?: Envelope;
  private total?: ReturnType<Envelope['total']>;

  constructor(
    private readonly options: HttpOptions,
    private readonly plan: ColumnPlan,
    context: Context,
  ) {
    this.url = firstUrl(options);
    this.name = shown(this.url);
    this.client = new Client(options, this.url, context);
  }

  async *read(): AsyncGenerator<Buffer[]> {
    const { isPage, nextKey, totalKey, pageParams } = this.options;
    const isNumbered = !nextKey && (isPage ?? !!(pageParams.pageIndex || pageParams.offset));
    try {
      for await (const rows of isNumbered ? this.numbered() : this.linked()) {
        this.rows += rows.length;
        yield rows;
      }
      if (isNumbered) await this.requireNoPageZero();
    } finally {
      await this.client.close();
    }
    const { total, rows } = this;
    if (totalKey && !total && rows > 0)
      throw new DataxError('job', `${this.name} has no number at ${totalKey}`, { path: 'totalKey', fix: 'Check it.' });
    // A number that we found by its name may count pages, or rows that the job leaves out on purpose.
    const skips = isPage === false || (pageParams.pageIndex?.value ?? pageParams.offset?.value ?? 0) > 1;
    if (!total || total.rows === rows || (!totalKey && (total.rows < rows || skips))) return;
    throw new DataxError(
      'job',
      `${this.name} gave ${rows} rows, but says at ${total.key} that there are ${total.rows}`,
      {
        path: 'totalKey',
        fix: `${isNumbered ? 'Check pageParams: the first page may be number 0.' : 'Set isPage or nextKey to read every page.'} If that is not the number of rows, set totalKey to "".`,
      },
    );
  }

  private async *numbered(): AsyncGenerator<Buffer[]> {
    const { seen } = this;
    const { offset } = this.options.pageParams;
    const { index, pageSize } = numbering(this.options);
    const ask = (skipped: number, size?: number): Promise<Page> => this.page(this.numberedRequest(skipped, size));
    // A short page does not end the reading, because the server may have a lower limit, or filter each page.
    for (let before: Buffer[] = [], full = pageSize.value; ; ) {
      const mayBeOver = this.count > 0 && (this.total ? this.rows >= this.total.rows : before.length < full);
      if (mayBeOver && this.total && this.options.totalKey) return;
      const page = await ask(offset ? this.rows : this.count).catch((error) => {
        if (!(mayBeOver && this.isPastTheEnd(error))) throw error;
      });
      if (page?.rows.length === 0 && !mayBeOver) this.requireNoTrouble(page.envelope);
      if (!page || page.rows.length === 0) return;
      const { rows } = page;
      const digest = hash(rows);
      if (seen.has(digest)) {
        // Some servers give their last page again. With one page, only a further trial shows that they page at all.
        const paged = async (): Promise<boolean> => hash((await ask(0, 1)).rows) !== hash((await ask(1, 1)).rows);
        if (mayBeOver && (this.count > 1 || this.total || rows.length === 1 || (await paged()))) return;
        throw this.repeated('pageParams');
      }
      if (overlaps(before, rows)) {
        const fix = `The rows may have changed meanwhile. If ${index.key} counts rows and not pages, give it as pageParams.offset.`;
        throw new DataxError('job', `page ${this.count + 1} of ${this.name} repeats the end of the page before`, {
          fix,
        });
      }
      if (this.count === 0) this.firstRows = rows;
      if (this.count === 1) full = before.length;
      seen.add(digest);
      before = rows;
      yield this.accept(page);
    }
  }

  /** Where no total is given, only page 0 itself can show that the server counts from there. */
  private async requireNoPageZero(): Promise<void> {
    const { totalKey, pageParams } = this.options;
    const { index } = numbering(this.options);
    if (pageParams.offset || index.value !== 1 || this.total || totalKey === '') return;
    // A server that counts from 1 may fail in any way, so there is one try.
    const rowsOf = (skipped: number): Promise<Buffer[]> =>
      this.client
        .fetch(this.numberedRequest(skipped), (reply) => this.collect(reply), 0)
        .then(
          ({ rows }) => rows,
          (error) => (isDataxError(error) ? [] : Promise.reject(error)),
        );
    const first = new Set(this.firstRows.map(String));
    const hasFirst = (rows: Buffer[]): boolean => rows.some((row) => first.has(`${row}`));
    // Or it may give its first page, its last, or all rows.
    const zero = await rowsOf(-1);
    if (zero.length === 0 || hasFirst(zero) || this.seen.has(hash(zero))) return;
    // Rows that differ in each reply show nothing.
    const again = await rowsOf(0);
    if (first.size > 0 ? !hasFirst(again) : again.length > 0) return;
    throw new DataxError('job', `${this.name} has other rows on page 0, and reading began at page 1`, {
      path: 'pageParams',
      fix: `Start at 0: give pageIndex the value 0, or in datax copy add ${index.key}=0 to the query. To leave that page out, set totalKey to "".`,
    });
  }

  /** Follows `nextKey` or the Link header. A reply with neither is not held in memory, so it may be of any size. */
  private async *linked(): AsyncGenerator<Buffer[]> {
    const { nextKey, cursorParam, isPage, pageParams } = this.options;
    const size = pageParams.pageSize && { [pageParams.pageSize.key]: `${pageParams.pageSize.value}` };
    const first = await this.client.fetch(this.request(size), async (reply) =>
      nextKey || (isPage !== false && nextLink(reply)) ? this.collect(reply) : { reply },
    );
    if (!('rows' in first)) return yield* this.single(first.reply);
    if (nextKey && !first.envelope.has(nextKey))
      this.refuseMore(first.envelope, first.rows.length, `nothing at ${nextKey}`);
    const { seen } = this;
    for (let page = first; ; ) {
      const next = nextKey ? page.envelope.at(nextKey) : nextLink(page.reply);
      for (const mark of [page.rows.length > 0 && hash(page.rows), page.rows.length > 0 && next]) {
        if (mark && seen.has(mark)) throw this.repeated('nextKey');
        if (mark) seen.add(mark);
      }
      if (page.rows.length === 0) this.requireNoTrouble(page.envelope);
      yield this.accept(page);
      // Some servers give the same cursor again with no rows, for a client that wants to wait for more.
      if (!next || (page.rows.length === 0 && seen.has(next))) return;
      seen.add(next);
      if (cursorParam) page = await this.page(this.request({ ...size, [cursorParam]: next }));
      else if (nextKey && !/[/?]/.test(next)) {
        const fix = 'Name the parameter that takes it in cursorParam.';
        throw new DataxError('job', `${this.name} has no URL at ${nextKey}`, { path: 'nextKey', fix });
      } else page = await this.page({ ...this.request(), url: parseUrl(next, 'nextKey', page.reply.url) });
    }
  }

  private async *single(reply: Reply): AsyncGenerator<Buffer[]> {
    const envelope = yield* this.scan(reply);
    this.total = envelope.total();
    if (this.rows === 0) this.requireNoTrouble(envelope);
    if (this.options.isPage !== false) this.refuseMore(envelope, this.rows, 'more pages');
  }

  private isPastTheEnd(error: unknown): boolean {
    const { good, latest } = this;
    const code = (isDataxError(error) && error.code) || '';
    return code === NO_ROWS ? !!good && !!latest?.isLike(good) : PAST_THE_END.includes(code);
  }

  /** Many servers report an error with the status 200 and no rows. */
  private requireNoTrouble(envelope: Envelope): void {
    const trouble = !this.options.expect && envelope.trouble(this.good);
    if (!trouble) return;
    const fix = this.good
      ? 'If that only marks the end, set totalKey, or set expect to {}.'
      : 'Check the request and the login. If that only means that there are none, set expect to {}.';
    throw new DataxError('job', `page ${this.count + 1} of ${this.name} has no rows, and ${trouble}`, { fix });
  }

  private refuseMore(envelope: Envelope, rows: number, problem: string): void {
    const key = envelope.more(rows);
    if (!key) return;
    const fix = 'Set nextKey or isPage to read every page. To read this one only, set isPage to false.';
    throw new DataxError('job', `${this.name} has ${problem}: see its ${key}`, { path: 'nextKey', fix });
  }

  private repeated(path: string): DataxError {
    const message = `page ${this.count + 1} of ${this.name} repeats an earlier one, so the server seems to ignore paging`;
    const fix = 'Check the names of the parameters. If it gives its last page again at the end, set totalKey.';
    return new DataxError('job', message, { path, fix });
  }

  private accept({ rows, envelope }: Page): Buffer[] {
    const { maxPages } = this.options;
    if (++this.count > maxPages) {
      const fix = 'Check that the pages end. Then ask for larger ones, or raise maxPages.';
      throw new DataxError('job', `${this.name} has over ${maxPages} pages`, { path: 'maxPages', fix });
    }
    if (rows.length === 0) return rows;
    this.good = envelope;
    this.total = envelope.total() ?? this.total;
    return rows;
  }

  private request(more?: Parameters): Request {
    return buildRequest(this.url, this.options, more);
  }

  private numberedRequest(skipped: number, size?: number): Request {
    const { index, pageSize } = numbering(this.options);
    return this.request({ [index.key]: `${index.value + skipped}`, [pageSize.key]: `${size ?? pageSize.value}` });
  }

  private async page(request: Request): Promise<Page> {
    const page = await this.client.fetch(request, (reply) => this.collect(reply));
    this.total ??= page.envelope.total();
    return page;
  }

  private async collect(reply: Reply): Promise<Page> {
    const { maxPageBytes } = this.options;
    const rows: Buffer[] = [];
    for (let bytes = 0, scan = this.scan(reply); ; ) {
      const { done, value } = await scan.next();
      if (done) return { reply, rows, envelope: value };
      for (const row of value) {
        // Each row takes memory besides its bytes.
        bytes += row.length + 100;
        rows.push(row);
      }
      if (bytes <= maxPageBytes) continue;
      const fix = 'Ask for smaller pages, or raise maxPageBytes.';
      throw new DataxError('job', `a page of ${this.name} is over ${maxPageBytes} bytes`, {
        path: 'maxPageBytes',
        fix,
      });
    }
  }

  private async *scan({ status, header, url, chunks }: Reply): AsyncGenerator<Buffer[], Envelope> {
    const { options, plan } = this;
    const { maxRecordBytes, allowNull, encoding } = options;
    const name = this.count > 0 ? `page ${this.count + 1} of ${this.name}` : this.name;
    const scan: Scan = { name, maxRecordBytes, allowNull, path: plan.rowsPath, cautious: plan.wildcard };
    const envelope = (): Envelope => new Envelope(scan.envelope ?? '', plan.rowsPath ?? [], options, header);
    const text = utf8Text(chunks, encoding);
    const hasLines =
      /ndjson|jsonl|json-?lines/i.test(header('content-type')) || /\.(ndjson|jsonl)$/i.test(url.pathname);
    try {
      if (status === 204) return envelope();
      if (!hasLines || plan.rowsPath) yield* jsonItems(text, scan);
      // Rows are counted through all pages, so their lines are left behind.
      else for await (const texts of jsonLines(text, scan)) yield [...texts];
    } catch (error) {
      // The reply's own word on what went wrong says more.
      this.latest = envelope();
      if (scan.envelope) this.latest.requireExpected(name);
      throw error;
    }
    envelope().requireExpected(name);
    return envelope();
  }
}
