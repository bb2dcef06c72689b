package io.github.pdfdocencoding.it;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A real Tomcat on the loopback address, with the library in WEB-INF/lib. */
@Timeout(120)
class TomcatIT {
  private static final Path HOME = Path.of(System.getProperty("tomcat.home"));
  private static final String SERVER_XML =
      """
      <Server port="-1">
        <Service name="Catalina">
          <Connector address="127.0.0.1" port="%d"/>
          <Engine name="Catalina" defaultHost="localhost">
            <Realm className="org.apache.catalina.realm.MemoryRealm"/>
            <Host name="localhost" appBase="webapps">
              <Context path="/manager" docBase="${catalina.home}/webapps/manager" privileged="true"/>
            </Host>
          </Engine>
        </Service>
      </Server>
      """;

  private final String password = UUID.randomUUID().toString();

  @TempDir Path base;
  private Process tomcat;
  private int port;

  @Test
  void theApiWorksAndUndeployingLeaksNothing() throws Exception {
    start();
    assertThat(get("/leaky/probe?leak")).isEqualTo(DeploymentsIT.API_ONLY);
    // Last, since some of the JDK's caches hold only their latest user.
    assertThat(get("/app/probe")).isEqualTo(DeploymentsIT.API_ONLY);
    assertThat(get("/manager/text/undeploy?path=/app")).startsWith("OK");
    assertThat(get("/manager/text/undeploy?path=/leaky")).startsWith("OK");
    assertThat(get("/manager/text/findleaks")).isEqualTo("/leaky");
  }

  @Test
  void theServersClassPathGivesLookupByName() throws Exception {
    Files.writeString(
        Files.createDirectory(base.resolve("bin")).resolve("setenv.sh"),
        "CLASSPATH='" + Run.JAR + "'\n");
    start();
    assertThat(get("/app/probe")).isEqualTo(DeploymentsIT.BY_NAME);
    assertThat(get("/manager/text/undeploy?path=/app")).startsWith("OK");
    assertThat(get("/manager/text/findleaks")).isEmpty();
  }

  private void start() throws IOException, InterruptedException {
    try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Path conf = Files.createDirectory(base.resolve("conf"));
    Files.writeString(conf.resolve("server.xml"), SERVER_XML.formatted(port));
    Files.writeString(
        conf.resolve("tomcat-users.xml"),
        "<tomcat-users><user username='test' password='%s' roles='manager-script'/></tomcat-users>"
            .formatted(password));
    Path webapps = Files.createDirectory(base.resolve("webapps"));
    Files.copy(Run.built("war/app.war"), webapps.resolve("app.war"));
    Files.copy(Run.built("war/app.war"), webapps.resolve("leaky.war"));
    Files.createDirectory(base.resolve("temp"));

    Path log = base.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder("sh", HOME.resolve("bin/catalina.sh").toString(), "run");
    builder.environment().put("CATALINA_BASE", base.toString());
    builder.environment().put("JRE_HOME", System.getProperty("java.home"));
    tomcat = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    while (!isListening()) {
      assertWithMessage("%s", Files.readString(log)).that(tomcat.isAlive()).isTrue();
      Thread.sleep(100);
    }
  }

  private boolean isListening() throws IOException {
    try {
      return get("/manager/text/list").startsWith("OK");
    } catch (ConnectException e) {
      return false;
    }
  }

  private String get(String path) throws IOException {
    URLConnection connection =
        URI.create("http://127.0.0.1:" + port + path).toURL().openConnection(Proxy.NO_PROXY);
    String login = Base64.getEncoder().encodeToString(("test:" + password).getBytes(UTF_8));
    connection.setRequestProperty("Authorization", "Basic " + login);
    connection.setReadTimeout(60_000);
    try (InputStream in = connection.getInputStream()) {
      return new String(in.readAllBytes(), UTF_8).strip();
    }
  }

  @AfterEach
  void stop() throws InterruptedException {
    if (tomcat != null) {
      tomcat.destroyForcibly().waitFor();
    }
  }
}
