import com.google.gson.*;
import java.sql.Timestamp;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.io.orc.*;
import org.apache.hadoop.hive.serde2.objectinspector.*;
import org.apache.hadoop.hive.serde2.typeinfo.*;

/** The ORC code inside Hive 1 and 2, in Shanghai. Prints the rows of each `read FILE`, and makes one for `write FILE`. */
public class OldHive {
  public static void main(String[] args) throws Exception {
    TimeZone.setDefault(TimeZone.getTimeZone("Asia/Shanghai"));
    Configuration conf = new Configuration();
    RawLocalFileSystem files = new RawLocalFileSystem();
    files.initialize(java.net.URI.create("file:///"), conf);
    for (int at = 0; at < args.length; at += 2) {
      Path path = new Path(args[at + 1]);
      if (args[at].equals("write")) {
        ObjectInspector inspector = TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(
            TypeInfoUtils.getTypeInfoFromTypeString("struct<_col0:int,_col1:string,_col2:timestamp,_col3:decimal(10,2)>"));
        Writer writer = OrcFile.createWriter(path, OrcFile.writerOptions(conf).fileSystem(files).inspector(inspector));
        writer.addRow(Arrays.asList(1, "商品", Timestamp.valueOf("2024-05-01 08:00:00.5"), HiveDecimal.create("100")));
        writer.addRow(Arrays.asList(2, null, Timestamp.valueOf("1965-07-08 09:10:11.123"), HiveDecimal.create("-0.5")));
        writer.close();
      } else {
        Reader reader = OrcFile.createReader(files, path);
        for (RecordReader rows = reader.rows(); rows.hasNext(); ) {
          System.out.println(plain(rows.next(null), reader.getObjectInspector()));
        }
      }
    }
  }

  /** In the form that ApacheOrc.java gives, but a row is an object. */
  static JsonElement plain(Object value, ObjectInspector inspector) {
    if (value == null) return JsonNull.INSTANCE;
    JsonObject object = new JsonObject();
    if (inspector instanceof ListObjectInspector list) {
      JsonArray items = new JsonArray();
      for (Object item : list.getList(value)) items.add(plain(item, list.getListElementObjectInspector()));
      return items;
    } else if (inspector instanceof MapObjectInspector map) {
      map.getMap(value).forEach((key, item) -> object.add("" + key, plain(item, map.getMapValueObjectInspector())));
    } else if (inspector instanceof StructObjectInspector struct) {
      for (StructField field : struct.getAllStructFieldRefs()) {
        object.add(field.getFieldName(), plain(struct.getStructFieldData(value, field), field.getFieldObjectInspector()));
      }
    } else if (inspector instanceof UnionObjectInspector union) {
      object.addProperty("tag", union.getTag(value));
      object.add("value", plain(union.getField(value), union.getObjectInspectors().get(union.getTag(value))));
    } else {
      PrimitiveObjectInspector primitive = (PrimitiveObjectInspector) inspector;
      Object item = primitive.getPrimitiveJavaObject(value);
      if (item instanceof byte[] bytes) item = Base64.getEncoder().encodeToString(bytes);
      if (item instanceof Boolean flag) item = flag ? 1 : 0;
      if (item instanceof HiveDecimal number) item = number.bigDecimalValue().setScale(primitive.scale()).toPlainString();
      if (item instanceof Timestamp) item = item.toString().replaceAll("\\.0$", "");
      return new JsonPrimitive(item.toString().stripTrailing());
    }
    return object;
  }
}
