import { DataxError, type OptionsOf, option } from '@datax/core/plugin';

const serializer = (kind: 'Serializer' | 'Deserializer') =>
  option.choice(
    ['String', 'ByteArray'].map((name) => `org.apache.kafka.common.serialization.${name}${kind}`),
    { about: 'Only those for strings and bytes are accepted.', tuning: true },
  );
const unused = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, option.ignored('Has no effect.')])) as Record<never, never>;
const ALWAYS_ALL = 'A message always waits for all replicas that are in sync.';

/** None is part of the job's identity, so that a new login does not make a reader start over. */
const clientProperties = {
  'security.protocol': option.choice(['PLAINTEXT', 'SSL', 'SASL_PLAINTEXT', 'SASL_SSL'], {
    about: 'Those with `SSL` use TLS.',
    tuning: true,
  }),
  'sasl.mechanism': option.choice(['PLAIN', 'SCRAM-SHA-256', 'SCRAM-SHA-512'], {
    about: 'How to log in.',
    default: 'PLAIN',
    tuning: true,
  }),
  'sasl.jaas.config': option.text({
    about: "A login in Java's form, in place of `username` and `password`.",
    secret: true,
  }),
  'ssl.truststore.location': option.text({ about: 'A PEM file of the authorities to trust.', tuning: true }),
  'ssl.keystore.location': option.text({
    about: "A PEM or PKCS12 file with the client's key and certificate.",
    tuning: true,
  }),
  'ssl.key.password': option.text({
    about: 'The password of that key.',
    secret: true,
    aliases: ['ssl.keystore.password'],
  }),
  'ssl.endpoint.identification.algorithm': option.text({
    about: "Empty means that the name in a broker's certificate is not checked.",
    keepEmpty: true,
    tuning: true,
  }),
  'client.id': option.text({ about: 'The name that brokers log and apply quotas to.', default: 'datax', tuning: true }),
  'request.timeout.ms': option.integer({
    about: 'How long to wait for a reply.',
    default: 30_000,
    min: 1,
    tuning: true,
  }),
  'bootstrap.servers': option.refused('A second list of brokers.', 'Give the list as brokerList.'),
  ...unused('ssl.truststore.type', 'ssl.keystore.type'),
};

const connection = {
  brokerList: option.text({ about: 'Brokers as `host:port`, with commas between them.', example: '127.0.0.1:9092' }),
  bootstrapServers: option.text({ about: 'The same, in jobs for the DataX forks whose messages are text by default.' }),
  username: option.text({ about: 'The SASL user.', tuning: true }),
  password: option.text({ about: 'The SASL password.', secret: true }),
};

const text = {
  fieldDelimiter: option.text({
    about: 'What stands between the values of a text message. The default is a tab.',
    aliases: ['split'],
  }),
  lineDelimiter: option.text({ about: 'What ends a text message. By default, nothing does.' }),
  nullFormat: option.text({ about: 'NULL in a text message.', default: 'null', keepEmpty: true }),
};

export const writerOptions = option.object({
  ...connection,
  topic: option.list(option.text(), {
    about: 'One topic, or one for each table of the source.',
    required: true,
    example: 'orders',
  }),
  writeType: option.choice(['json', 'text'], {
    about: 'The default is `json`, but `text` with `fieldDelimiter`, or with `bootstrapServers` and no `column`.',
  }),
  column: option.list(option.text(), {
    about: "Names for the source's columns, in order. The default is their own.",
    aliases: ['keys'],
  }),
  keyColumn: option.list(option.text(), { about: "The column that is the message's key. Several make a JSON object." }),
  ...text,
  tombstones: option.boolean({
    about: 'Sends a deleted row as a key with no value, not as a change event.',
    default: false,
  }),
  createTopic: option.boolean({ about: 'Creates a topic that does not exist.', aliases: ['noTopicCreate'] }),
  topicNumPartition: option.integer({
    about: "The partitions of a new topic. It implies `createTopic`. The default is the broker's.",
    min: 1,
  }),
  topicReplicationFactor: option.integer({ about: 'The replicas of a new topic, likewise.', min: 1, max: 32767 }),
  requireEmpty: option.boolean({ about: 'Refuses a topic that holds messages.', default: false }),
  properties: option.object(
    {
      ...clientProperties,
      'compression.type': option.choice(['none', 'gzip', 'snappy', 'lz4', 'zstd'], {
        about: 'How batches are compressed.',
        default: 'none',
        tuning: true,
      }),
      'max.request.size': option.integer({
        about: "The largest message, in bytes. The default is the topic's limit.",
        min: 100,
        tuning: true,
      }),
      'key.serializer': serializer('Serializer'),
      'value.serializer': serializer('Serializer'),
      'partitioner.class': option.refused(
        'A Java class.',
        "Remove it. Keys are placed as by Java's default partitioner.",
      ),
      'transactional.id': option.refused('The writer uses no transactions.', 'Remove it.'),
      acks: option.ignored(ALWAYS_ALL),
      ...unused('retries', 'batch.size', 'linger.ms', 'buffer.memory', 'enable.idempotence'),
    },
    { about: "Settings by the names that Kafka's Java client uses.", default: {} },
  ),
  keySerializer: serializer('Serializer'),
  valueSerializer: serializer('Serializer'),
  ack: option.ignored(ALWAYS_ALL),
  ...unused('retries', 'batchSize'),
});

