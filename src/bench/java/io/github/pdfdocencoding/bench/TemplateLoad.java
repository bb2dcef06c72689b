package io.github.pdfdocencoding.bench;

import io.github.pdfdocencoding.forms.FormData;
import io.github.pdfdocencoding.pdfbox.FormImporter;
import io.github.pdfdocencoding.pdfbox.FormTemplate;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Prints the size of each form's output, and times 10,000 documents on one thread and on two. */
public final class TemplateLoad {
  private static final int DOCUMENTS = 10_000;

  private TemplateLoad() {}

  public static void main(String[] args) throws Exception {
    String[] names = Records.names().split(" ", -1);
    for (String name : names) {
      Records records = new Records(name, false, 1);
      System.out.printf(
          "%s: %,d bytes blank, %,d filled, %,d flattened%n",
          name,
          records.form.length,
          size(FormImporter.create(), records),
          size(FormImporter.create().flattening(), records));
    }
    Records records = new Records(names[0], false, 1);
    FormTemplate template = FormImporter.create().prepare(records.form);
    for (int threads : new int[] {1, 1, 2, 1, 2}) {
      double seconds = time(template, records, threads);
      System.gc();
      long heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
      System.out.printf(
          "%s on %d: %.1f s, then %.1f MB in use%n", names[0], threads, seconds, heap / 1e6);
    }
  }

  private static int size(FormImporter importer, Records records) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    importer.prepare(records.form).fill(FormData.of(records.all.get(0)), out);
    return out.size();
  }

  private static double time(FormTemplate template, Records records, int threads)
      throws InterruptedException, ExecutionException {
    Callable<Void> share =
        () -> {
          for (int n = 0; n < DOCUMENTS / threads; n++) {
            FormData data = FormData.of(records.all.get(n % Records.COUNT));
            template.fill(data, OutputStream.nullOutputStream());
          }
          return null;
        };
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    long start = System.nanoTime();
    for (Future<Void> done : pool.invokeAll(Collections.nCopies(threads, share))) {
      done.get();
    }
    pool.shutdown();
    return (System.nanoTime() - start) / 1e9;
  }
}
