package consumer;

import java.nio.file.Path;
import java.util.Map;
import java.util.ServiceLoader;
import org.osgi.framework.Bundle;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.launch.FrameworkFactory;

/** Takes a storage folder, the library and a bundle with the probe, and prints the report. */
public final class FelixHost {
  private FelixHost() {}

  public static void main(String[] args) throws Exception {
    Framework framework =
        ServiceLoader.load(FrameworkFactory.class)
            .findFirst()
            .orElseThrow()
            .newFramework(Map.of("org.osgi.framework.storage", args[0]));
    framework.start();
    try {
      framework.getBundleContext().installBundle(Path.of(args[1]).toUri().toString()).start();
      Bundle probe =
          framework.getBundleContext().installBundle(Path.of(args[2]).toUri().toString());
      System.out.println(
          probe.loadClass("consumer.Probe").getMethod("report", String.class).invoke(null, "XFDF"));
    } finally {
      framework.stop();
    }
  }
}
