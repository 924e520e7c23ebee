package dev.gmpgo.api.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gmpgo.api.GoCompileException;
import dev.gmpgo.api.GoOptions;
import dev.gmpgo.api.GoProgram;
import dev.gmpgo.api.GoResult;
import dev.gmpgo.api.GoSession;
import java.nio.file.Path;
import java.util.List;

/**
 * A parser in the Go library. Its file in src/test/go/fuzz has the functions {@code seeds} and
 * {@code accepts}, and runs with no access to files or the network.
 */
final class LibraryTarget implements Target {
  private final GoSession session;

  LibraryTarget(String name) throws GoCompileException {
    session =
        GoProgram.compile(Path.of("src/test/go/fuzz", name + ".go")).open(GoOptions.defaults());
  }

  @Override
  public List<byte[]> seeds() {
    List<?> seeds = (List<?>) call("seeds");
    return seeds.stream().map(seed -> ((String) seed).getBytes(UTF_8)).toList();
  }

  @Override
  public boolean accepts(byte[] input) {
    return (Boolean) call("accepts", (Object) input);
  }

  @Override
  public void close() {
    session.close();
  }

  private Object call(String function, Object... arguments) {
    GoResult result = session.call(function, arguments);
    assertEquals(GoResult.Kind.RETURNED, result.kind(), result.message());
    return result.value();
  }
}
