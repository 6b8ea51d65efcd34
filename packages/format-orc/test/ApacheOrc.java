import com.google.gson.*;
import java.io.*;
import java.math.*;
import java.nio.charset.StandardCharsets;
import java.sql.Timestamp;
import java.time.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.*;
import org.apache.orc.*;
import org.apache.orc.Reader;
import org.apache.orc.Writer;
import org.apache.orc.impl.*;

/**
 * Writes and reads files with Apache's ORC library. Takes a JSON list of requests on its input and prints a list of
 * answers. A row is a list; a plain value is its text, bytes are base64, and nested values are JSON.
 */
public class ApacheOrc {
  public static void main(String[] args) throws Exception {
    JsonArray answers = new JsonArray();
    for (JsonElement element : JsonParser.parseReader(new InputStreamReader(System.in)).getAsJsonArray()) {
      JsonObject request = element.getAsJsonObject();
      TimeZone.setDefault(TimeZone.getTimeZone(request.has("zone") ? request.get("zone").getAsString() : "UTC"));
      Configuration conf = new Configuration(false);
      if (request.has("config")) {
        request.getAsJsonObject("config").asMap().forEach((key, value) -> conf.set(key, value.getAsString()));
      }
      RawLocalFileSystem files = new RawLocalFileSystem() {
        @Override
        public void setPermission(Path path, org.apache.hadoop.fs.permission.FsPermission permission) {}
      };
      files.initialize(java.net.URI.create("file:///"), conf);
      Path path = new Path(request.get("path").getAsString());
      if (request.has("type")) write(request, path, OrcFile.writerOptions(conf).fileSystem(files));
      else answers.add(read(OrcFile.createReader(path, OrcFile.readerOptions(conf).filesystem(files).convertToProlepticGregorian(true))));
    }
    System.out.print(answers);
  }

  static void write(JsonObject request, Path path, OrcFile.WriterOptions options) throws IOException {
    TypeDescription type = TypeDescription.fromString(request.get("type").getAsString());
    JsonArray rows = request.getAsJsonArray("rows");
    int count = rows == null ? request.get("ids").getAsInt() : rows.size();
    try (Writer writer = OrcFile.createWriter(path, options.setSchema(type))) {
      VectorizedRowBatch batch = type.createRowBatch();
      for (int row = 0; row < count; row++) {
        for (int column = 0; column < batch.numCols; column++) {
          JsonElement value = rows == null ? new JsonPrimitive(row + 1) : rows.get(row).getAsJsonArray().get(column);
          set(batch.cols[column], batch.size, type.getChildren().get(column), value);
        }
        if (++batch.size == batch.getMaxSize() || row == count - 1) {
          writer.addRowBatch(batch);
          batch = type.createRowBatch();
        }
      }
    }
  }

