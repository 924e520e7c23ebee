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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A switch of many constants or types finds its clause in few instructions. */
final class SwitchCostTest {
  private static final int CASES = 2048;

  @ParameterizedTest
  @CsvSource({
    "string, x, \"key#\", \"key#\"",
    "int, x, #*3, #*3",
    "any, x.(type), [#]bool, [#]bool{}"
  })
  void reachingAClauseTakesLogarithmicWork(String type, String tag, String label, String value)
      throws CompileException {
    StringBuilder text =
        new StringBuilder("package main\nfunc pick(x " + type + ") int { switch " + tag + " {\n");
    StringBuilder values = new StringBuilder();
    for (int i = 0; i < CASES; i++) {
      text.append("case " + label.replace("#", "" + i) + ": return " + i + "\n");
      values.append(value.replace("#", "" + i)).append(",\n");
    }
    text.append("}; return -1 }\nfunc main() { for i, x := range []" + type + "{" + values + "} {");
    text.append("if pick(x) != i { panic(i) } } }");
    Linker.Batch program = new Engine().compile(SourceFile.of("main.go", text.toString())).linked();
    AtomicLong instructions = new AtomicLong();
    Observer counter =
        new Observer() {
          @Override
          public void before(Context context, Frame frame, int pc) {
            instructions.incrementAndGet();
          }
        };
    Image image =
        Vm.image(
            program.programs(),
            Image.Mode.PLAIN,
            (function, pc) -> function.name().equals("main.pick"));
    Machine machine =
        Vm.machine(image, Config.sealed(OutputStream.nullOutputStream()), new Options(), counter);

    machine.start(program.initializers(), Executable.MAIN);

    assertEquals(new Ending(Ending.Kind.EXIT, 0, "", null, null), machine.await());
    long each = instructions.get() / CASES;
    assertTrue(each > 0 && each < 100, each + " instructions");
  }
}
