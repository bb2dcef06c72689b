package io.github.pdfdocencoding.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs us and our peers in one JMH invocation and prints the tables of docs/performance.md.
 *
 * <p>The first argument, if it is no option, is a regular expression that picks rows by the start
 * of "section/table/operation/kind/size". {@code -also JAVA_HOME} adds the ratio on a second JDK.
 * The others go to JMH, such as {@code -prof gc} or {@code -p seed=7}.
 */
public final class Ratios {
  private Ratios() {}

  public static void main(String[] args) throws RunnerException, CommandLineOptionException {
    List<String> words = new ArrayList<>(List.of(args));
    boolean filtered = args.length > 0 && !args[0].startsWith("-");
    List<Table> tables = tables(Pattern.compile(filtered ? words.remove(0) : ""));
    int also = words.indexOf("-also");
    Path secondJdk = also < 0 ? null : Path.of(words.remove(also + 1), "bin", "java");
    words.remove("-also");
    CommandLineOptions given = new CommandLineOptions(words.toArray(String[]::new));

    Map<String, RunResult> first = run(tables, Table::columns, options(given));
    Map<String, RunResult> second =
        secondJdk == null
            ? Map.of()
            : run(tables, Table::contenders, options(given).jvm(secondJdk.toString()));
    tables.forEach(table -> print(table, first, second));
  }

  private static List<Table> tables(Pattern wanted) {
    List<Table> tables = new ArrayList<>();
    for (Table table : Table.TABLES) {
      List<String> rows =
          table.rows().stream()
              .filter(row -> wanted.matcher(table.name() + "/" + row).lookingAt())
              .toList();
      if (!rows.isEmpty()) {
        tables.add(table.withRows(rows));
      }
    }
    if (tables.isEmpty()) {
      throw new IllegalArgumentException("no row matches " + wanted);
    }
    return tables;
  }

  private static ChainedOptionsBuilder options(CommandLineOptions given) {
    return new OptionsBuilder()
        .parent(given)
        .verbosity(given.verbosity().orElse(VerboseMode.SILENT))
        .shouldFailOnError(true);
  }

  private static Map<String, RunResult> run(
      List<Table> tables, Function<Table, List<String>> columns, ChainedOptionsBuilder options)
      throws RunnerException {
    Set<String> cells = new LinkedHashSet<>();
    for (Table table : tables) {
      for (String row : table.rows()) {
        columns.apply(table).forEach(column -> cells.add(Table.cell(row, column)));
      }
    }
    System.out.printf("Timing %d cells.%n", cells.size());
    Map<String, RunResult> results = new HashMap<>();
    new Runner(options.param("cell", cells.toArray(String[]::new)).build())
        .run()
        .forEach(result -> results.put(result.getParams().getParam("cell"), result));
    return results;
  }

  private static void print(
      Table table, Map<String, RunResult> first, Map<String, RunResult> second) {
    List<Map<String, RunResult>> runs =
        table.rivals().isEmpty()
            ? List.of()
            : second.isEmpty() ? List.of(first) : List.of(first, second);
    List<String> head = new ArrayList<>(table.columns());
    runs.forEach(run -> head.add("ratio on " + release(run)));
    System.out.printf(
        "%n| `%s`, %s | %s |%n",
        table.name(), table.unit().name().toLowerCase(Locale.ROOT), String.join(" | ", head));
    System.out.println("|---" + "|--:".repeat(head.size()) + "|");
    for (String row : table.rows()) {
      List<String> cells = new ArrayList<>();
      table.columns().forEach(column -> cells.add(time(table, first.get(Table.cell(row, column)))));
      runs.forEach(run -> cells.add(ratio(table, row, run)));
      System.out.printf("| %s | %s |%n", row, String.join(" | ", cells));
    }
  }

  private static int release(Map<String, RunResult> run) {
    return Runtime.Version.parse(run.values().iterator().next().getParams().getJdkVersion())
        .feature();
  }

  private static String ratio(Table table, String row, Map<String, RunResult> run) {
    double rival =
        table.rivals().stream()
            .mapToDouble(column -> nanos(run.get(Table.cell(row, column))))
            .min()
            .orElseThrow();
    return String.format(Locale.ROOT, "%.2f", rival / nanos(run.get(Table.cell(row, Table.OURS))));
  }

  /** The median iteration, which a busy neighbour disturbs less than the mean. */
  private static double nanos(RunResult result) {
    return result.getPrimaryResult().getStatistics().getPercentile(50);
  }

  private static String time(Table table, RunResult result) {
    double units = nanos(result) / table.unit().toNanos(1);
    String time = String.format(Locale.ROOT, units < 100 ? "%.1f" : "%,.0f", units);
    Result<?> allocated = result.getSecondaryResults().get("gc.alloc.rate.norm");
    return allocated == null
        ? time
        : String.format(Locale.ROOT, "%s (%,.0f B)", time, allocated.getScore());
  }
}