  static void set(ColumnVector vector, int row, TypeDescription type, JsonElement value) {
    vector.ensureSize(Integer.highestOneBit(row + 1) * 2, true);
    if (value.isJsonNull()) {
      vector.noNulls = false;
      vector.isNull[row] = true;
      return;
    }
    List<TypeDescription> parts = type.getChildren();
    String text = value.isJsonPrimitive() ? value.getAsString() : null;
    switch (type.getCategory()) {
      case BOOLEAN, BYTE, SHORT, INT, LONG -> ((LongColumnVector) vector).vector[row] = Long.parseLong(text);
      case FLOAT -> ((DoubleColumnVector) vector).vector[row] = Float.parseFloat(text);
      case DOUBLE -> ((DoubleColumnVector) vector).vector[row] = Double.parseDouble(text);
      case DECIMAL -> ((DecimalColumnVector) vector).set(row, HiveDecimal.create(text));
      case STRING, CHAR, VARCHAR, BINARY -> {
        boolean binary = type.getCategory() == TypeDescription.Category.BINARY;
        byte[] bytes = binary ? Base64.getDecoder().decode(text) : text.getBytes(StandardCharsets.UTF_8);
        ((BytesColumnVector) vector).setRef(row, bytes, 0, bytes.length);
      }
      case DATE -> {
        ((DateColumnVector) vector).setUsingProlepticCalendar(true);
        ((DateColumnVector) vector).vector[row] = LocalDate.parse(text).toEpochDay();
      }
      case TIMESTAMP -> ((TimestampColumnVector) vector).set(row, Timestamp.valueOf(text));
      case TIMESTAMP_INSTANT -> {
        ((TimestampColumnVector) vector).setUsingProlepticCalendar(true);
        ((TimestampColumnVector) vector).set(row, Timestamp.from(Instant.parse(text.replace(' ', 'T') + "Z")));
      }
      case LIST -> {
        ListColumnVector list = (ListColumnVector) vector;
        list.offsets[row] = list.childCount;
        list.lengths[row] = value.getAsJsonArray().size();
        for (JsonElement item : value.getAsJsonArray()) set(list.child, list.childCount++, parts.get(0), item);
      }
      case MAP -> {
        MapColumnVector map = (MapColumnVector) vector;
        map.offsets[row] = map.childCount;
        map.lengths[row] = value.getAsJsonObject().size();
        value.getAsJsonObject().asMap().forEach((key, item) -> {
          set(map.keys, map.childCount, parts.get(0), new JsonPrimitive(key));
          set(map.values, map.childCount++, parts.get(1), item);
        });
      }
      case STRUCT -> {
        for (int field = 0; field < parts.size(); field++) {
          JsonElement item = value.getAsJsonObject().get(type.getFieldNames().get(field));
          set(((StructColumnVector) vector).fields[field], row, parts.get(field), item);
        }
      }
      default -> {
        UnionColumnVector union = (UnionColumnVector) vector;
        int tag = union.tags[row] = value.getAsJsonObject().get("tag").getAsInt();
        set(union.fields[tag], row, parts.get(tag), value.getAsJsonObject().get("value"));
      }
    }
  }

  static String clock(Instant instant, ZoneId zone) {
    LocalDateTime time = LocalDateTime.ofInstant(instant, zone);
    String text = "%s %tT.%09d".formatted(time.toLocalDate(), time, time.getNano());
    return text.replaceAll("\\.?0*$", "");
  }

  static JsonElement get(ColumnVector vector, int index, TypeDescription type) {
    int row = vector.isRepeating ? 0 : index;
    if (!vector.noNulls && vector.isNull[row]) return JsonNull.INSTANCE;
    List<TypeDescription> parts = type.getChildren();
    JsonObject object = new JsonObject();
    if (vector instanceof ListColumnVector list) {
      JsonArray items = new JsonArray();
      for (int at = 0; at < list.lengths[row]; at++) items.add(get(list.child, (int) list.offsets[row] + at, parts.get(0)));
      return items;
    } else if (vector instanceof MapColumnVector map) {
      for (int at = (int) map.offsets[row]; at < map.offsets[row] + map.lengths[row]; at++) {
        object.add(get(map.keys, at, parts.get(0)).getAsString(), get(map.values, at, parts.get(1)));
      }
    } else if (vector instanceof StructColumnVector struct) {
      for (int at = 0; at < parts.size(); at++) object.add(type.getFieldNames().get(at), get(struct.fields[at], row, parts.get(at)));
    } else if (vector instanceof UnionColumnVector union) {
      object.addProperty("tag", union.tags[row]);
      object.add("value", get(union.fields[union.tags[row]], row, parts.get(union.tags[row])));
    } else return new JsonPrimitive(text(vector, row, type));
    return object;
  }

