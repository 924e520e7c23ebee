package dev.gmpgo.api.fuzz;

import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.ErrorReport;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.tree.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Go source, through to bytecode or to the report that a terminal would show. */
final class SourceTarget implements Target {
  private final Engine engine = new Engine();

  @Override
  public List<byte[]> seeds() throws IOException {
    return Target.files("engine/src/test/go", ".go");
  }

  @Override
  public boolean accepts(byte[] input) {
    try {
      engine.compile(SourceFile.of("main.go", input));
      return true;
    } catch (CompileException e) {
      assertFalse(new ErrorReport(Path.of("")).annotated(e, true).isBlank());
      return false;
    }
  }
}
