package dev.gmpgo.vm;

import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.bytecode.Unit;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.RuntimeSymbols;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.machine.Ending;
import dev.gmpgo.vm.machine.Machine;
import dev.gmpgo.vm.natives.Parks;
import dev.gmpgo.vm.natives.Untouched;
import dev.gmpgo.vm.value.Str;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs assembled functions without the library, and logs what they report. */
@Untouched
public final class AssembledRun {
  private static final List<Code> NATIVES =
      List.of(
          declare("logWord", "w"),
          declare("logFloat", "f"),
          declare("logRef", "r"),
          declare("logPanic", "r"),
          declare("stumble", "r"));

  private final List<String> log = new ArrayList<>();

  /** Runs "main", and returns the log and then how the run ended. */
  static List<String> run(Tier tier, Code... functions) {
    return run(image(tier, functions));
  }

  public static Image image(Tier tier, Code... functions) {
    List<Code> all = new ArrayList<>(NATIVES);
    all.addAll(List.of(functions));
    for (String handler : List.of(RuntimeSymbols.GOPANIC, RuntimeSymbols.PLAIN_ERROR)) {
      Assembler code = function(handler, "r", "").load(0);
      all.add(call(code, "logPanic", "r", "").op(Op.RETURN).finish());
    }
    return Vm.image(
        List.of(new Unit(all, List.of(), Map.of(), null, false)), Image.Mode.PLAIN, tier);
  }

  public static List<String> run(Image image) {
    Config config = Config.sealed(OutputStream.nullOutputStream());
    Machine machine = Vm.machine(image, config, new Options().procs(1));
    machine.start(List.of(), "main");
    Ending ending = machine.await();
    if (ending.cause() != null) {
      throw new AssertionError(ending.cause());
    }
    List<String> log = of(machine).log;
    log.add(ending.kind() + " " + ending.message());
    return log;
  }

  public static Assembler function(String symbol, String params, String results) {
    return new Assembler(
        new Code.Header(symbol, symbol, "x.go", new Signature(params, results), false));
  }

  public static Assembler call(Assembler code, String symbol, String params, String results) {
    return code.op(Op.CALL, new Constant.Callee(symbol, new Signature(params, results)));
  }

  /** Pops and logs a value. */
  public static Assembler log(Assembler code, char kind) {
    return call(code, kind == 'w' ? "logWord" : kind == 'f' ? "logFloat" : "logRef", "" + kind, "");
  }

  public static void logWord(Context context, long value) {
    of(context.machine).log.add(Long.toString(value));
  }

  public static void logFloat(Context context, double value) {
    of(context.machine).log.add(Double.toString(value));
  }

  public static void logRef(Context context, Object value) {
    String text = value == null || value instanceof Str ? "" + value : value.getClass().getName();
    of(context.machine).log.add(text);
  }

  /** A native with a fault: it does not allow for nil. */
  public static void stumble(Context context, Str text) {
    logWord(context, text.length);
  }

  @Parks
  public static boolean logPanic(Context context, Object value) {
    logRef(context, value);
    return context.exit(2);
  }

  private static AssembledRun of(Machine machine) {
    return machine.service(AssembledRun.class, unused -> new AssembledRun());
  }

  private static Code declare(String method, String params) {
    Code.Header header = new Code.Header(method, method, "", new Signature(params, ""), false);
    return Code.ofNative(header, AssembledRun.class.getName(), method);
  }
}
