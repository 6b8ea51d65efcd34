"""Apache Arrow as the second implementation. `make FOLDER` writes samples; `show FILE...` prints what files hold."""
import base64, datetime as dt, decimal, json, random, struct, sys
import pyarrow as pa, pyarrow.parquet as pq

decimal.getcontext().prec = 100
EPOCH = dt.datetime(1970, 1, 1)
PER_SECOND = {'ms': 10**3, 'us': 10**6, 'ns': 10**9}
T = pa.types


def clock(ticks, unit):
    seconds, rest = divmod(ticks, PER_SECOND[unit])
    fraction = f'.{rest * 10**9 // PER_SECOND[unit]:09}'.rstrip('0').rstrip('.')
    return (EPOCH + dt.timedelta(seconds=seconds)).isoformat(' ') + fraction


def cell(scalar):
    """The text of a value, but floats stay numbers, which the tests compare as such."""
    kind = scalar.type
    if not scalar.is_valid: return None
    if T.is_nested(kind): return nested(scalar)
    if T.is_timestamp(kind): return clock(scalar.value, kind.unit)
    if T.is_time(kind): return clock(scalar.value, kind.unit)[11:]
    value = scalar.as_py()
    if isinstance(value, bool): return str(int(value))
    if isinstance(value, bytes): return value.hex()
    if isinstance(value, decimal.Decimal): return f'{value:f}'
    if isinstance(value, float): return repr(value).replace('inf', 'Infinity').replace('nan', 'NaN').removesuffix('.0')
    return str(value)


def nested(scalar):
    kind = scalar.type
    quote = lambda text: json.dumps(text, ensure_ascii=False)
    if not scalar.is_valid: return 'null'
    if T.is_map(kind): return '{' + ','.join(f'{quote(cell(e[0]))}:{nested(e[1])}' for e in scalar.values) + '}'
    if T.is_struct(kind): return '{' + ','.join(f'{quote(name)}:{nested(scalar[name])}' for name in scalar) + '}'
    if T.is_nested(kind): return '[' + ','.join(map(nested, scalar.values)) + ']'
    if T.is_boolean(kind): return json.dumps(scalar.as_py())
    if T.is_binary(kind): return quote(base64.b64encode(scalar.as_py()).decode())
    return cell(scalar) if T.is_integer(kind) or T.is_decimal(kind) or T.is_floating(kind) else quote(cell(scalar))


def rows_of(table):
    return list(zip(*([cell(value) for value in column] for column in table.columns)))


