package io.github.pdfdocencoding.it;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static io.github.pdfdocencoding.it.DeploymentsIT.API_ONLY;
import static io.github.pdfdocencoding.it.DeploymentsIT.BY_NAME;
import static io.github.pdfdocencoding.it.DeploymentsIT.FILLED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URLConnection;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A real Tomcat on the loopback address, with the library and PDFBox in WEB-INF/lib. */
@Timeout(120)
class TomcatIT {
  private static final Path HOME = Path.of(System.getProperty("tomcat.home"));
  private static final String PROBE =
      "/app/probe?form=" + URLEncoder.encode(DeploymentsIT.FORM.toString(), UTF_8);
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
    start(Map.of(), "app", "leaky");
    assertThat(get("/leaky/probe?leak")).isEmpty();
    assertThat(get(PROBE)).isEqualTo(API_ONLY + FILLED);
    undeploy("/leaky");
    undeploy("/app");
    assertThat(leaks()).isEqualTo("/leaky");
  }

  /** Shaping starts a thread of the JDK, which must not keep the application that came first. */
  @Test
  void fillingInArabicLeaksNothing() throws Exception {
    Path font = Path.of("/usr/share/fonts/truetype/noto/NotoNaskhArabic-Regular.ttf");
    assumeTrue(Files.exists(font), "needs " + font);
    start(Map.of(), "app");
    assertThat(get(PROBE + "&font=" + font)).isEqualTo("filled=true");
    assertUndeploysWithNoLeak();
  }

  @Test
  void theServersClassPathGivesLookupByName() throws Exception {
    Files.writeString(
        Files.createDirectory(base.resolve("bin")).resolve("setenv.sh"),
        "CLASSPATH='" + Run.JAR + "'\n");
    start(Map.of(), "app");
    assertThat(get(PROBE)).isEqualTo(BY_NAME + FILLED);
    assertUndeploysWithNoLeak();
  }

  @ParameterizedTest
  @EnumSource
  void theFlagGivesLookupByName(BootFlag flag) throws Exception {
    // The script puts CATALINA_OPTS on the command line.
    String variable = flag.onCommandLine() ? "CATALINA_OPTS" : BootFlag.VARIABLE;
    start(Map.of("JRE_HOME", flag.jdk().toString(), variable, BootFlag.FLAG), "app");
    assertThat(get(PROBE)).isEqualTo(BY_NAME + FILLED);
    assertUndeploysWithNoLeak();
  }

  private void assertUndeploysWithNoLeak() throws IOException, InterruptedException {
    undeploy("/app");
    assertThat(leaks()).isEmpty();
  }

  /** Asks for a while, since the JIT keeps a loader until it has compiled what it has queued. */
  private String leaks() throws IOException, InterruptedException {
    String leaks = get("/manager/text/findleaks");
    for (int tries = 0; tries < 40 && leaks.contains("/app"); tries++) {
      Thread.sleep(250);
      leaks = get("/manager/text/findleaks");
    }
    return leaks;
  }

  private void undeploy(String path) throws IOException {
    assertThat(get("/manager/text/undeploy?path=" + path)).startsWith("OK");
  }

  private void start(Map<String, String> environment, String... applications)
      throws IOException, InterruptedException {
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
    for (String application : applications) {
      Files.copy(Run.built("war/app.war"), webapps.resolve(application + ".war"));
    }
    Files.createDirectory(base.resolve("temp"));

    Path log = base.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder("sh", HOME.resolve("bin/catalina.sh").toString(), "run");
    builder.environment().put("CATALINA_BASE", base.toString());
    builder.environment().put("JRE_HOME", System.getProperty("java.home"));
    builder.environment().putAll(environment);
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
