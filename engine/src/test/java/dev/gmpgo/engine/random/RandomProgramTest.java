package dev.gmpgo.engine.random;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import java.io.ByteArrayOutputStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The interpreter is the oracle for translated code, on programs that nobody thought of. */
final class RandomProgramTest {
  private static final Engine ENGINE = new Engine();

  static LongStream seeds() {
    return LongStream.rangeClosed(1, 12);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theTiersAgree(long seed) throws CompileException {
    Executable program = ENGINE.compile(SourceFile.of("random.go", RandomProgram.generate(seed)));
    String interpreted = output(program, Tier.INTERP);
    assertTrue(interpreted.contains("globals false"), interpreted);
    assertEquals(interpreted, output(program, Tier.JVM));
  }

  private static String output(Executable program, Tier tier) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Config config = Config.sealed(out);
    Ending ending = program.start(config, new Options(), tier).await();
    assertEquals(new Ending(Ending.Kind.EXIT, 0, "", null, null), ending, out.toString(UTF_8));
    return out.toString(UTF_8);
  }
}
