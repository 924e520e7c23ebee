package dev.gmpgo.engine;

import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import java.util.HashSet;
import java.util.Set;

/**
 * Tells the programs that need a file behind {@code os.Args[0]} from the many that are spared it.
 */
public final class SelfStarting {
  private SelfStarting() {}

  /**
   * Whether code outside the library asks for its binary, or has both its name and a use for it.
   */
  public static boolean isPossible(Executable program) {
    Set<String> named = new HashSet<>();
    for (Executable.Part part : program.parts()) {
      if (part.source().imports().contains("os/exec")) {
        named.add("os.StartProcess");
      }
      for (Code function : part.unit().functions()) {
        for (Constant constant : function.constants) {
          if (constant instanceof Constant.Global global) {
            named.add(global.symbol());
          } else if (constant instanceof Constant.Callee callee) {
            named.add(callee.symbol());
          }
        }
      }
    }
    return named.contains("os.Executable")
        || (named.contains("os.Args")
            && (named.contains("os.StartProcess")
                || named.contains("syscall.Exec")
                || named.contains("syscall.ForkExec")
                || named.contains("syscall.StartProcess")));
  }
}
