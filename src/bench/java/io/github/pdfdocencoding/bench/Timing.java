package io.github.pdfdocencoding.bench;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Times one cell of a table. Each cell has its own fork. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 150, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgs = {
      "-XX:+UseG1GC",
      "-Xms256m",
      "-Xmx256m",
      "-XX:+AlwaysPreTouch",
      // Otherwise JDK 25 warns about JMH in each fork, among the tables.
      "-Dsun.misc.unsafe.memory.access=allow"
    })
public class Timing {
  /** "operation.contender/kind/size"; {@link Ratios} supplies the list. */
  @Param("decode.ours/ascii/short")
  public String cell;

  @Param("1")
  public long seed;

  private Workload workload;
  private int mask;
  private int calls;

  @Setup
  public void prepare(BenchmarkParams run) throws IOException {
    String[] parts = cell.split("[./]", -1);
    Corpus corpus = new Corpus(parts[2], parts[3], seed);
    workload =
        switch (parts[0]) {
          case "readFdf", "readXfdf", "writeFdf", "writeXfdf" ->
              FormWorkloads.create(parts[0], parts[1], corpus);
          case "readAnnots", "importAnnots" ->
              warmed(AnnotationWorkloads.create(parts[0], parts[1], corpus), run);
          case "fill" -> FillWorkloads.create(parts[1], corpus);
          case "plain", "flat", "cyrillic", "single" ->
              warmed(TemplateWorkloads.create(parts[0], parts[1], parts[2], seed), run);
          default -> {
            if (run.getWarmup().getCount() > 0) {
              TextWorkloads.warmUp(parts[0], parts[1], corpus);
            }
            yield TextWorkloads.create(parts[0], parts[1], corpus);
          }
        };
    mask = (corpus.size.equals("real") ? Records.COUNT : corpus.texts.length) - 1;
  }

  /** A whole fill runs so much code that the JIT needs seconds for it. */
  private static Workload warmed(Workload workload, BenchmarkParams run) throws IOException {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(run.getWarmup().getCount() > 0 ? 6 : 0);
    for (int n = 0; System.nanoTime() < end; n++) {
      workload.run(n);
    }
    return workload;
  }

  @Benchmark
  public Object call() throws IOException {
    return workload.run(calls++ & mask);
  }
}
