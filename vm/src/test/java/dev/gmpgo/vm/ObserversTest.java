package dev.gmpgo.vm;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gmpgo.runtime.event.Stop;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Unit;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.InstructionFilter;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.machine.Observer;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class ObserversTest {
  private final List<String> log = new ArrayList<>();

  @Test
  void eachSeesItsOwnInstructionsOnceThoughAnotherHoldsThem() {
    Code main =
        AssembledRun.function("main", "", "")
            .op(Op.CELL)
            .op(Op.DUP)
            .op(Op.POP)
            .op(Op.POP)
            .op(Op.RETURN)
            .finish();
    Image image =
        Vm.image(
            List.of(new Unit(List.of(main), List.of(), Map.of(), null, false)),
            Image.Mode.PLAIN,
            only(Op.CELL, Op.DUP),
            only(Op.DUP, Op.POP));
    Config config = Config.sealed(OutputStream.nullOutputStream());
    Machine machine =
        Vm.machine(
            image, config, new Options().procs(1), new Logger("first", 0), new Logger("second", 2));

    machine.start(List.of(), "main");

    assertEquals(Ending.Kind.EXIT, machine.await().kind());
    assertEquals(
        List.of(
            "first cell",
            "second holds",
            "second holds",
            "first dup",
            "second dup",
            "second pop",
            "second pop"),
        log);
  }

  private static InstructionFilter only(int one, int other) {
    return (function, pc) -> List.of(one, other).contains(function.code.instructions[pc]);
  }

  private final class Logger implements Observer {
    private final String name;
    private int holdsLeft;

    Logger(String name, int holds) {
      this.name = name;
      holdsLeft = holds;
    }

    @Override
    public Stop hold(Context context, Frame frame, int pc) {
      if (holdsLeft == 0) {
        return null;
      }
      holdsLeft--;
      log.add(name + " holds");
      return Stop.YIELDED;
    }

    @Override
    public void before(Context context, Frame frame, int pc) {
      log.add(name + " " + Op.describe(frame.function.code.instructions[pc]).name());
    }
  }
}
