package io.github.pdfdocencoding.bench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs us and our peers in one JMH invocation and prints Markdown tables of ratios.
 *
 * <p>The first argument, if it is no option, is a regular expression that picks rows by
 * "table/kind/size". The others go to JMH, such as {@code -prof gc} or {@code -p seed=7}.
 */
public final class Ratios {
  private Ratios() {}

  public static void main(String[] args) throws RunnerException, CommandLineOptionException {
    List<String> options = new ArrayList<>(List.of(args));
    boolean filtered = args.length > 0 && !args[0].startsWith("-");
    Pattern rows = Pattern.compile(filtered ? options.remove(0) : "");

    Set<String> cells = new LinkedHashSet<>();
    for (Table table : Table.TABLES) {
      for (String input : inputs(table, rows)) {
        table.columns().forEach(column -> cells.add(column + "/" + input));
      }
    }
    if (cells.isEmpty()) {
      throw new IllegalArgumentException("no row matches " + rows);
    }
    System.out.printf("Timing %d cells on Java %s.%n", cells.size(), Runtime.version());
    CommandLineOptions given = new CommandLineOptions(options.toArray(String[]::new));
    Map<String, RunResult> results = new HashMap<>();
    Runner runner =
        new Runner(
            new OptionsBuilder()
                .parent(given)
                .param("cell", cells.toArray(String[]::new))
                .verbosity(given.verbosity().orElse(VerboseMode.SILENT))
                .shouldFailOnError(true)
                .build());
    runner.run().forEach(result -> results.put(result.getParams().getParam("cell"), result));
    for (Table table : Table.TABLES) {
      print(table, inputs(table, rows), results);
    }
  }

  private static List<String> inputs(Table table, Pattern rows) {
    return table.inputs().stream()
        .filter(input -> rows.matcher(table.name() + "/" + input).lookingAt())
        .toList();
  }

  private static void print(Table table, List<String> inputs, Map<String, RunResult> results) {
    if (inputs.isEmpty()) {
      return;
    }
    System.out.printf("%n### %s%n%n", table.name());
    System.out.printf("| ns per call | %s | ratio |%n", String.join(" | ", table.columns()));
    System.out.println("|---" + "|--:".repeat(table.columns().size() + 1) + "|");
    double logSum = 0;
    for (String input : inputs) {
      StringBuilder row = new StringBuilder("| " + input);
      table.columns().forEach(c -> row.append(" | ").append(cell(results.get(c + "/" + input))));
      double rival =
          table.rivals().stream()
              .mapToDouble(column -> nanos(results.get(column + "/" + input)))
              .min()
              .orElseThrow();
      double ratio = rival / nanos(results.get(table.ours() + "/" + input));
      logSum += Math.log(ratio);
      System.out.printf(Locale.ROOT, "%s | %.2f |%n", row, ratio);
    }
    System.out.printf(Locale.ROOT, "%nGeometric mean: %.2f%n", Math.exp(logSum / inputs.size()));
  }

  /** The median iteration, which a busy neighbour disturbs less than the mean. */
  private static double nanos(RunResult result) {
    return result.getPrimaryResult().getStatistics().getPercentile(50);
  }

  private static String cell(RunResult result) {
    double nanos = nanos(result);
    String time = String.format(Locale.ROOT, nanos < 100 ? "%.1f" : "%,.0f", nanos);
    Result<?> allocated = result.getSecondaryResults().get("gc.alloc.rate.norm");
    return allocated == null
        ? time
        : String.format(Locale.ROOT, "%s (%,.0f B)", time, allocated.getScore());
  }
}
