package consumer;

import java.nio.file.Path;
import java.util.Map;
import java.util.ServiceLoader;
import org.osgi.framework.Bundle;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.launch.FrameworkFactory;

/** Takes a storage folder, a probe, its argument and bundles with the probe last, and reports. */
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
      // All before any resolves, since an optional import is wired only then.
      Bundle last = framework;
      for (int i = 3; i < args.length; i++) {
        last = framework.getBundleContext().installBundle(Path.of(args[i]).toUri().toString());
      }
      System.out.println(
          last.loadClass(args[1]).getMethod("report", String.class).invoke(null, args[2]));
    } finally {
      framework.stop();
    }
  }
}
