import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.io.RCFile;
import org.apache.hadoop.hive.ql.io.RCFileOutputFormat;
import org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat;
import org.apache.hadoop.hive.ql.io.parquet.convert.HiveSchemaConverter;
import org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe;
import org.apache.hadoop.hive.ql.io.parquet.write.DataWritableWriteSupport;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.columnar.ColumnarSerDe;
import org.apache.hadoop.hive.serde2.columnar.LazyBinaryColumnarSerDe;
import org.apache.hadoop.hive.serde2.io.ParquetHiveRecord;
import org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.typeinfo.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.schema.MessageTypeParser;

/**
 * Writes and reads files with Hive's, Hadoop's and Parquet's own classes. The argument is a folder. Each NAME.task in it
 * is a properties file that makes the file NAME, or NAME.out from it. Rows are lines in Hive's text format.
 */
public class HiveFiles {
  static final Configuration BASE = new Configuration();
  final Configuration conf = new Configuration(BASE);
  final Properties task = new Properties();
  final Properties table = new Properties();
  final File folder;
  final Path path;
  StructTypeInfo type;

  public static void main(String[] args) throws Exception {
    BASE.set("fs.file.impl", "org.apache.hadoop.fs.RawLocalFileSystem");
    for (File file : new File(args[0]).listFiles((folder, name) -> name.endsWith(".task"))) new HiveFiles(file).run();
  }

  HiveFiles(File file) throws Exception {
    folder = file.getParentFile();
    path = new Path(file.getPath().replaceAll("\\.task$", ""));
    task.load(Files.newBufferedReader(file.toPath()));
    for (String key : task.stringPropertyNames()) conf.set(key, task.getProperty(key));
    if (!task.containsKey("schema")) return;
    type = (StructTypeInfo) TypeInfoUtils.getTypeInfoFromTypeString("struct<" + task.getProperty("schema") + ">");
    table.setProperty("columns", String.join(",", type.getAllStructFieldNames()));
    table.setProperty("columns.types", String.join(":", type.getAllStructFieldTypeInfos().stream().map(TypeInfo::getTypeName).toList()));
    table.forEach((key, value) -> conf.set((String) key, (String) value));
  }

  void run() throws Exception {
    TimeZone.setDefault(TimeZone.getTimeZone(task.getProperty("zone", "UTC")));
    boolean binary = "binary".equals(task.getProperty("serde"));
    switch (task.getProperty("do")) {
      case "sequence" -> writeSequence(binary ? new LazyBinarySerDe() : new LazySimpleSerDe());
      case "writables" -> writeWritables();
      case "rcfile" -> writeRcFile(binary ? new LazyBinaryColumnarSerDe() : new ColumnarSerDe());
      case "parquet" -> writeParquet();
      case "old-lists" -> writeOldLists();
      case "read-parquet" -> readParquet();
      default -> throw new IllegalArgumentException(task.getProperty("do"));
    }
  }

  interface Sink {
    void accept(Writable row) throws Exception;
  }

  AbstractSerDe initialized(AbstractSerDe serde) throws Exception {
    serde.initialize(conf, table, null);
    return serde;
  }

  void eachRow(AbstractSerDe serde, Sink sink) throws Exception {
    AbstractSerDe text = initialized(new LazySimpleSerDe());
    var inspector = TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(type);
    initialized(serde);
    for (String line : Files.readAllLines(new File(folder, task.getProperty("rows")).toPath())) {
      Object row = ObjectInspectorUtils.copyToStandardObject(
          text.deserialize(new Text(line)), text.getObjectInspector(), ObjectInspectorUtils.ObjectInspectorCopyOption.WRITABLE);
      sink.accept(serde.serialize(row, inspector));
    }
  }

  CompressionCodec codec() throws Exception {
    String name = task.getProperty("codec");
    return name == null ? null : (CompressionCodec) ReflectionUtils.newInstance(Class.forName(name), conf);
  }

  SequenceFile.Writer sequenceWriter(Class<?> key, Class<?> value) throws Exception {
    var compression = SequenceFile.CompressionType.valueOf(task.getProperty("compression", "NONE"));
    return SequenceFile.createWriter(conf, SequenceFile.Writer.file(path), SequenceFile.Writer.keyClass(key),
        SequenceFile.Writer.valueClass(value), SequenceFile.Writer.compression(compression, codec()),
        SequenceFile.Writer.syncInterval(500));
  }

