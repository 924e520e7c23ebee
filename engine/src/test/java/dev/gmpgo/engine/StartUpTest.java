package dev.gmpgo.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Observer;
import java.io.OutputStream;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every run pays for the initialisation of what it imports, so that work is bounded. */
final class StartUpTest {
  private final Engine engine = new Engine();

  @Test
  void fmtCostsLittleBeforeMain() throws CompileException {
    assertAtMost(2_000, Stream.of("fmt"));
  }

  @Test
  void theWholeLibraryBuildsNoLargeTable() throws CompileException {
    assertAtMost(
        30_000, engine.library().goApi().packages().stream().filter(engine.library()::has));
  }

  private void assertAtMost(long bound, Stream<String> imports) throws CompileException {
    StringBuilder text = new StringBuilder("package main\n");
    imports.forEach(path -> text.append("import _ \"").append(path).append("\"\n"));
    Linker.Batch program =
        engine.compile(SourceFile.of("empty.go", text + "func main() {}")).linked();
    AtomicLong instructions = new AtomicLong();
    Observer counter =
        new Observer() {
          @Override
          public void before(Context context, Frame frame, int pc) {
            instructions.incrementAndGet();
          }
        };
    Config config = Config.sealed(OutputStream.nullOutputStream());
    Image image = Vm.image(program.programs(), Image.Mode.PLAIN, (function, pc) -> true);
    Machine machine = Vm.machine(image, config, new Options(), counter);
    machine.start(program.initializers(), Executable.MAIN);
    assertEquals(new Ending(Ending.Kind.EXIT, 0, "", null, null), machine.await());
    assertTrue(
        instructions.get() > 0 && instructions.get() <= bound, instructions + " instructions");
  }
}
