<?xml version="1.0" encoding="UTF-8"?>
<!--
  A DataX 1.0 job. Each line of the files (id, name and city, with tabs between) becomes the hash user:ID.
  datax -p "-Ddir=hdfs://namenode:8020/warehouse/users -Dredis=127.0.0.1:6379" hdfsreader_to_rediswriter.xml
-->
<jobs>
  <job id="hdfsreader_to_rediswriter">
    <reader>
      <plugin>hdfsreader</plugin>
      <param key="dir" value="${dir}"/>
      <param key="field_split" value="\t"/>
      <param key="nullstring" value="\N"/>
      <param key="concurrency" value="2"/>
    </reader>
    <writer>
      <plugin>rediswriter</plugin>
      <param key="address" value="${redis}"/>
      <param key="writeType" value="hash"/>
      <param key="keyPrefix" value="user:"/>
      <param key="keyIndexes" value="[0]"/>
      <param key="column" value='["id", "name", "city"]'/>
      <param key="expire" value="86400"/>
    </writer>
  </job>
</jobs>
