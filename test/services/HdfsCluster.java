import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FsShell;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.http.server.HttpFSServerWebServer;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.hdfs.MiniDFSNNTopology;
import org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider;
import org.apache.hadoop.hdfs.server.namenode.ha.HATestUtil;
import org.apache.hadoop.hdfs.tools.DFSAdmin;
import org.apache.hadoop.security.authorize.ProxyUsers;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.json.simple.JSONValue;

/**
 * Hadoop's minicluster and HttpFS, with a control port through which tests use Hadoop's own RPC client.
 * Arguments: the data folder, then KEY=VALUE settings. Keys that start with "test." are this program's.
 */
public class HdfsCluster {
  static final String LOOPBACK = "127.0.0.1";
  static final Configuration conf = new HdfsConfiguration();
  static MiniDFSCluster cluster;
  static FileSystem fs;

  public static void main(String[] args) {
    try {
      for (String setting : Arrays.copyOfRange(args, 1, args.length)) {
        String[] parts = setting.split("=", 2);
        conf.set(parts[0], parts[1]);
      }
      File directory = new File(args[0]);
      startCluster(new File(directory, "data"));
      if (conf.getBoolean("test.httpfs", true)) startHttpFs(directory);
      // The rules are static, and each server that starts in this process replaces them.
      ProxyUsers.refreshSuperUserGroupsConfiguration(conf);
      HttpServer control = HttpServer.create(new InetSocketAddress(LOOPBACK, port("control")), 0);
      control.createContext("/", HdfsCluster::serve);
      control.start();
    } catch (Throwable error) {
      error.printStackTrace();
      Runtime.getRuntime().halt(1);
    }
  }

  static int port(String name) {
    return conf.getInt("test.port." + name, 0);
  }

  static void startCluster(File data) throws Exception {
    boolean ha = conf.getBoolean("test.ha", false);
    MiniDFSCluster.Builder builder = new MiniDFSCluster.Builder(conf, data).format(!data.exists())
        .storagesPerDatanode(1).checkDataNodeHostConfig(true);
    if (ha) {
      // The DataNode is a client of the name service when it serves WebHDFS.
      conf.set("fs.defaultFS", "hdfs://cluster");
      conf.set("dfs.client.failover.proxy.provider.cluster", ConfiguredFailoverProxyProvider.class.getName());
      MiniDFSNNTopology.NSConf service = new MiniDFSNNTopology.NSConf("cluster");
      for (String id : List.of("1", "2")) {
        service.addNN(new MiniDFSNNTopology.NNConf("nn" + id).setIpcPort(port("rpc" + id)).setHttpPort(port("http" + id)));
      }
      builder.nnTopology(new MiniDFSNNTopology().addNameservice(service));
    } else {
      builder.nameNodePort(port("rpc1")).nameNodeHttpPort(port("http1"));
    }
    cluster = builder.build();
    if (ha) {
      cluster.transitionToActive(0);
      HATestUtil.setFailoverConfigurations(cluster, conf, "cluster");
    }
    fs = ha ? FileSystem.get(conf) : cluster.getFileSystem();
  }

  static void startHttpFs(File directory) throws Exception {
    for (String kind : List.of("home", "config", "log", "temp")) {
      System.setProperty("httpfs." + kind + ".dir", directory.getPath());
    }
    Configuration site = new Configuration(false);
    site.set("fs.defaultFS", fs.getUri().toString());
    site.set("dfs.replication", "1");
    conf.getValByRegex("^(hadoop.security.authentication|dfs.namenode.kerberos.principal)$").forEach(site::set);
    try (OutputStream out = new FileOutputStream(new File(directory, "core-site.xml"))) {
      site.writeXml(out);
    }
    System.setProperty("httpfs.http.hostname", LOOPBACK);
    System.setProperty("httpfs.http.port", "" + port("httpfs"));
    Configuration server = new Configuration();
    server.set("httpfs.http.hostname", LOOPBACK);
    server.setInt("httpfs.http.port", port("httpfs"));
    var constructor = HttpFSServerWebServer.class.getDeclaredConstructor(Configuration.class, Configuration.class);
    constructor.setAccessible(true);
    constructor.newInstance(server, new Configuration(false)).start();
  }

  /** Answers /COMMAND?ARGUMENT&ARGUMENT. */
  static void serve(HttpExchange exchange) throws java.io.IOException {
    int status = 200;
    byte[] reply;
    try {
      String[] args = Arrays.stream(exchange.getRequestURI().getRawQuery().split("&"))
          .map(arg -> URLDecoder.decode(arg, StandardCharsets.UTF_8)).toArray(String[]::new);
      Object result = run(exchange.getRequestURI().getPath().substring(1), args, exchange.getRequestBody());
      reply = result instanceof byte[] ? (byte[]) result : JSONValue.toJSONString(result).getBytes(StandardCharsets.UTF_8);
    } catch (Exception error) {
      status = 500;
      reply = error.toString().getBytes(StandardCharsets.UTF_8);
    }
    exchange.sendResponseHeaders(status, 0);
    try (OutputStream out = exchange.getResponseBody()) {
      out.write(reply);
    }
  }

  static Object run(String command, String[] args, InputStream body) throws Exception {
    switch (command) {
      case "put":
        try (OutputStream out = fs.create(new Path(args[0]), true, 65536, (short) 1, Long.parseLong(args[1]))) {
          return body.transferTo(out);
        }
      case "read":
        try (InputStream in = fs.open(new Path(args[0]))) {
          return in.readAllBytes();
        }
      case "list":
        return describe(new Path(args[0]), "");
      case "dfs":
        return runTool(new FsShell(), args);
      case "dfsadmin":
        return runTool(new DFSAdmin(), args);
      case "token":
        return fs.getDelegationToken(args[0]).encodeToUrlString();
      case "tokens":
        return cluster.getNamesystem(Integer.parseInt(args[0])).getCurrentTokensCount();
      case "standby":
        cluster.transitionToStandby(Integer.parseInt(args[0]));
        return true;
      case "activate":
        cluster.transitionToActive(Integer.parseInt(args[0]));
        return true;
      case "stop":
        cluster.shutdownNameNode(Integer.parseInt(args[0]));
        return true;
      default:
        throw new IllegalArgumentException(command);
    }
  }

  static Object runTool(Tool tool, String[] args) throws Exception {
    Configuration own = new Configuration(conf);
    own.set("fs.defaultFS", fs.getUri().toString());
    if (ToolRunner.run(own, tool, args) != 0) throw new IllegalStateException("failed; see server.log");
    return true;
  }

  static List<Object> describe(Path directory, String prefix) throws Exception {
    List<Object> entries = new ArrayList<>();
    for (FileStatus file : fs.listStatus(directory)) {
      String name = prefix + file.getPath().getName();
      entries.add(Map.of("name", name, "directory", file.isDirectory(), "size", file.getLen(), "owner", file.getOwner(),
          "permission", file.getPermission().toString(), "blockSize", file.getBlockSize(),
          "replication", file.getReplication()));
      if (file.isDirectory()) entries.addAll(describe(file.getPath(), name + "/"));
    }
    return entries;
  }
}
