package dev.gmpgo.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.vm.link.Tier;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A race may give a wrong value or a panic, but never a Java exception. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
final class RacyProgramTest {
  @ParameterizedTest
  @EnumSource(names = {"INTERP", "JVM"})
  void runsToItsEnd(Tier tier) throws CompileException {
    Path source = Path.of("src/test/resources/racy/values.go");
    assertEquals("done\n", Programs.output(new Engine().compile(List.of(source)), tier));
  }
}
