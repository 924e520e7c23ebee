package dev.gmpgo.engine.repl;

import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.frame.Frame;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.RuntimeSymbols;
import dev.gmpgo.vm.machine.Goroutine;
import java.util.function.Predicate;

/** Has a goroutine call {@code runtime.Goexit} against its will. The world must be stopped. */
final class Interruptions {
  private static final Signature NILADIC = new Signature("", "");

  private Interruptions() {}

  /** It exits as soon as it runs again, whatever it was in the middle of. */
  static void exitAtOnce(Image image, Goroutine g) {
    Frame exit = exitFrame(image, 0);
    g.start = null;
    g.push(exit, exit);
  }

  /**
   * It exits when it is next in a function that is {@code safe}. So library code, which may hold a
   * lock that no deferred call releases, can be left to finish.
   */
  static void exitOnReturnTo(Image image, Goroutine g, Predicate<Function> safe) {
    Frame callee = g.top;
    if (callee == null || safe.test(callee.function)) {
      exitAtOnce(image, g);
      return;
    }
    while (callee.caller != null && !safe.test(callee.caller.function)) {
      callee = callee.caller;
    }
    Frame exit = exitFrame(image, callee.function.results.length());
    exit.caller = callee.caller;
    exit.depth = callee.depth;
    callee.caller = exit;
  }

  /** A frame with room for {@code results} to be returned to it, which it ignores. */
  private static Frame exitFrame(Image image, int results) {
    Assembler code =
        new Assembler(new Code.Header("interrupt " + results, "interrupt", "", NILADIC, true));
    for (int i = 0; i < results; i++) {
      code.newLocal(Kind.WORD);
    }
    code.op(Op.CALL, new Constant.Callee(RuntimeSymbols.GOEXIT, NILADIC)).op(Op.RETURN);
    Frame frame = new Frame(image.link(code.finish()));
    frame.sp = 0;
    return frame;
  }
}