export const readerOptions = option.object({
  ...connection,
  topic: option.text({ about: 'The topic to read.', required: true, example: 'orders' }),
  readType: option.choice(['json', 'text', 'split'], {
    about: '`split` means `text`. The default is `json`, but `text` with `fieldDelimiter` or `columnCount`.',
    aliases: ['parsingRules'],
  }),
  column: option.list(
    option.either(
      option.text(),
      option.object({
        name: option.text({ about: 'The key in a JSON message, or a name for a field of text.' }),
        index: option.integer({ about: 'The position of a field of text, from 0.', min: 0 }),
        type: option.text({
          about: 'As for files. Without it, JSON values have the type of the first ones, and text is a string.',
        }),
        format: option.text({ about: 'The pattern of a date.' }),
      }),
    ),
    {
      about:
        'What to read: `*`, keys or fields, and `__key__`, `__value__`, `__partition__`, `__offset__` and `__timestamp__`.',
      default: ['*'],
    },
  ),
  missingKeyValue: option.text({
    about: 'The text for a key that a message lacks. The default is NULL.',
    keepEmpty: true,
  }),
  ...text,
  columnCount: option.integer({ about: 'How many fields a text message has.', min: 1, max: 2000 }),
  tombstones: option.choice(['reject', 'skip', 'keep'], {
    about: 'A message with no value is a dirty row, is left out, or is a row whose values are NULL.',
    default: 'reject',
    tuning: true,
  }),
  incremental: option.boolean({
    about: 'Goes on from where the last run ended. If false, each run reads the whole topic.',
    default: true,
  }),
  groupId: option.text({
    about: 'A consumer group to start from and to report to. The position then survives edits of the job.',
  }),
  maxMessageNumber: option.integer({ about: 'The most messages that one run reads.', min: 1, tuning: true }),
  skipLostMessages: option.boolean({
    about: 'Goes on when messages were removed before they were read, or the topic was created again.',
    default: false,
    tuning: true,
  }),
  properties: option.object(
    {
      ...clientProperties,
      'auto.offset.reset': option.choice(['earliest', 'latest'], {
        about: 'Where the first run starts.',
        default: 'earliest',
        tuning: true,
      }),
      'isolation.level': option.choice(['read_committed', 'read_uncommitted'], {
        about: 'Whether messages of open and aborted transactions are read.',
        default: 'read_committed',
      }),
      'group.id': option.text({ about: 'The same as `groupId`.' }),
      'key.deserializer': serializer('Deserializer'),
      'value.deserializer': serializer('Deserializer'),
      ...unused('enable.auto.commit', 'max.poll.records'),
    },
    { about: "Settings by the names that Kafka's Java client uses.", default: {} },
  ),
  kafkaPartitions: option.ignored('Each partition is a slice.'),
});

export type WriterOptions = OptionsOf<typeof writerOptions>;
export type ReaderOptions = OptionsOf<typeof readerOptions>;
export type Options = WriterOptions | ReaderOptions;

export function checkTopicName(topic: string): void {
  if (/^(?!\.\.?$)[\w.-]{1,249}$/.test(topic)) return;
  const fix = 'Use up to 249 ASCII letters, digits, dots, underscores and hyphens.';
  throw new DataxError('job', `"${topic}" cannot be the name of a topic`, { path: 'topic', fix });
}