def make(folder):
    rng = random.Random(4)
    def between(least, most):
        span = rng.getrandbits(rng.randint(0, most.bit_length()))
        return rng.choice([least, most, min(most, span), max(least, -span), rng.randint(least, most)])
    maybe = lambda value: None if rng.random() < 0.15 else value
    several = lambda item: maybe([item() for _ in range(rng.choice([0, 1, 2, 9]))])
    text = lambda: rng.choice(['', 'shared prefix ']) + ''.join(rng.choices('ab\n"\\商😀', k=rng.randint(0, 9)))
    signed = lambda bits: lambda: between(-2**(bits - 1), 2**(bits - 1) - 1)
    unsigned = lambda bits: lambda: between(0, 2**bits - 1)
    ticks = lambda unit: lambda: between(-62135596800 * PER_SECOND[unit], 253402300800 * PER_SECOND[unit] - 1)
    digits = lambda count, scale: lambda: decimal.Decimal(between(1 - 10**count, 10**count - 1)).scaleb(-scale)
    odd_floats = [float('nan'), float('inf'), float('-inf'), -0.0, 0.1]
    real = lambda code, size: lambda: rng.choice([*odd_floats, *struct.unpack(f'4{code}', rng.randbytes(4 * size))])

    def table_of(columns, count):
        return pa.table({name: pa.array([maybe(value()) for _ in range(count)], kind) for name, (kind, value) in columns.items()})

    flat = table_of({
        'flag': (pa.bool_(), lambda: rng.random() < 0.5),
        **{f'i{bits}': (getattr(pa, f'int{bits}')(), signed(bits)) for bits in (8, 16, 32, 64)},
        **{f'u{bits}': (getattr(pa, f'uint{bits}')(), unsigned(bits)) for bits in (8, 32, 64)},
        'f32': (pa.float32(), real('f', 4)),
        'f64': (pa.float64(), real('d', 8)),
        'd9': (pa.decimal128(9, 2), digits(9, 2)),
        'd18': (pa.decimal128(18, 18), digits(18, 18)),
        'd38': (pa.decimal128(38, 18), digits(38, 18)),
        'd76': (pa.decimal256(76, 30), digits(76, 30)),
        'text': (pa.string(), text),
        'raw': (pa.binary(), lambda: rng.randbytes(rng.randint(0, 70))),
        'fixed': (pa.binary(3), lambda: rng.randbytes(3)),
        'uuid': (pa.uuid(), lambda: rng.randbytes(16)),
        'day': (pa.date32(), lambda: between(-719162, 2932896)),
        'time_ms': (pa.time32('ms'), lambda: between(0, 86400 * 10**3 - 1)),
        'time_ns': (pa.time64('ns'), lambda: between(0, 86400 * 10**9 - 1)),
        'ms': (pa.timestamp('ms'), ticks('ms')),
        'us': (pa.timestamp('us', 'UTC'), ticks('us')),
        'ns': (pa.timestamp('ns'), signed(64)),
        'nothing': (pa.string(), lambda: None),
    }, 600).append_column(pa.field('id', pa.int32(), False), pa.array(range(600), pa.int32()))
    item = pa.struct({'id': pa.int64(), 'tags': pa.list_(pa.string()), 'at': pa.timestamp('us'), 'ok': pa.bool_()})
    an_item = lambda: maybe({'id': maybe(signed(64)()), 'tags': several(text), 'at': ticks('us')(), 'ok': maybe(True)})
    deep = table_of({
        'grid': (pa.list_(pa.list_(pa.decimal128(30, 4))), lambda: several(lambda: several(lambda: maybe(digits(30, 4)())))),
        'item': (item, an_item),
        'by_id': (pa.map_(pa.int32(), item), lambda: [(key, an_item()) for key in range(rng.randint(0, 3))]),
        'blobs': (pa.list_(pa.binary()), lambda: several(lambda: maybe(rng.randbytes(4)))),
    }, 300)

    expected = {'flat': rows_of(flat), 'nested': rows_of(deep)}
    def write(table, name, **options):
        small = dict(row_group_size=250, data_page_size=300, write_batch_size=70)
        pq.write_table(table, f'{folder}/{name}.parquet', **{**small, **options})

    def each(encoding, names): return dict.fromkeys(names.split(), encoding)
    integers = 'i8 i16 i32 i64 u8 u32 u64 day time_ms time_ns ms us ns id d9 d18'
    layouts = {
        'dictionary': {},
        'fallback': dict(dictionary_pagesize_limit=200, write_page_checksum=True),
        'plain': dict(use_dictionary=False, compression='none'),
        'delta': dict(use_dictionary=False, store_decimal_as_integer=True, row_group_size=600, write_batch_size=400, column_encoding={
            **each('DELTA_BINARY_PACKED', integers), **each('DELTA_BYTE_ARRAY', 'text fixed d38 nothing'),
            'raw': 'DELTA_LENGTH_BYTE_ARRAY', 'flag': 'RLE'}),
        'split': dict(use_dictionary=False, column_encoding=each('BYTE_STREAM_SPLIT', f'{integers} f32 f64 fixed d76')),
    }
    for version in '12':
        for name, options in layouts.items(): write(flat, f'flat-{name}-v{version}', data_page_version=f'{version}.0', **options)
        for name in ('dictionary', 'plain'): write(deep, f'nested-{name}-v{version}', data_page_version=f'{version}.0', **layouts[name])
    for codec in ('gzip', 'brotli', 'lz4', 'zstd'): write(flat, f'flat-{codec}', compression=codec, data_page_version='2.0')
    write(flat, 'flat-int96', use_deprecated_int96_timestamps=True)
    write(flat.slice(0, 0), 'empty')
    write(pa.table({'half': pa.array([1.5, None, -65504], pa.float32()).cast(pa.float16())}), 'half')
    write(flat.slice(0, 12).select(['id', 'text', 'd38', 'ns']).append_column('by_id', deep['by_id'][:12]), 'small', compression='none')
    blobs = pa.table({'id': range(4000), 'blob': [rng.randbytes(10000) for _ in range(4000)], 'same': ['x' * 50000] * 4000})
    pq.write_table(blobs, f'{folder}/large.parquet', write_batch_size=50, compression='none')
    print(json.dumps(expected))


def show(path):
    file = pq.ParquetFile(path, page_checksum_verification=True, coerce_int96_timestamp_unit='us')
    table = file.read()
    table.validate(full=True)
    group = file.metadata.row_group(0) if file.num_row_groups else None
    chunks = [group.column(at) for at in range(group.num_columns)] if group else []
    def extremes(stats, kind):
        if not (stats and stats.has_min_max): return None
        if T.is_decimal(kind) and stats.physical_type.startswith('INT'):
            return [cell(pa.scalar(decimal.Decimal(raw).scaleb(-kind.scale), kind)) for raw in (stats.min_raw, stats.max_raw)]
        pair = (stats.min_raw, stats.max_raw) if T.is_temporal(kind) else (stats.min, stats.max)
        return [cell(pa.scalar(value, kind)) for value in pair]
    return {
        'types': [str(kind) for kind in table.schema.types],
        'rows': rows_of(table),
        'dictionaries': [chunk.has_dictionary_page for chunk in chunks],
        'nulls': [chunk.statistics and chunk.statistics.null_count for chunk in chunks],
        'ranges': len(chunks) == table.num_columns and not any(map(T.is_nested, table.schema.types))
            and [extremes(chunk.statistics, kind) for chunk, kind in zip(chunks, table.schema.types)],
    }


if sys.argv[1] == 'make': make(sys.argv[2])
else: print(json.dumps([show(path) for path in sys.argv[2:]]))
