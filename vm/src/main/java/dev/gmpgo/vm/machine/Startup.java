package dev.gmpgo.vm.machine;

import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.link.Closure;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Parks;
import java.util.List;

/** The function {@code runtime.main}, which the main goroutine runs. */
public final class Startup {
  private static final Signature NILADIC = new Signature("", "");
  private static final Code UNLOCK = declare("unlockMainThread");
  private static final Code EXIT = declare("mainReturned");
  public static final List<Code> NATIVES = List.of(UNLOCK, EXIT);

  private Startup() {}

  /** Calls the initializers, locked to M0 as in Go, and then {@code main}, and ends the machine. */
  public static Closure of(Image image, List<String> initializers, String main) {
    String symbol = "runtime.main " + main + " " + initializers;
    Function known = image.findFunction(symbol);
    if (known != null) {
      return new Closure(known, null);
    }
    Assembler code =
        new Assembler(
            new Code.Header(
                symbol, "runtime.main", "runtime/proc.go", new Signature("r", ""), false));
    for (String initializer : initializers) {
      call(code, initializer);
    }
    call(code, image.link(UNLOCK).code.header.symbol());
    call(code, main);
    call(code, image.link(EXIT).code.header.symbol());
    return new Closure(image.link(code.op(Op.RETURN).finish()), null);
  }

  public static void unlockMainThread(Context context) {
    context.m.threadLock.releaseMain();
  }

  @Parks
  @Does(Effect.EXITS)
  public static boolean mainReturned(Context context) {
    if (context.machine.stepper != null) {
      context.machine.stepper.finish(context.g);
    }
    return context.exit(0);
  }

  private static void call(Assembler code, String symbol) {
    code.op(Op.CALL, new Constant.Callee(symbol, NILADIC));
  }

  private static Code declare(String method) {
    String name = "runtime.".concat(method);
    return Code.ofNative(
        new Code.Header(name, name, "", NILADIC, false), Startup.class.getName(), method);
  }
}