  static String text(ColumnVector vector, int row, TypeDescription type) {
    if (vector instanceof BytesColumnVector bytes) {
      if (type.getCategory() != TypeDescription.Category.BINARY) return bytes.toString(row);
      if (bytes.length[row] == 0) return "";
      int start = bytes.start[row];
      return Base64.getEncoder().encodeToString(Arrays.copyOfRange(bytes.vector[row], start, start + bytes.length[row]));
    }
    return switch (type.getCategory()) {
      case FLOAT, DOUBLE -> "" + ((DoubleColumnVector) vector).vector[row];
      case DECIMAL -> ((DecimalColumnVector) vector).vector[row].toFormatString(type.getScale());
      case DATE -> LocalDate.ofEpochDay(((LongColumnVector) vector).vector[row]).toString();
      case TIMESTAMP, TIMESTAMP_INSTANT -> {
        Timestamp time = ((TimestampColumnVector) vector).asScratchTimestamp(row);
        long millis = Math.floorDiv(time.getTime(), 1000) * 1000;
        int offset = type.getCategory() == TypeDescription.Category.TIMESTAMP ? TimeZone.getDefault().getOffset(millis) : 0;
        yield clock(Instant.ofEpochSecond((millis + offset) / 1000, time.getNanos()), ZoneOffset.UTC);
      }
      default -> "" + ((LongColumnVector) vector).vector[row];
    };
  }

  static JsonArray rowAt(VectorizedRowBatch batch, int row, TypeDescription type) {
    JsonArray values = new JsonArray();
    for (int column = 0; column < batch.numCols; column++) values.add(get(batch.cols[column], row, type.getChildren().get(column)));
    return values;
  }

  /** Without the size on disk, which depends on the encoder. */
  static JsonArray describe(ColumnStatistics[] columns) {
    JsonArray texts = new JsonArray();
    for (ColumnStatistics column : columns) {
      String text = column.toString().replaceAll(" bytesOnDisk: \\d+", "");
      texts.add(text.replaceAll(" minChildren.*", ""));
    }
    return texts;
  }

  /** The rows, the statistics at each level, and the first row of each row group as found through the index. */
  static JsonObject read(Reader reader) throws IOException {
    TypeDescription type = reader.getSchema();
    JsonArray rows = new JsonArray(), stripes = new JsonArray(), groups = new JsonArray(), encodings = new JsonArray();
    JsonObject sought = new JsonObject();
    try (RecordReaderImpl records = (RecordReaderImpl) reader.rows()) {
      for (VectorizedRowBatch batch = type.createRowBatch(); records.nextBatch(batch); ) {
        for (int row = 0; row < batch.size; row++) rows.add(rowAt(batch, row, type));
      }
    }
    try (RecordReaderImpl records = (RecordReaderImpl) reader.rows()) {
      long first = 0;
      for (StripeInformation stripe : reader.getStripes()) {
        JsonArray kinds = new JsonArray();
        records.readStripeFooter(stripe).getColumnsList().forEach(encoding -> kinds.add(encoding.getKind().name()));
        encodings.add(kinds);
        OrcProto.RowIndex[] indexes = records.readRowIndex((int) stripe.getStripeId(), null, null).getRowGroupIndex();
        for (int group = 0; group < indexes[0].getEntryCount(); group++) {
          ColumnStatistics[] columns = new ColumnStatistics[indexes.length];
          for (int id = 0; id < indexes.length; id++) {
            columns[id] = ColumnStatisticsImpl.deserialize(type.findSubtype(id), indexes[id].getEntry(group).getStatistics(), true, true);
          }
          groups.add(describe(columns));
        }
        for (long group = (stripe.getNumberOfRows() - 1) / reader.getRowIndexStride(); group >= 0; group--) {
          long row = first + group * reader.getRowIndexStride();
          try (RecordReader seeker = reader.rows()) {
            seeker.seekToRow(row);
            VectorizedRowBatch batch = type.createRowBatch();
            seeker.nextBatch(batch);
            JsonArray some = new JsonArray();
            for (int at = 0; at < Math.min(20, batch.size); at++) some.add(rowAt(batch, at, type));
            sought.add("" + row, some);
          }
        }
        first += stripe.getNumberOfRows();
      }
    }
    for (StripeStatistics stripe : reader.getStripeStatistics()) stripes.add(describe(stripe.getColumnStatistics()));
    JsonObject answer = new JsonObject();
    answer.addProperty("type", type.toString());
    answer.addProperty("compression", reader.getCompressionKind().name());
    Map.of("rows", rows, "sought", sought, "encodings", encodings, "file", describe(reader.getStatistics()), "stripes", stripes, "groups", groups)
        .forEach(answer::add);
    return answer;
  }
}