  void writeSequence(AbstractSerDe serde) throws Exception {
    try (var writer = sequenceWriter(BytesWritable.class, serde.getSerializedClass())) {
      eachRow(serde, row -> writer.append(new BytesWritable(), row));
    }
  }

  /** Each line of the rows, as it is, under a number; or with `numbers`, a number under each line. */
  void writeWritables() throws Exception {
    boolean numbers = task.containsKey("numbers");
    try (var writer = numbers ? sequenceWriter(Text.class, DoubleWritable.class) : sequenceWriter(LongWritable.class, Text.class)) {
      long count = 0;
      for (String line : Files.readAllLines(new File(folder, task.getProperty("rows")).toPath(), StandardCharsets.ISO_8859_1)) {
        Text text = new Text(line.getBytes(StandardCharsets.ISO_8859_1));
        if (numbers) writer.append(text, new DoubleWritable(count++ / 4.0));
        else writer.append(new LongWritable(Long.MAX_VALUE - count++), text);
      }
    }
  }

  void writeRcFile(AbstractSerDe serde) throws Exception {
    RCFileOutputFormat.setColumnNumber(conf, type.getAllStructFieldNames().size());
    RCFile.Writer writer = new RCFile.Writer(FileSystem.get(conf), conf, path, null, codec());
    eachRow(serde, writer::append);
    writer.close();
  }

  @SuppressWarnings("deprecation")
  void writeParquet() throws Exception {
    DataWritableWriteSupport.setSchema(HiveSchemaConverter.convert(type.getAllStructFieldNames(), type.getAllStructFieldTypeInfos(), conf), conf);
    try (var writer = new ParquetWriter<>(path, new DataWritableWriteSupport(), CompressionCodecName.valueOf(task.getProperty("codec")),
        20_000, 500, 500, true, false, WriterVersion.fromString(task.getProperty("version")), conf)) {
      eachRow(new ParquetHiveSerDe(), row -> writer.write((ParquetHiveRecord) row));
    }
  }

  /** The ways in which writers spelled lists and maps before the specification settled on one. */
  void writeOldLists() throws Exception {
    var schema = MessageTypeParser.parseMessageType("""
        message m {
          repeated int32 bare;
          optional group avro (LIST) { repeated int32 array; }
          optional group thrift (LIST) { repeated group thrift_tuple { required binary name (UTF8); } }
          optional group pairs (LIST) { repeated group element { required int32 x; optional int32 y; } }
          optional group hive (MAP_KEY_VALUE) { repeated group map { required binary key (UTF8); optional int32 value; } }
          optional binary price (DECIMAL(20,2));
        }""");
    try (var writer = ExampleParquetWriter.builder(path).withConf(conf).withType(schema).build()) {
      Group row = new SimpleGroup(schema).append("bare", 1).append("bare", 2);
      row.addGroup("avro").append("array", 3).append("array", 4);
      row.addGroup("thrift").addGroup("thrift_tuple").append("name", "a");
      row.addGroup("pairs").addGroup("element").append("x", 5);
      row.addGroup("hive").addGroup("map").append("key", "k").append("value", 6);
      row.append("price", org.apache.parquet.io.api.Binary.fromConstantByteArray(new byte[] {-1, 1}));
      writer.write(row);
      writer.write(new SimpleGroup(schema));
    }
  }

  void readParquet() throws Exception {
    AbstractSerDe serde = initialized(new ParquetHiveSerDe());
    AbstractSerDe text = initialized(new LazySimpleSerDe());
    List<String> lines = new ArrayList<>();
    conf.setBoolean("parquet.page.verify-checksum.enabled", true);
    var split = new FileSplit(path, 0, new File(path.toString()).length(), new String[0]);
    try (var reader = new MapredParquetInputFormat().getRecordReader(split, new JobConf(conf), Reporter.NULL)) {
      for (ArrayWritable row = reader.createValue(); reader.next(NullWritable.get(), row); ) {
        lines.add(text.serialize(serde.deserialize(row), serde.getObjectInspector()).toString());
      }
    }
    Files.write(new File(path + ".out").toPath(), lines);
  }
}
