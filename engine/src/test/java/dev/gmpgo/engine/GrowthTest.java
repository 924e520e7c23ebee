package dev.gmpgo.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.gmpgo.compiler.check.CheckOptions;
import dev.gmpgo.compiler.check.CheckedPackage;
import dev.gmpgo.compiler.emit.Emitter;
import dev.gmpgo.engine.library.Imports;
import dev.gmpgo.engine.load.Build;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.PackageLoader;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.vm.link.Tier;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Compiles each shape of large program at one size and at ten times that, which -Dgrowth sets. What
 * the compiler allocates must grow in step. Its time is printed, and not judged.
 */
final class GrowthTest {
  private static final int SIZE = Integer.getInteger("growth", 200);

  /** Ten, with room for longer names and for arrays that double. */
  private static final int MOST_GROWTH = 16;

  /** In a text, «...» is repeated with # counting from 0 and @ from 1. Each leaves x at N. */
  enum Shape {
    LONG_FUNCTION("func run() {«v# := x; x = v# + 1\n»}"),
    BRANCHES("func run() {«if v := x; v == # { x++ }\n»}"),
    LITERAL("var m = map[int]struct{ a string }{«#: {`#`},\n»}\nfunc run() { x = len(m) }"),
    ELSE_IF("func run() { x = -1; «if x == # { x = 0 } else »{ x = N } }"),
    PLUS("func run() { y := 1; x = «y + »0 }"),
    CONCATENATION("func run() { s := `a`; x = len(«s + »``) }"),
    SWITCH("func run() { switch x = N - 1; x {«case #: x = @\n»} }"),
    CLOSURES("func run() {«defer func() { x++ }()\n»}"),
    METHODS("type T int\n«func (T) m#() { x++ }\n»func run() {«T(0).m#()\n»}"),
    TYPES(
        "«type T# int\nfunc (T#) m() { x++ }\n»"
            + "func call[T interface{ m() }](t T) { t.m() }\nfunc run() {«call(T#(0))\n»}"),
    PACKAGES("func run() { x = p.Depth }");

    private final String text;

    Shape(String text) {
      this.text = text;
    }
  }

  private record Cost(long bytes, long nanos) {}

  private final Engine engine = new Engine();

  @ParameterizedTest
  @EnumSource
  void tenTimesTheSourceCostsAboutTenTimesAsMuch(Shape shape, @TempDir Path folder)
      throws Exception {
    int size = shape == Shape.PACKAGES ? SIZE / 10 : SIZE;
    Path small = write(shape, size, folder.resolve("small"));
    Path large = write(shape, 10 * size, folder.resolve("large"));
    assertEquals(10 * size + "\n", Programs.output(engine.compile(List.of(large)), Tier.AUTO));
    Cost less = costOf(small);
    Cost more = costOf(large);
    String figures =
        "%s: %d MB, %.1f times as much; %d ms, %.1f times as long"
            .formatted(
                shape,
                more.bytes >> 20,
                (double) more.bytes / less.bytes,
                more.nanos / 1_000_000,
                (double) more.nanos / less.nanos);
    if (System.getProperty("growth") != null) {
      System.out.println(figures);
    }
    assertTrue(more.bytes < MOST_GROWTH * less.bytes, figures);
  }

  private static Path write(Shape shape, int size, Path folder) throws IOException {
    StringBuilder text = new StringBuilder("package main\n");
    Files.writeString(Files.createDirectories(folder).resolve("go.mod"), "module m\ngo 1.26\n");
    if (shape == Shape.PACKAGES) {
      text.append("import \"m/p").append(size).append("\"\n");
      for (int i = 0; i <= size; i++) {
        String body =
            i == 0 ? "var Depth int" : "import \"m/p" + (i - 1) + "\"\nvar Depth = p.Depth + 1";
        Path file = Files.createDirectory(folder.resolve("p" + i)).resolve("p.go");
        Files.writeString(file, "package p\n" + body);
      }
    }
    String[] parts = shape.text.split("[«»]", -1);
    for (int i = 0; i < parts.length; i++) {
      text.append(i % 2 == 0 ? parts[i] : Programs.each(size, parts[i]));
    }
    text.append("\nconst N = " + size + "\nvar x int\nfunc main() { run(); println(x) }");
    Files.writeString(folder.resolve("main.go"), text);
    return folder;
  }

  private Cost costOf(Path folder) throws CompileException {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    return new CompilerThread<Cost>() {
      @Override
      protected Cost work() throws CompileException {
        Imports imports = new Imports(engine.library());
        for (SourcePackage source :
            PackageLoader.load(Build.of(List.of(folder), BuildSettings.NONE), engine.library())) {
          CheckOptions options = new CheckOptions(source.goVersion(), false);
          CheckedPackage checked = imports.check(source, options);
          Emitter.emit(imports.checker(), checked, source.files());
        }
        return new Cost(
            threads.getCurrentThreadAllocatedBytes(), threads.getCurrentThreadCpuTime());
      }
    }.result();
  }
}
